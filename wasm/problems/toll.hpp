// 最低通行费 (一本通 1287): walk down or right across a square, and pay the least.
// A cell off the board is no source at all. Taken for 0, it would always win.
#pragma once

#include "problems/engine/exam.hpp"

namespace guohezu::problems {

struct Toll : Notation {
  static constexpr std::string_view id = "toll";

  static constexpr Rules rules{
      .shape = "square",
      .sides = {1, 99},
      .numbers = {0, 100},
      .transition = min(f[x - 1][y], f[x][y - 1]) + a[x][y],
      .answer = in_last_cell,
  };

  static constexpr auto recipes = std::to_array<Recipe>({
      {.rows = {1, 1}},
      {.rows = {2, 2}},
      {.rows = {4, 5}},
      {.rows = {6, 8}, .fill = small_on_the_left},  // The best path keeps to the edges.
      {.rows = {9, 12}, .fill = large_on_the_left},
      {.rows = {20, 30}},  // Too many paths to try them all.
      {.rows = {40, 60}, .fill = mostly_least},
      {.rows = {70, 90}},
      {.rows = {99, 99}, .fill = greatest_number},  // An "infinity" that is too small.
      {.rows = {99, 99}},
  });

  static constexpr Exam exam{
      .rules = rules,
      .limits = yibentong,
      .sample = "5\n1 4 6 8 10\n2 5 7 15 17\n6 8 9 18 20\n10 11 12 19 21\n20 23 25 29 33\n",
      .recipes = recipes,
      .numbers = {1, 100},  // The statement does not say that a cell can be free of charge.
  };
};

}  // namespace guohezu::problems
