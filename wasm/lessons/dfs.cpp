#include "lessons/lessons.hpp"
#include "lessons/search.hpp"

namespace guohezu {
namespace {

/// How many calls a call on each cell makes in all, itself included.
Table<Natural> call_sizes(const Table<bool>& is_free) {
  Table<Natural> calls(is_free.corner());
  for (const Cell to_go : cells_up_to(is_free.corner())) {
    const Cell cell = is_free.corner() - to_go;
    if (!is_free.at(cell)) continue;
    calls[cell] = calls.at(cell.below()) + calls.at(cell.right());
    calls[cell] += 1;
  }
  return calls;
}

Frame frame(const Board& board, const Natural& step) {
  const Table<bool> is_free = free_cells(board);
  if (!is_free.at(start)) return start_blocked();

  // Walk down the tree of calls, skipping each whole branch that ends before the step.
  const Table<Natural> calls = call_sizes(is_free);
  Frame frame{.event = "start", .cell = start, .path = {start}};
  for (Natural ahead = step; !ahead.is_zero(); frame.path.push_back(frame.cell)) {
    ahead -= 1;
    const Natural& downward = calls.at(frame.cell.below());
    if (ahead < downward) {
      frame.event = "down";
      frame.cell = frame.cell.below();
    } else {
      ahead -= downward;
      frame.event = downward.is_zero() ? "right" : "back";
      frame.cell = frame.cell.right();
    }
  }

  Table<Natural> visits = paths_before(is_free, frame.path);
  for (const Cell cell : frame.path) visits[cell] += 1;
  frame.values = Table<std::optional<Natural>>(board.target);
  for (const Cell cell : cells_up_to(board.target)) {
    if (!visits.at(cell).is_zero()) frame.values[cell] = visits.at(cell);
  }
  frame.value = visits.at(frame.cell);
  frame.found = visits.at(board.target);
  return frame;
}

}  // namespace

const Lesson dfs{"dfs", search_steps, frame};

}  // namespace guohezu
