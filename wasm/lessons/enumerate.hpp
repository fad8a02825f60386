#pragma once

#include <algorithm>

#include "count/paths.hpp"
#include "lessons/lesson.hpp"

namespace guohezu {

/// Lists the paths. A step is a path to B.
struct Enumerate {
  static constexpr std::string_view id = "enumerate";
  static constexpr bool stores_values = false;
  static constexpr auto events =
      names("start-blocked", "no-path", "stay", "from-above", "from-left");

  struct Frame {
    Id<events> event;
    Cell cell;
    Values values{};
    std::vector<Cell> path{};
    Natural above{};  ///< Paths whose last move is from above...
    Natural left{};   ///< ...and from the left.
    Natural all{};

    const Natural& result() const { return all; }
    void describe(auto figure) const {
      figure("path", path);
      figure("above", above);
      figure("left", left);
      figure("all", all);
    }
  };

  static Natural steps(const Instance& instance) {
    return std::max<Natural>(instance.paths().at(instance.corner()), 1);
  }

  static Frame frame(const Instance& instance, const Natural& step) {
    const Table<Natural> counts = instance.paths();
    const Cell target = instance.corner();
    if (counts.at(start).is_zero()) return {.event = "start-blocked", .cell = start};
    if (counts.at(target).is_zero()) return {.event = "no-path", .cell = target};

    Frame frame{.event = "from-left",
                .cell = target,
                .path = path_at(counts, step),
                .above = counts.at(target.above()),
                .left = counts.at(target.left()),
                .all = counts.at(target)};
    if (step < frame.above) frame.event = "from-above";
    if (target == start) frame.event = "stay";
    return frame;
  }
};

}  // namespace guohezu
