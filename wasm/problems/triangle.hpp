// 数字三角形 (Luogu P1216): walk from the top of a triangle to its base, for the greatest sum.
// Rows are kept flush left, so a step "down and to the left" keeps its column.
#pragma once

#include "problems/engine/exam.hpp"

namespace guohezu::problems {

struct Triangle : Notation {
  static constexpr std::string_view id = "triangle";

  static constexpr Rules rules{
      .shape = "triangle",
      .sides = {1, 1000},
      .numbers = {0, 100},
      .transition = max(f[x - 1][y], f[x - 1][y - 1]) + a[x][y],
      .answer = in_last_row,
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
