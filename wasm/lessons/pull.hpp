#pragma once

#include "lessons/lesson.hpp"

namespace guohezu {

/// Fills the table: each cell takes its value from its sources. A step is a cell.
template <Direction Way>
struct Filling {
  static constexpr bool stores_values = true;
  /// A "start" has no source, an "edge" has one, and a "sum" has both.
  static constexpr auto events = names("start-blocked", "blocked", "start", "edge", "sum");

  struct Frame : Working {
    Id<events> event{};
    Values values{};

    const Natural& result() const { return value; }
  };

  static Natural steps(const Instance& instance) { return instance.order().size(); }

  static Frame frame(const Instance& instance, const Natural& step) {
    const Table<Natural> f = instance.table(Way);
    std::vector<Cell> filled = instance.order(Way);
    filled.resize(small_step(step) + 1);
    Frame frame{instance.working(f, filled.back(), Way), {}, Values(instance.corner())};
    frame.event = event_of(frame);
    for (const Cell cell : filled) frame.values[cell] = f.at(cell);
    return frame;
  }

 private:
  static Id<events> event_of(const Working& working) {
    if (!working.is_free && working.cell == start) return "start-blocked";
    if (!working.is_free) return "blocked";
    if (working.sources.empty()) return "start";
    if (working.sources.size() == 1) return "edge";
    return "sum";
  }
};

/// From the start, in row order.
struct Pull : Filling<Direction::from_start> {
  static constexpr std::string_view id = "pull";
};

/// From the other end, so that a cell's value is about the rest of the way.
struct Upward : Filling<Direction::onward> {
  static constexpr std::string_view id = "upward";
};

}  // namespace guohezu
