#pragma once

#include <utility>

#include "lessons/pull.hpp"

namespace guohezu {

/// Each cell adds itself to the cells after it. A step is a cell, in row order.
struct Push {
  static constexpr std::string_view id = "push";
  static constexpr bool stores_values = true;
  static constexpr auto events =
      names("start-blocked", "blocked", "unreached", "dead-end", "sum", "arrive");

  struct Frame {
    Id<events> event;
    Cell cell;
    Values values{};  ///< Cells still to come hold what has been pushed to them so far.
    Natural count{};
    std::vector<Cell> receivers{};

    const Natural& result() const { return count; }
    void describe(auto figure) const {
      figure("count", count);
      figure("receivers", receivers);
    }
  };

  static Natural steps(const Instance& instance) { return Pull::steps(instance); }

  static Frame frame(const Instance& instance, const Natural& step) {
    Pull::Frame filled = Pull::frame(instance, step);
    Frame frame{.event = "sum",
                .cell = filled.cell,
                .values = std::move(filled.values),
                .count = filled.value};
    for (const Cell cell : instance.order()) {
      if (cell > frame.cell || !instance.is_free(cell)) continue;
      for (const Cell next : instance.moves_from(cell)) {
        if (next <= frame.cell) continue;
        frame.values[next] = frame.values[next].value_or(0) + frame.values[cell].value_or(0);
        if (cell == frame.cell) frame.receivers.push_back(next);
      }
    }
    frame.event = event_of(frame, instance);
    return frame;
  }

 private:
  static Id<events> event_of(const Frame& frame, const Instance& instance) {
    if (!instance.is_free(frame.cell)) {
      return frame.cell == start ? Id<events>("start-blocked") : Id<events>("blocked");
    }
    if (instance.is_end(frame.cell)) return "arrive";
    if (frame.count.is_zero()) return "unreached";
    if (frame.receivers.empty()) return "dead-end";
    return "sum";
  }
};

}  // namespace guohezu
