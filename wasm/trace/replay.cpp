#include "trace/replay.hpp"

#include <algorithm>

#include "trace/filling.hpp"
#include "trace/progress.hpp"

namespace guohezu::trace {
namespace {

constexpr std::size_t most_writes = 5000;

Held held_at(const Filling& filling, Cell cell, int id) {
  const Event& event = filling.run()[id];
  // Of a cell's writes, only the last has to be right: the others are partial sums.
  const bool is_wrong = filling.is_wrong(cell) && filling.witness(cell) == id;
  return {cell, event.rank, event.index, event.value, filling.truth(cell), is_wrong, event.line()};
}

void add_table(Replay& shown, const Filling& filling) {
  const Cell target = filling.run().given->target;
  shown.first_wrong_cell = filling.first_wrong();
  for (const Cell cell : cells_up_to(target)) {
    if (filling.run().given->has(cell) && filling.witness(cell) != none)
      shown.entries.push_back(held_at(filling, cell, filling.witness(cell)));
  }
  for (const auto& [id, cell] : filling.writes()) {
    if (!filling.run().given->has(cell) || filling.run()[id].is("input")) continue;
    if (shown.writes.size() == most_writes) {
      shown.is_cut = true;
      break;
    }
    Held write = held_at(filling, cell, id);
    for (const Term& term : filling.terms(id)) {
      if (term.cell != cell && filling.run().given->has(term.cell))
        write.reads.push_back(term.cell);
    }
    if (write.is_wrong && shown.first_wrong_write == none) {
      shown.first_wrong_write = static_cast<int>(shown.writes.size());
      // A cell that was left out went wrong before any write did.
      const std::optional<Cell> cause = shown.first_wrong_cell;
      if (!cause || !filling.writes(*cause).empty()) shown.first_wrong_cell = cell;
    }
    shown.writes.push_back(std::move(write));
  }
}

}  // namespace

Replay replay(const Subject& subject, const Case& given) {
  const Run run = subject.lab.run(given, {.is_padded = false});
  const auto& [array, function] = subject.layouts;
  Replay shown{run.printed, run.is_cut, array ? array : function};
  shown.unread_numbers = unread_numbers(run);
  // In a finished program, an array that merely holds a 1 may be anything, such as a search's
  // flags.
  const bool has_answer = !run.printed.empty() && std::ranges::count(run.printed, '\n') ==
                                                      std::ranges::count(given.output, '\n');
  if (subject.is_from_skeleton || (!has_answer && !run.is_cut))
    shown.layout = table_so_far(subject, shown.layout);
  // What is wrong all the way to the answer, in a run that is right, is not the table.
  if (shown.layout && run.is_right && Filling(run, *shown.layout).first_wrong())
    shown.layout.reset();
  if (shown.layout) add_table(shown, Filling(run, *shown.layout));
  if (subject.marks) {
    std::vector<Cell> cells;
    for (const auto& [cell, event] : subject.marks->in(run)) cells.push_back(cell);
    shown.marks = cells;
  }
  return shown;
}

}  // namespace guohezu::trace
