// 数字三角形 (Luogu P1216): walk from the top of a triangle to its base, for the greatest sum.
//     f[x][y] = max(f[x-1][y], f[x-1][y-1]) + a[x][y], and the answer is the best of the last row
#pragma once

#include "problems/engine/exam.hpp"

namespace guohezu::problems {

struct Triangle {
  static constexpr std::string_view id = "triangle";

  /// Rows are kept flush left, so "down and to the left" keeps its column.
  static constexpr std::array moves{Cell{1, 0}, Cell{1, 1}};

  static constexpr Rules rules{
      .shape = "triangle",
      .sides = {1, 1000},
      .numbers = {0, 100},
      .moves = moves,
      .combine = "max",
  };

  static constexpr auto recipes = std::to_array<Recipe>({
      {.rows = {1, 1}},
      {.rows = {4, 6}},
      {.rows = {8, 12}, .fill = large_on_the_left},  // The best path keeps to an edge.
      {.rows = {15, 20}, .fill = mostly_least},
      {.rows = {50, 80}},  // Too many paths to try them all.
      {.rows = {100, 100}},
      {.rows = {150, 200}, .fill = least_number},     // A memo that takes 0 for "unknown".
      {.rows = {400, 500}, .fill = greatest_number},  // Too much for a short.
      {.rows = {600, 700}, .fill = mostly_least},
      {.rows = {1000, 1000}},
  });

  static constexpr Exam exam{
      .rules = rules,
      .limits = luogu,
      .sample = "5\n7\n3 8\n8 1 0\n2 7 4 4\n4 5 2 6 5\n",
      .recipes = recipes,
  };
};

}  // namespace guohezu::problems
