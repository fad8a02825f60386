// 数楼梯 (Luogu P1255): count the ways up N stairs, one or two at a time.
#pragma once

#include "problems/engine/exam.hpp"

namespace guohezu::problems {

struct Stairs : Notation {
  static constexpr std::string_view id = "stairs";

  static constexpr Rules rules{
      .shape = "row",
      .sides = {1, 5000},
      .counts_from = 0,  // The ground. The first stair is 1.
      .transition = f[i - 1] + f[i - 2],
      .answer = in_last_cell,
  };

  static constexpr auto recipes = std::to_array<Recipe>({
      {.rows = {1, 1}},
      {.rows = {2, 2}},
      {.rows = {5, 20}},
      {.rows = {46, 50}},    // Too much for an int.
      {.rows = {70, 91}},    // Too slow for plain recursion.
      {.rows = {93, 180}},   // Too much for 64 bits.
      {.rows = {190, 900}},  // And for 128.
      {.rows = {1000, 3000}},
      {.rows = {4000, 4999}},
      {.rows = {5000, 5000}},  // 1,045 digits.
  });

  static constexpr Exam exam{.rules = rules, .limits = luogu, .sample = "4\n", .recipes = recipes};
};

}  // namespace guohezu::problems
