#pragma once

#include "lessons/bfs.hpp"
#include "lessons/dfs.hpp"
#include "lessons/enumerate.hpp"
#include "lessons/formula.hpp"
#include "lessons/memo.hpp"
#include "lessons/padded.hpp"
#include "lessons/pull.hpp"
#include "lessons/push.hpp"
#include "lessons/rolling.hpp"

namespace guohezu {

/// Calls `visit` with each lesson, in the order that they are taught. `Dfs`, `Memo`, `Pull` and
/// `Upward` take any problem, and the others only paths that go down or right.
void for_each_lesson(auto visit) {
  const auto visit_all = [&](Lesson auto... lesson) { (visit(lesson), ...); };
  visit_all(Enumerate(), Dfs(), Memo(), Pull(), Upward(), Push(), Padded(), Rolling(), Bfs(),
            Formula());
}

/// What `use` makes of the lesson with this id, or nothing if there is none.
template <class Result>
std::optional<Result> with_lesson(std::string_view id, auto use) {
  std::optional<Result> result;
  for_each_lesson([&](auto lesson) {
    if (lesson.id == id) result = use(lesson);
  });
  return result;
}

}  // namespace guohezu
