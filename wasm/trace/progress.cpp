#include "trace/progress.hpp"

#include <algorithm>

#include "trace/filling.hpp"

namespace guohezu::trace {
namespace {

/// A run that does not end has finished no stage, and would make the rest as slow.
bool holds_on_trials(const Subject& subject, const std::function<bool(const Run&)>& holds) {
  return std::ranges::all_of(subject.lab.stock->trials, [&](const Case& trial) {
    const Run run = subject.lab.run(trial);
    return !run.is_cut && holds(run);
  });
}

/// The run again with every mark as it should be.
Run with_right_marks(const Subject& subject, const Run& run) {
  if (!subject.marks || subject.marks->wrong_in(run).empty()) return run;
  return subject.lab.rerun(run, subject.marks->healings(run));
}

/// Each number of the input goes, in turn, to a place of its own.
bool reads_input(const Run& run) {
  const Case& given = *run.given;
  std::vector<Value> numbers;
  std::set<std::pair<int, Cell>> places;
  for (const Event& event : run.events) {
    if (event.is("input") && places.insert({event.variable, event.index}).second)
      numbers.push_back(event.value);
  }
  // Rows of characters are read by the library, out of sight.
  if (!given.rules->letters.empty()) return numbers.size() >= 2;
  const std::size_t all = 1 + static_cast<std::size_t>(std::ranges::count_if(
                                  given.input, [](char c) { return c == ' ' || c == '\n'; }));
  const auto inputs =
      std::ranges::count_if(run.events, [](const Event& e) { return e.is("input"); });
  if (given.rules->has_numbered_cells())
    return static_cast<std::size_t>(inputs) == all &&
           std::ranges::none_of(run.events, &Event::is_outside);
  return numbers.size() == all && numbers[0] == (given.horse ? given.target.x : given.target.y) &&
         (!given.horse || numbers[3] == given.horse->y);
}

/// The cells that have fewer sources than the rest: the first, and those along the edges.
bool is_on_edge(const Filling& filling, Cell cell) {
  return !std::ranges::all_of(filling.sources(cell),
                              [&](Cell source) { return filling.run().given->has(source); });
}

bool has_right_edges(const Filling& filling) {
  for (const Cell cell : cells_up_to(filling.run().given->target)) {
    if (filling.run().given->has(cell) && is_on_edge(filling, cell) && filling.is_wrong(cell))
      return false;
  }
  return true;
}

/// Before there are any sums: one element is given the first cell's value, or the edges are filled.
bool sets_base_cases(const Subject& subject) {
  const Run run = subject.lab.run(subject.lab.stock->open);
  std::map<int, std::set<Cell>> seeds;
  for (const Event& event : run.events) {
    const bool is_mark = subject.marks && event.variable == subject.marks->layout.variable &&
                         event.value == subject.marks->mark;
    const bool is_seed = event.value == run.given->from_start.at(start) ||
                         event.value == run.given->onward.at(run.given->target);
    if (event.is("store") && event.rank > 0 && is_seed && !is_mark && !event.is_outside())
      seeds[event.variable].insert(event.index);
  }
  return std::ranges::any_of(seeds, [&](const auto& seeded) {
    const Layout layout{.variable = seeded.first, .shift = *seeded.second.begin()};
    if (seeded.second.size() == 1 && run.given->rules->counts_paths()) return true;
    return holds_on_trials(subject, [&](const Run& trial) {
      const Filling filling(trial, layout);
      return has_right_edges(filling) || (seeded.second.size() == 1 && !filling.is_wrong(start));
    });
  });
}

}  // namespace

std::vector<Milestone> find_progress(const Subject& subject, bool is_accepted) {
  const Stock& stock = *subject.lab.stock;
  const auto& layout = subject.layouts.fullest();
  const auto in_table = [&](const std::function<bool(const Filling&)>& holds) {
    return layout && holds_on_trials(subject, [&](const Run& run) {
             const Run healed = with_right_marks(subject, run);
             return holds(Filling(healed, *layout));
           });
  };
  const auto is_filled = [](const Filling& filling) {
    const auto is_known = [&](Cell goal) {
      return filling.value(goal) == filling.truth(goal) || !filling.is_free(goal);
    };
    return !filling.first_wrong() && std::ranges::all_of(filling.goals(), is_known);
  };
  const auto has_right_marks = [&](const Run& run) { return subject.marks->wrong_in(run).empty(); };

  // A later stage that is right shows that those which it rests on are.
  const bool output =
      is_accepted || holds_on_trials(subject, [](const Run& run) { return run.is_right; });
  const bool transition = output || in_table(is_filled);
  const bool marks =
      output || (subject.marks ? holds_on_trials(subject, has_right_marks) : transition);
  const bool boundary =
      transition || (layout ? in_table(has_right_edges) : sets_base_cases(subject));
  const bool input = marks || transition || reads_input(subject.lab.run(stock.barred));

  std::vector<Milestone> all{{"input", input},       {"marks", marks},
                             {"boundary", boundary}, {"transition", transition},
                             {"output", output},     {"large", is_accepted}};
  if (!stock.marked.horse) all.erase(all.begin() + 1);
  return all;
}

}  // namespace guohezu::trace
