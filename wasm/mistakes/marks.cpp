#include "mistakes/marks.hpp"

#include <utility>

namespace guohezu {
namespace {

bool passes(const Guard& guard, Cell mark, Cell target) {
  const Cell bounds{guard.rows_to_m ? target.y : target.x,
                    guard.columns_to_n ? target.x : target.y};
  const Cell highest = guard.has_upper_bounds ? bounds - guard.short_by : mark;
  return (mark - guard.lowest).within(highest - guard.lowest);
}

/// The cells that the program marks, on the board or not.
std::vector<Cell> marks_made(const Model& model, const Board& board) {
  std::vector<Cell> marks;
  if (!model.applies_marks) return marks;
  for (const Cell horse : board.horses) {
    const Cell read = model.swaps_horse ? Cell{horse.y, horse.x} : horse;
    for (std::size_t i = 0; i < horse_reach.size(); ++i) {
      const Cell mark = read + horse_reach[i];
      if (!model.unmarked[i] && passes(model.guard, mark, board.target)) marks.push_back(mark);
    }
  }
  return marks;
}

/// 0 for a roomy array. One too small for the board is another mistake than one too small for its
/// marks, so on a board beyond `row_width` the marks are left alone.
int narrow_width(const Model& model, Cell target) {
  if (model.cramped_width > 0) return model.cramped_width;
  return target.within({model.row_width - 1, model.row_width - 1}) ? model.row_width : 0;
}

}  // namespace

Marks::Marks(const Model& model, const Board& board)
    : answer_(model.takes_sizes_as_cells ? board.target - Cell{1, 1} : board.target) {
  const int narrow = narrow_width(model, board.target);
  width_ = narrow > 0 ? narrow : board.target.y + 1;
  is_blocked_.resize(slot(board.target) + 1);
  for (const Cell mark : marks_made(model, board)) {
    if (narrow > 0 || mark.within(board.target)) block(mark);
  }
  for (const Cell wall : board.walls) {
    if (wall.within(board.target)) block(wall);
  }

  const auto clear = [&](Cell first, Cell last) {
    for (const Cell cell : Rectangle{first, last}) is_blocked_[slot(cell)] = 0;
  };
  if (!model.checks_start) clear(start, start);
  if (!model.checks_target && answer_.within(board.target)) clear(answer_, answer_);
  if (model.first_row == Edge::all_ones) clear(start, {0, board.target.y});
  if (model.first_column == Edge::all_ones) clear(start, {board.target.x, 0});
}

/// A mark outside the whole array is lost.
void Marks::block(Cell cell) {
  const std::int64_t flat = cell.x * width_ + cell.y;
  if (flat >= 0 && std::cmp_less(flat, slots())) is_blocked_[slot(cell)] = 1;
}

}  // namespace guohezu
