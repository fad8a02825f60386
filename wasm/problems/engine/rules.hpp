// What a problem says of its board and of the walk across it.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "board/cell.hpp"
#include "ids/id.hpp"
#include "problems/engine/notation.hpp"

namespace guohezu::problems {

/// How a case is written, and so which cells it has.
///
///     row        N                         cells (0, 0) to (0, N)
///     piece      n m x y                   cells (0, 0) to (n, m), and a piece at (x, y)
///     rectangle  R C, then R rows of C     a number on each cell
///     square     N, then N rows of N       the same
///     triangle   r, then rows of 1 to r    the same
inline constexpr auto shape_names = names("row", "piece", "rectangle", "square", "triangle");
using Shape = Id<shape_names>;

/// From `low` to `high`, both included.
struct Range {
  int low = 0;
  int high = 0;

  bool contains(int value) const { return value >= low && value <= high; }
};

/// One board. Cells count from (0, 0), however the statement counts them.
struct Case {
  Cell corner;                          ///< The last row and the last column.
  std::vector<std::int16_t> numbers{};  ///< Those that follow the size, as they are written.

  bool operator==(const Case&) const = default;
};

/// All that a program reads in one run.
using Input = std::vector<Case>;

inline constexpr Cell down{1, 0};
inline constexpr Cell right{0, 1};

struct Rules {
  Shape shape;
  Range sides;                 ///< Each number of the size.
  Range numbers{};             ///< Each number after it.
  std::string_view letters{};  ///< If cells are written as characters: those for 0, 1 and so on.
  int most_cases = 1;          ///< Above 1, an input starts with the number of its cases.
  bool ends_are_zero = false;  ///< Whether the first and the last cell must hold 0.

  /// What the page calls the first row and the first column, as the problem's textbooks do.
  int counts_from = 1;

  /// A cell with no source holds 1 where paths are counted, and otherwise its own number. A cell
  /// off the board is no source.
  Transition transition;
  AnswerPlace answer;
  /// Only where paths are counted. `number` is the cell's own.
  bool (*is_blocked)(const Case& one, Cell cell, int number) = nullptr;

  bool has_two_sides() const { return shape == "piece" || shape == "rectangle"; }
  bool has_numbered_cells() const { return shape != "row" && shape != "piece"; }
  bool counts_paths() const { return transition.combine == "sum"; }
};

}  // namespace guohezu::problems
