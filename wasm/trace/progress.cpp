#include "trace/progress.hpp"

#include <algorithm>

#include "trace/filling.hpp"

namespace guohezu::trace {
namespace {

using Check = std::function<bool(const Run&)>;

/// The run again with every mark as it should be.
Run with_right_marks(const Subject& subject, const Run& run) {
  if (!subject.marks || subject.marks->wrong_in(run).empty()) return run;
  return subject.lab.rerun(run, subject.marks->healings(run));
}

/// Where the skeleton keeps the first cell, in its table and in its copy of the input.
Cell first_index(const Case& given) {
  return given.rules->shape == "row" ? start
                                     : Cell{given.rules->counts_from, given.rules->counts_from};
}

bool is_skeleton_table(const Subject& subject, int variable) {
  return subject.is_from_skeleton && subject.lab.site_map->variable(variable).name == "f";
}

/// Whether the skeleton's variables for the input are read in its order, and none is used unread.
bool reads_in_order(const Subject& subject, const Run& run) {
  constexpr std::array<std::string_view, 8> names{"n", "m", "hx", "hy", "h", "w", "r", "c"};
  std::vector<std::ptrdiff_t> places;
  for (const Event& event : run.events) {
    if (event.variable == none) continue;
    const auto name = std::ranges::find(names, subject.lab.site_map->variable(event.variable).name);
    if (name == names.end()) continue;
    if (event.is("load") && event.first == none) return false;
    if (event.is("input")) places.push_back(name - names.begin());
  }
  return std::ranges::is_sorted(places);
}

/// Each number of the input goes, in turn, to a place of its own.
bool reads_input(const Subject& subject, const Run& run) {
  const Case& given = *run.given;
  std::vector<Value> numbers;
  std::set<std::pair<int, Cell>> places;
  for (const Event& event : run.events) {
    if (!event.is("input")) continue;
    if (event.is_outside()) return false;
    if (places.insert({event.variable, event.index}).second) numbers.push_back(event.value);
  }
  const int first = run.earliest([](const Event& e) { return e.is("input") && e.rank > 0; });
  if (subject.is_from_skeleton && first != none &&
      (run[first].index != first_index(given) || is_skeleton_table(subject, run[first].variable)))
    return false;
  if (subject.is_from_skeleton && !reads_in_order(subject, run)) return false;
  if (!given.rules->letters.empty()) {
    // Beside the two sides, letters are seen only if they are read one at a time.
    const int cells = (given.target.x + 1) * (given.target.y + 1);
    return numbers.size() == 2 || std::ssize(numbers) >= 2 + cells;
  }
  if (unread_numbers(run) != 0) return false;
  if (given.rules->has_numbered_cells()) return true;
  if (!given.horse) return numbers == std::vector<Value>{given.target.y};
  return numbers ==
         std::vector<Value>{given.target.x, given.target.y, given.horse->x, given.horse->y};
}

/// A loop may write over it later, which is a fault of that loop.
bool was_right(const Filling& filling, Cell cell) {
  const auto is_right = [&](int id) { return filling.run()[id].value == filling.truth(cell); };
  return !filling.is_wrong(cell) || std::ranges::any_of(filling.writes(cell), is_right);
}

/// Stairs need two to start from: the ground and the first, or the first and the second.
bool sets_seed(const Filling& filling) {
  if (filling.run().given->rules->shape != "row" || filling.layout().is_onward)
    return was_right(filling, filling.seed());
  const Cell other = filling.writes(start).empty() ? Cell{0, 2} : start;
  return was_right(filling, {0, 1}) && was_right(filling, other);
}

bool writes_wrongly(const Filling& filling) {
  return std::ranges::any_of(filling.writes(),
                             [&](const auto& write) { return filling.is_wrong(write.second); });
}

/// The top of a triangle is a row by itself, so there it is the next row.
bool fills_first_row(const Filling& filling) {
  const Case& given = *filling.run().given;
  const int depth = given.rules->shape == "triangle" && !filling.layout().is_onward ? 1 : 0;
  for (const Cell cell : cells_up_to(given.target)) {
    if (std::abs(cell.x - filling.seed().x) <= depth && filling.is_wrong(cell)) return false;
  }
  return true;
}

bool fills_table(const Filling& filling) {
  const auto is_known = [&](Cell goal) {
    return filling.value(goal) == filling.truth(goal) || !filling.is_free(goal);
  };
  return !filling.first_wrong() && std::ranges::all_of(filling.goals(), is_known);
}

/// A loop that runs on past the table, or starts before it, is not right yet.
bool fills_table_cleanly(const Filling& filling) {
  const auto strays = [&](const Event& e) {
    return e.variable == filling.layout().variable && e.is_outside();
  };
  const Run& run = filling.run();
  return !run.is_cut && run.ending == "normal" && run.earliest(strays) == none &&
         fills_table(filling);
}

/// Whatever it prints before that, such as its own steps.
bool ends_with_answer(const Run& run) {
  const std::size_t last_line = run.printed.rfind('\n') + 1;
  return run.ending == "normal" && run.printed.substr(last_line) == run.given->output;
}

/// What a run puts in each array, other than its marks.
std::map<int, std::vector<const Event*>> stores_in(const Subject& subject, const Run& run) {
  std::map<int, std::vector<const Event*>> stores;
  for (const Event& event : run.events) {
    const bool is_mark = subject.marks && event.variable == subject.marks->layout.variable &&
                         event.value == subject.marks->mark;
    if (event.is("store") && event.rank > 0 && !is_mark && !event.is_outside())
      stores[event.variable].push_back(&event);
  }
  return stores;
}

std::set<Cell> places_of(Value value, const std::vector<const Event*>& stores) {
  std::set<Cell> places;
  for (const Event* store : stores) {
    if (store->value == value) places.insert(store->index);
  }
  return places;
}

/// `run` is on the open probe. The first element that is seeded is taken for the first cell.
std::optional<Layout> seeded_layout(const Subject& subject, const Run& run) {
  const auto stores = stores_in(subject, run);
  // The skeleton has named its table, unless the learner has made one of their own.
  for (const auto& [variable, all] : stores) {
    if (is_skeleton_table(subject, variable))
      return Layout{.variable = variable, .shift = first_index(*run.given)};
  }
  if (run.given->target.x == 0) {
    // Element i of a row is stair i, whichever of them is set first. A second index is a digit's.
    for (const auto& [variable, all] : stores) {
      if (all.front()->rank == 1) return Layout{.variable = variable};
    }
    return std::nullopt;
  }
  const Run other = subject.lab.run(subject.lab.stock->barred);
  std::optional<Layout> wrongly_seeded;
  for (const auto& [variable, all] : stores) {
    const bool is_like_board = all.front()->rank == 2;
    const std::set<Cell> seeds = places_of(run.given->from_start.at(start), all);
    if (seeds.empty() && is_like_board && all.size() == 1)
      wrongly_seeded = {.variable = variable, .shift = all.front()->index};
    if (seeds.empty() || (seeds.size() > 1 && !is_like_board)) continue;
    const Layout seeded{.variable = variable, .shift = *seeds.begin()};
    // The edges may be filled without their corner.
    const Layout plain{.variable = variable};
    if (writes_wrongly(Filling(run, seeded)) && !writes_wrongly(Filling(run, plain))) return plain;
    if (sets_seed(Filling(other, seeded))) return seeded;
  }
  return wrongly_seeded;
}

/// A run that does not end would make the rest as slow, so it alone decides.
Milestone try_stage(const Lab& lab, Id<stage_names> stage, const Check& check) {
  for (const Case& trial : lab.stock->trials) {
    const Run run = lab.run(trial);
    if (!check(run)) return {stage, false, trial.input};
    if (run.is_cut || run.ending != "normal") break;
  }
  return {stage, true};
}

}  // namespace

int unread_numbers(const Run& run) {
  // A row of characters may be read all at once.
  if (!run.given->rules->letters.empty()) return 0;
  const auto gaps = std::ranges::count_if(run.given->input, [](char c) { return c <= ' '; });
  const auto read = std::ranges::count_if(run.events, [](const Event& e) { return e.is("input"); });
  return static_cast<int>(gaps + 1 - read);
}

std::optional<Layout> table_so_far(const Subject& subject, const std::optional<Layout>& voted) {
  const Run run = subject.lab.run(subject.lab.stock->open);
  if (voted) {
    const Layout usual{.variable = voted->variable, .shift = {voted->shift.x, voted->shift.x}};
    if ((*voted == usual && !subject.is_from_skeleton) || fills_table(Filling(run, *voted)))
      return voted;
  }
  return seeded_layout(subject, run).or_else([&] { return voted; });
}

std::vector<Milestone> find_progress(const Subject& subject, bool is_accepted) {
  const Stock& stock = *subject.lab.stock;
  const std::optional<Layout> layout = table_so_far(subject, subject.layouts.fullest());
  const auto in_table = [&](bool (*holds)(const Filling&)) -> Check {
    return [&, holds](const Run& run) {
      return layout && holds(Filling(with_right_marks(subject, run), *layout));
    };
  };
  // A later stage that is right shows that those which it rests on are.
  const auto stage = [&](Id<stage_names> name, bool is_implied, const Check& check) {
    return is_implied ? Milestone{name, true} : try_stage(subject.lab, name, check);
  };

  const Milestone output = stage("output", is_accepted, &Run::is_right);
  const Milestone transition = stage(
      "transition", output.is_done || try_stage(subject.lab, "output", ends_with_answer).is_done,
      in_table(fills_table_cleanly));
  const Milestone row = stage("row", transition.is_done, in_table(fills_first_row));
  const Milestone boundary = stage("boundary", row.is_done, in_table(sets_seed));
  const Milestone marks =
      stage("marks", subject.marks ? output.is_done : transition.is_done,
            [&](const Run& run) { return subject.marks && subject.marks->wrong_in(run).empty(); });
  const Milestone input{"input", (marks.is_done && !subject.is_from_skeleton) ||
                                     transition.is_done ||
                                     reads_input(subject, subject.lab.run(stock.barred))};

  std::vector<Milestone> all{
      input, marks, boundary, row, transition, output, {"large", is_accepted}};
  std::erase_if(all, [&](const Milestone& each) {
    return (each.stage == "marks" && !stock.marked.horse) ||
           (each.stage == "row" && stock.open.rules->shape == "row");
  });
  return all;
}

}  // namespace guohezu::trace
