#pragma once

#include "lessons/lesson.hpp"
#include "lessons/search.hpp"

namespace guohezu {

/// A queue of path ends. A step is a removal. The queue gives up the paths by length, and those of
/// one length in the order that tries down first.
struct Bfs {
  static constexpr std::string_view id = "bfs";
  static constexpr bool stores_values = false;
  static constexpr auto events = names("start-blocked", "remove", "dead-end", "arrive");

  struct Frame {
    Id<events> event;
    Cell cell;
    Values values{};  ///< Copies waiting in the queue.
    std::vector<Cell> path{};
    std::vector<Cell> added{};  ///< What joined the queue.
    Natural found{};            ///< Paths completed.
    Natural queue{};            ///< Path ends waiting...
    Natural bytes{};            ///< ...and the memory that they take.

    const Natural& result() const { return found; }
    void describe(auto figure) const {
      figure("path", path);
      figure("added", added);
      figure("found", found);
      figure("queue", queue);
      figure("bytes", bytes);
    }
  };

  static Natural steps(const Instance& instance) { return search_steps(instance); }

  static Frame frame(const Instance& instance, const Natural& step) {
    if (!instance.is_free(start)) return {.event = "start-blocked", .cell = start};

    const Table<Natural> counts = instance.paths();
    Natural index = step;
    const int length = take_length(counts, index);
    Frame frame{.event = "remove",
                .cell = {},
                .values = Values(instance.corner()),
                .path = path_of_length(instance, length, index)};
    frame.cell = frame.path.back();
    frame.added = instance.moves_from(frame.cell);
    if (frame.added.empty()) frame.event = "dead-end";
    if (frame.cell == instance.corner()) frame.event = "arrive";

    Table<Natural> removed = paths_before(instance, frame.path);
    removed[frame.cell] += 1;
    for (const Cell cell : cells_up_to(instance.corner())) {
      if (moves_to(cell) < length) removed[cell] = counts.at(cell);
      if (moves_to(cell) > length) removed[cell] = 0;
      if (cell == start || !instance.is_free(cell)) continue;
      const Natural waiting = removed.at(cell.above()) + removed.at(cell.left()) - removed.at(cell);
      if (!waiting.is_zero()) frame.values[cell] = waiting;
      frame.queue += waiting;
    }
    frame.found = removed.at(instance.corner());
    frame.bytes = frame.queue;
    frame.bytes.multiply_by(bytes_per_entry);
    return frame;
  }

 private:
  /// A path end is two ints.
  static constexpr int bytes_per_entry = 8;

  static int moves_to(Cell cell) { return cell.x + cell.y; }

  /// The length of the path removed at `step`, which becomes its place among the paths that long.
  static int take_length(const Table<Natural>& counts, Natural& step) {
    for (int length = 0;; ++length) {
      Natural paths;
      for (int x = 0; x <= length; ++x) paths += counts.at({x, length - x});
      if (step < paths) return length;
      step -= paths;
    }
  }

  /// Path number `index` among those of `length` moves.
  static std::vector<Cell> path_of_length(const Instance& instance, int length, Natural index) {
    Table<Natural> endings(instance.corner());
    for (const Cell cell : instance.order(Direction::onward)) {
      if (!instance.is_free(cell) || moves_to(cell) > length) continue;
      endings[cell] =
          moves_to(cell) == length ? 1 : endings.at(cell.below()) + endings.at(cell.right());
    }
    std::vector<Cell> path{start};
    while (moves_to(path.back()) < length) {
      const Natural& downward = endings.at(path.back().below());
      const bool goes_down = index < downward;
      if (!goes_down) index -= downward;
      path.push_back(goes_down ? path.back().below() : path.back().right());
    }
    return path;
  }
};

}  // namespace guohezu
