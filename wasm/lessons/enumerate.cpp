#include <algorithm>

#include "count/paths.hpp"
#include "count/table.hpp"
#include "lessons/lessons.hpp"

namespace guohezu {
namespace {

Natural steps(const Board& board) {
  return std::max<Natural>(count_table(board).at(board.target), 1);
}

Frame frame(const Board& board, const Natural& step) {
  const Table<Natural> counts = count_table(board);
  const Cell target = board.target;
  if (counts.at(start).is_zero()) return start_blocked();
  if (counts.at(target).is_zero()) return {.event = "no-path", .cell = target};

  const Natural& above = counts.at(target.above());
  const char* last_move = step < above ? "from-above" : "from-left";
  return {.event = target == start ? "stay" : last_move,
          .cell = target,
          .path = path_at(counts, step),
          .value = counts.at(target),
          .above = above,
          .left = counts.at(target.left())};
}

}  // namespace

const Lesson enumerate{"enumerate", steps, frame};

}  // namespace guohezu
