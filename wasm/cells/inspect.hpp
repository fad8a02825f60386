#pragma once

#include <string>

#include "problems/engine/instance.hpp"

namespace guohezu {

/// The paths through one cell, where they go down or right.
struct Inspection {
  Natural above;
  Natural left;
  Natural count;      ///< Paths from A to the cell.
  Natural onward;     ///< Paths from the cell to B.
  Natural through;    ///< count × onward.
  Natural all;        ///< Paths from A to B.
  std::string share;  ///< `through` as a percentage of `all`.
};

Inspection inspect(const Instance& instance, Cell cell);

/// A whole percentage: "50%" when exact, "≈33%" when rounded, and "<1%" or ">99%" near the ends.
/// `part` is at most `whole`.
std::string percentage(const Natural& part, const Natural& whole);

}  // namespace guohezu
