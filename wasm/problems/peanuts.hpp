// 摘花生 (一本通 1284): walk down or right across a field, and pick the most peanuts.
#pragma once

#include "problems/engine/exam.hpp"

namespace guohezu::problems {

struct Peanuts : Notation {
  static constexpr std::string_view id = "peanuts";

  static constexpr Rules rules{
      .shape = "rectangle",
      .sides = {1, 100},
      .numbers = {0, 1000},
      .most_cases = 100,
      .transition = max(f[x - 1][y], f[x][y - 1]) + a[x][y],
      .answer = in_last_cell,
  };

  static constexpr auto recipes = std::to_array<Recipe>({
      {.rows = {3, 4}, .columns = {5, 6}},
      {.rows = {1, 1}, .columns = {1, 8}, .cases = 3},  // Answers run together; one row.
      {.rows = {2, 8}, .columns = {1, 1}, .cases = 3},
      {.rows = {2, 9}, .columns = {2, 9}, .cases = 10},  // A table left from the case before.
      {.rows = {8, 12}, .columns = {8, 12}, .fill = large_on_the_left, .cases = 2},
      {.rows = {1, 12}, .columns = {1, 12}, .fill = mostly_least, .cases = 100},
      {.rows = {40, 50}, .columns = {40, 50}, .fill = least_number},  // 0 taken for "unknown".
      {.rows = {100, 100}, .columns = {60, 90}, .cases = 2},
      {.rows = {100, 100}, .columns = {100, 100}, .fill = greatest_number},
      {.rows = {100, 100}, .columns = {100, 100}, .cases = 10},
  });

  static constexpr Exam exam{
      .rules = rules,
      .limits = yibentong,
      .sample = "2\n2 2\n1 1\n3 4\n2 3\n2 3 4\n1 6 5\n",
      .recipes = recipes,
  };
};

}  // namespace guohezu::problems
