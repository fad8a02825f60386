// Grid 1 (AtCoder DP H): count the paths down or right between walls, modulo 10^9 + 7.
#pragma once

#include "problems/engine/exam.hpp"

namespace guohezu::problems {

struct Grid : Notation {
  static constexpr std::string_view id = "grid";

  static constexpr Rules rules{
      .shape = "rectangle",
      .sides = {2, 1000},
      .numbers = {0, 1},
      .letters = ".#",
      .ends_are_zero = true,
      .transition = (f[x - 1][y] + f[x][y - 1]) % 1'000'000'007,
      .answer = in_last_cell,
      .is_blocked = [](const Case&, Cell, int number) { return number == 1; },
  };

  static constexpr Fill walls_on_the_edges = [](Random&, Range, Cell cell, Cell) {
    return cell == Cell{0, 2} || cell == Cell{2, 0} ? 1 : 0;
  };

  static constexpr Fill target_walled_in = [](Random&, Range, Cell cell, Cell corner) {
    return cell == corner.above() || cell == corner.left() ? 1 : 0;
  };

  static constexpr auto recipes = std::to_array<Recipe>({
      {.rows = {3, 6}, .columns = {2, 2}, .fill = least_number},
      {.rows = {4, 5}, .columns = {6, 8}, .fill = walls_on_the_edges},  // Edges filled with 1.
      {.rows = {9, 12}, .columns = {5, 8}, .fill = mostly_least},
      {.rows = {20, 25}, .columns = {20, 25}, .fill = least_number},      // No modulus.
      {.rows = {40, 60}, .columns = {40, 60}, .fill = target_walled_in},  // 0 for "unknown".
      {.rows = {80, 100}, .columns = {80, 100}, .fill = mostly_least},
      {.rows = {2, 3}, .columns = {1000, 1000}, .fill = least_number},
      {.rows = {300, 500}, .columns = {600, 900}, .fill = mostly_least},
      {.rows = {1000, 1000}, .columns = {1000, 1000}, .fill = walls_on_the_edges},
      {.rows = {1000, 1000}, .columns = {1000, 1000}, .fill = mostly_least},
  });

  static constexpr Exam exam{
      .rules = rules,
      .limits = {.seconds = 2, .megabytes = 256},
      .sample = "3 4\n...#\n.#..\n....\n",
      .recipes = recipes,
      .fill = mostly_least,
  };
};

}  // namespace guohezu::problems
