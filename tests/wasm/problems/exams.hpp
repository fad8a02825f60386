// Every listed problem, and one more.
#pragma once

#include <gtest/gtest.h>

#include <functional>

#include "problems/problems.hpp"

namespace guohezu::problems {

/// Like `Grid`, with a modulus that small boards reach.
struct Maze : Notation {
  static constexpr std::string_view id = "maze";
  static constexpr Rules rules{
      .shape = "rectangle",
      .sides = {2, 40},
      .numbers = {0, 1},
      .letters = ".#",
      .ends_are_zero = true,
      .transition = (f[x - 1][y] + f[x][y - 1]) % 101,
      .answer = in_last_cell,
      .is_blocked = [](const Case&, Cell, int number) { return number == 1; },
  };
  static constexpr auto recipes = std::to_array<Recipe>({{{2, 40}, {2, 40}, mostly_least}});
  static constexpr Exam exam{.rules = rules,
                             .limits = {},
                             .sample = "2 3\n..#\n...\n",
                             .recipes = recipes,
                             .fill = mostly_least};
};

inline bool is_allowed(const Rules& rules, const Input& input) {
  return !input.empty() && std::ssize(input) <= rules.most_cases &&
         std::ranges::all_of(input, [&](const Case& one) { return is_valid(rules, one); });
}

inline void for_each_exam(const std::function<void(const Exam&)>& check) {
  for (std::size_t i = 0; i < All::ids.size(); ++i) {
    SCOPED_TRACE(All::ids[i]);
    check(*All::exams[i]);
  }
  SCOPED_TRACE(Maze::id);
  check(Maze::exam);
}

}  // namespace guohezu::problems
