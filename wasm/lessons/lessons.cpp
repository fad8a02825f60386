#include "lessons/lessons.hpp"

namespace guohezu {

const Lesson* find_lesson(std::string_view id) {
  for (const Lesson* lesson :
       {&enumerate, &dfs, &pull, &bfs, &memo, &push, &padded, &rolling, &inclusion_exclusion}) {
    if (lesson->id == id) return lesson;
  }
  return nullptr;
}

Frame frame_at(const Lesson& lesson, const Board& board, const Natural& step) {
  const Natural steps = lesson.steps(board);
  return lesson.frame(board, step < steps ? step : steps - 1);
}

}  // namespace guohezu
