// Lets a problem's header write its recurrence as a textbook does:
//
//     .transition = min(f[x - 1][y], f[x][y - 1]) + a[x][y]
//
// The compiler works that out into a `Transition`, which the tables, the lessons and the judge
// read.
#pragma once

#include <array>

#include "board/cell.hpp"
#include "ids/id.hpp"

namespace guohezu::problems {

/// "sum" counts the paths. "max" and "min" give the best total of the numbers along a path.
inline constexpr auto combine_names = names("sum", "max", "min");
using Combine = Id<combine_names>;

struct Transition {
  /// From each of a cell's two sources to the cell. Each goes to a later cell in row order.
  std::array<Cell, 2> moves;
  Combine combine;
  int modulus = 0;  ///< 0 for none.

  constexpr Transition operator%(int by) const { return {moves, combine, by}; }
};

/// `a[x][y]`: the cell's own number.
struct OwnNumber {
  constexpr OwnNumber operator[](int /*index*/) const { return {}; }
};

/// The better of two sources, which is a transition once the cell's own number is added.
struct Better {
  Transition transition;

  constexpr Transition operator+(OwnNumber /*own*/) const { return transition; }
};

/// `f[x - 1][y]` or `f[i - 1]`: the value of one source.
struct Term {
  Cell move;

  constexpr Term operator[](int index) const { return {{move.y, -index}}; }
  constexpr Transition operator+(Term other) const { return {{move, other.move}, "sum"}; }
  friend constexpr Better max(Term a, Term b) { return {{{a.move, b.move}, "max"}}; }
  friend constexpr Better min(Term a, Term b) { return {{{a.move, b.move}, "min"}}; }
};

/// Where the paths end. If that is several cells, their values are combined as sources are.
using AnswerPlace = bool (*)(Cell cell, Cell corner);

/// The names that a problem's header may use.
struct Notation {
  /// The cell that is being filled. Only the distances from it matter.
  static constexpr int x = 0;
  static constexpr int y = 0;
  static constexpr int i = 0;
  static constexpr Term f{};
  static constexpr OwnNumber a{};

  static bool in_last_cell(Cell cell, Cell corner) { return cell == corner; }
  static bool in_last_row(Cell cell, Cell corner) { return cell.x == corner.x; }
};

}  // namespace guohezu::problems
