#pragma once

#include "lessons/lesson.hpp"
#include "lessons/search.hpp"

namespace guohezu {

/// Backtracking. A step is a call: one visit to a free cell. The first move is tried first.
struct Dfs {
  static constexpr std::string_view id = "dfs";
  static constexpr bool stores_values = false;
  /// The second move is "back" if the first was tried, and "move1" if that could not be made.
  static constexpr auto events =
      names("start-blocked", "start", "move0", "move1", "back", "arrive");

  struct Frame {
    Id<events> event;
    Cell cell;
    Values values{};  ///< Visits so far.
    std::vector<Cell> path{};
    Natural visits{};  ///< To `cell`.
    Natural found{};   ///< Paths completed.
    // Only on arriving, where paths have totals.
    Natural total{};  ///< Of `path`.
    Natural best{};   ///< Of the paths completed.

    const Natural& result() const { return found; }
    void describe(auto figure) const {
      figure("path", path);
      figure("visits", visits);
      figure("found", found);
      figure("total", total);
      figure("best", best);
    }
  };

  static Natural steps(const Instance& instance) { return search_steps(instance); }

  static Frame frame(const Instance& instance, const Natural& step) {
    if (!instance.is_free(start)) return {.event = "start-blocked", .cell = start};

    // Walk down the tree of calls, skipping each whole branch that ends before the step.
    const Table<Natural> calls = call_sizes(instance);
    const auto [first, second] = instance.rules().transition.moves;
    Frame frame{.event = "start", .cell = start, .path = {start}};
    for (Natural ahead = step; !ahead.is_zero(); frame.path.push_back(frame.cell)) {
      ahead -= 1;
      const Natural& branch = calls.at(frame.cell + first);
      if (ahead < branch) {
        frame.event = "move0";
        frame.cell = frame.cell + first;
      } else {
        ahead -= branch;
        frame.event = branch.is_zero() ? Id<events>("move1") : Id<events>("back");
        frame.cell = frame.cell + second;
      }
    }

    Table<Natural> visits = paths_before(instance, frame.path);
    for (const Cell cell : frame.path) visits[cell] += 1;
    frame.values = Values(instance.corner());
    for (const Cell cell : instance.order()) {
      if (!visits.at(cell).is_zero()) frame.values[cell] = visits.at(cell);
      if (instance.is_end(cell)) frame.found += visits.at(cell);
    }
    frame.visits = visits.at(frame.cell);
    if (instance.is_end(frame.cell)) arrive(instance, frame);
    return frame;
  }

 private:
  /// How many calls a call on each cell makes in all, itself included.
  static Table<Natural> call_sizes(const Instance& instance) {
    Table<Natural> calls(instance.corner());
    for (const Cell cell : instance.order(Direction::onward)) {
      if (!instance.is_free(cell)) continue;
      calls[cell] = 1;
      for (const Cell next : instance.moves_from(cell)) calls[cell] += calls.at(next);
    }
    return calls;
  }

  /// The best so far is this path, or the best of a branch that was finished on the way here.
  static void arrive(const Instance& instance, Frame& frame) {
    frame.event = "arrive";
    if (instance.rules().counts_paths()) return;
    const Table<Natural> onward = instance.table(Direction::onward);
    std::vector<Natural> finished;
    for (std::size_t i = 0; i < frame.path.size(); ++i) {
      frame.total += static_cast<std::uint64_t>(instance.number(frame.path[i]));
      if (const auto branch = finished_branch(instance, frame.path, i)) {
        finished.push_back(frame.total + onward.at(*branch));
      }
    }
    frame.best = frame.total;
    for (const Natural& total : finished)
      frame.best = combined(instance.rules(), frame.best, total);
  }
};

}  // namespace guohezu
