// The queue gives up the paths by length, and those of one length in the order that tries down
// first.
#include "count/table.hpp"
#include "lessons/lessons.hpp"
#include "lessons/search.hpp"

namespace guohezu {
namespace {

/// A path end is two ints.
constexpr int bytes_per_entry = 8;

int moves_to(Cell cell) { return cell.x + cell.y; }

/// The length of the path removed at `step`, which becomes its place among the paths that long.
int take_length(const Table<Natural>& counts, Natural& step) {
  for (int length = 0;; ++length) {
    Natural paths;
    for (int x = 0; x <= length; ++x) paths += counts.at({x, length - x});
    if (step < paths) return length;
    step -= paths;
  }
}

/// Path number `index` among those of `length` moves.
std::vector<Cell> path_of_length(const Table<bool>& is_free, int length, Natural index) {
  Table<Natural> endings(is_free.corner());
  for (const Cell to_go : cells_up_to(is_free.corner())) {
    const Cell cell = is_free.corner() - to_go;
    if (!is_free.at(cell) || moves_to(cell) > length) continue;
    endings[cell] =
        moves_to(cell) == length ? 1 : endings.at(cell.below()) + endings.at(cell.right());
  }
  std::vector<Cell> path{start};
  while (moves_to(path.back()) < length) {
    const Natural& downward = endings.at(path.back().below());
    const bool goes_down = index < downward;
    if (!goes_down) index -= downward;
    path.push_back(goes_down ? path.back().below() : path.back().right());
  }
  return path;
}

Frame frame(const Board& board, const Natural& step) {
  const Table<bool> is_free = free_cells(board);
  if (!is_free.at(start)) return start_blocked();

  const Table<Natural> counts = count_table(board);
  Natural index = step;
  const int length = take_length(counts, index);
  Frame frame{.event = "remove", .cell = {}, .path = path_of_length(is_free, length, index)};
  frame.cell = frame.path.back();

  Table<Natural> removed = paths_before(is_free, frame.path);
  removed[frame.cell] += 1;
  frame.values = Table<std::optional<Natural>>(board.target);
  for (const Cell cell : cells_up_to(board.target)) {
    if (moves_to(cell) < length) removed[cell] = counts.at(cell);
    if (moves_to(cell) > length) removed[cell] = 0;
    if (cell == start || !is_free.at(cell)) continue;
    const Natural waiting = removed.at(cell.above()) + removed.at(cell.left()) - removed.at(cell);
    if (!waiting.is_zero()) frame.values[cell] = waiting;
    frame.queue += waiting;
  }
  for (const Cell next : {frame.cell.below(), frame.cell.right()}) {
    if (is_free.at(next)) frame.receivers.push_back(next);
  }
  frame.value = removed.at(frame.cell);
  frame.found = removed.at(board.target);
  frame.bytes = frame.queue;
  frame.bytes.multiply_by(bytes_per_entry);
  return frame;
}

}  // namespace

const Lesson bfs{"bfs", search_steps, frame};

}  // namespace guohezu
