// Four ways to fill one table, a cell at a time in row order. The other three start from `pull`.
#include "count/table.hpp"
#include "lessons/lessons.hpp"

namespace guohezu {
namespace {

Natural steps(const Board& board) {
  return static_cast<std::uint64_t>(board.target.x + 1) *
         static_cast<std::uint64_t>(board.target.y + 1);
}

const char* pull_event(Cell cell, bool is_free) {
  if (!is_free) return cell == start ? "start-blocked" : "blocked";
  if (cell == start) return "start";
  if (cell.x == 0) return "top-row";
  return cell.y == 0 ? "left-column" : "sum";
}

Frame pull_frame(const Board& board, const Natural& step) {
  const Table<Natural> counts = count_table(board);
  const auto index = static_cast<int>(small_step(step));
  const Cell cell{index / (board.target.y + 1), index % (board.target.y + 1)};
  Frame frame{.event = pull_event(cell, free_cells(board).at(cell)),
              .cell = cell,
              .values = Table<std::optional<Natural>>(board.target),
              .value = counts.at(cell),
              .above = counts.at(cell.above()),
              .left = counts.at(cell.left())};
  for (const Cell filled : cells_up_to(board.target)) {
    if (filled <= cell) frame.values[filled] = counts.at(filled);
  }
  return frame;
}

/// Cells still to come hold what has been pushed to them so far.
Frame push_frame(const Board& board, const Natural& step) {
  Frame frame = pull_frame(board, step);
  const Table<bool> is_free = free_cells(board);
  for (const Cell cell : cells_up_to(board.target)) {
    if (cell > frame.cell || !is_free.at(cell)) continue;
    for (const Cell next : {cell.below(), cell.right()}) {
      if (next <= frame.cell || !is_free.at(next)) continue;
      frame.values[next] = frame.values[next].value_or(0) + frame.values[cell].value_or(0);
      if (cell == frame.cell) frame.receivers.push_back(next);
    }
  }
  return frame;
}

/// The one row holds this row up to the cell, and the row above from there on.
Frame rolling_frame(const Board& board, const Natural& step) {
  Frame frame = pull_frame(board, step);
  for (const Cell cell : cells_up_to(board.target)) {
    if (cell <= frame.cell.above()) frame.values[cell].reset();
  }
  return frame;
}

}  // namespace

const Lesson pull{"pull", steps, pull_frame};
const Lesson push{"push", steps, push_frame};
// The border changes the program and the picture, but none of the numbers.
const Lesson padded{"padded", steps, pull_frame};
const Lesson rolling{"rolling", steps, rolling_frame};

}  // namespace guohezu
