#include "repair/clues.hpp"

#include "trace/observation.hpp"

namespace guohezu::repair {

Clues clues_of(const trace::Subject& subject, const trace::Case& shown) {
  const trace::Lab& lab = subject.lab;
  Clues clues;
  if (const auto& table = subject.layouts.fullest()) {
    clues.table = lab.site_map->variable(table->variable).name;
    clues.table_shift = table->shift.y;
  }
  if (const auto& marks = subject.marks) {
    clues.marks = lab.site_map->variable(marks->layout.variable).name;
    clues.marks_shift = marks->layout.shift.y;
    clues.mark = static_cast<int>(marks->mark);
    clues.are_marks_right = std::ranges::all_of(lab.stock->trials, [&](const trace::Case& trial) {
      return marks->wrong_in(lab.run(trial, {.most_operations = 1e6})).empty();
    });
  }
  clues.is_right_when_open = lab.stock->open.horse && lab.run(lab.stock->open).is_right;
  const auto seen = observe(subject, shown, true);
  if (seen && seen->cell) clues.wrong_line = seen->line;
  return clues;
}

}  // namespace guohezu::repair
