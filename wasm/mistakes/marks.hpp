#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "mistakes/model.hpp"

namespace guohezu {

/// Where a faulty program believes that the pawn may stand. Its arrays are flat, as in memory, so
/// an index past the end of one row is an element of the next.
class Marks {
 public:
  Marks(const Model& model, const Board& board);

  /// The cell that the program prints.
  Cell answer() const { return answer_; }
  /// The element that holds a cell of the board.
  std::size_t slot(Cell cell) const { return static_cast<std::size_t>(cell.x * width_ + cell.y); }
  std::size_t slots() const { return is_blocked_.size(); }
  bool is_free(Cell cell) const { return is_blocked_[slot(cell)] == 0; }

 private:
  void block(Cell cell);

  Cell answer_;
  std::int64_t width_;
  std::vector<std::uint8_t> is_blocked_;
};

}  // namespace guohezu
