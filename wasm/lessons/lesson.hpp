#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "board/board.hpp"
#include "numbers/natural.hpp"

namespace guohezu {

/// One subtraction of the formula: paths that first hit `cell`, times the free ways on from it.
struct Term {
  Cell cell;
  Natural first_hits;
  Natural onward;
};

/// The state of a method just after one step. A lesson fills in the figures that it uses.
struct Frame {
  std::string event;  ///< What happened. It chooses the sentence and the lit lines.
  Cell cell;
  std::vector<Cell> path{};                ///< The pawn's way from A to `cell`.
  Table<std::optional<Natural>> values{};  ///< The number on each cell that has one.

  Natural value{};  ///< The step's result for `cell`.
  Natural above{};  ///< What comes from above...
  Natural left{};   ///< ...and from the left.

  Natural found{};  ///< Paths that a search has completed.
  Natural queue{};  ///< Path ends waiting in the queue...
  Natural bytes{};  ///< ...and the memory that they take.

  std::vector<Cell> receivers{};  ///< The cells that `cell` added itself to.

  Natural all{};              ///< Paths to `cell` if nothing were blocked.
  std::vector<Term> terms{};  ///< What the formula takes from `all`.
  Natural plain{};            ///< What plain subtraction would take...
  Natural twice{};            ///< ...and how much too much that is.
};

/// A method, taken step by step. A frame is computed directly, in time that depends on the size of
/// the board and not on the step.
struct Lesson {
  std::string_view id;
  /// At least 1.
  Natural (*steps)(const Board&);
  /// The step counts from 0 and is below `steps`.
  Frame (*frame)(const Board&, const Natural& step);
};

/// A step that is known to be small, as an index.
inline std::size_t small_step(const Natural& step) {
  return static_cast<std::size_t>(step.low_bits());
}

/// The only frame of a search that cannot begin.
inline Frame start_blocked() { return {.event = "start-blocked", .cell = start}; }

}  // namespace guohezu
