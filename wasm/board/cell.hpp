#pragma once

#include <compare>

namespace guohezu {

/// x is the row and grows downward; y is the column. Cells compare in row order.
struct Cell {
  int x = 0;
  int y = 0;

  auto operator<=>(const Cell&) const = default;

  Cell operator+(Cell other) const { return {x + other.x, y + other.y}; }
  Cell operator-(Cell other) const { return {x - other.x, y - other.y}; }
  Cell above() const { return {x - 1, y}; }
  Cell left() const { return {x, y - 1}; }
  Cell below() const { return {x + 1, y}; }
  Cell right() const { return {x, y + 1}; }

  /// Whether this cell is in the rectangle from (0, 0) to `corner`.
  bool within(Cell corner) const { return x >= 0 && y >= 0 && x <= corner.x && y <= corner.y; }
};

/// A, where the pawn stands.
constexpr Cell start{0, 0};

/// The cells from `first` to `last`, both included, for a loop in row order.
struct Rectangle {
  Cell first;
  Cell last;

  struct Iterator {
    const Rectangle* rectangle;
    Cell cell;

    Cell operator*() const { return cell; }
    bool operator!=(const Iterator& other) const { return cell != other.cell; }
    void operator++() {
      cell = cell.y < rectangle->last.y ? cell.right() : Cell{cell.x + 1, rectangle->first.y};
    }
  };

  Iterator begin() const { return {this, first}; }
  Iterator end() const { return {this, {last.x + 1, first.y}}; }
};

inline Rectangle cells_up_to(Cell corner) { return {start, corner}; }

}  // namespace guohezu
