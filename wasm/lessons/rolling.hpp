#pragma once

#include "lessons/pull.hpp"

namespace guohezu {

/// One row, which holds this row up to the cell and the row above from there on.
struct Rolling : Pull {
  static constexpr std::string_view id = "rolling";

  static Frame frame(const Instance& instance, const Natural& step) {
    Frame frame = Pull::frame(instance, step);
    for (const Cell cell : instance.order()) {
      if (cell <= frame.cell.above()) frame.values[cell].reset();
    }
    return frame;
  }
};

}  // namespace guohezu
