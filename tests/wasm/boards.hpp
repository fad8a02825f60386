// Boards for tests, and the rules of the problem written out again without the project's code.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <ostream>

#include "board/board.hpp"
#include "numbers/natural.hpp"
#include "numbers/random.hpp"
#include "problems/engine/instance.hpp"
#include "problems/pawn.hpp"

namespace guohezu {

inline std::ostream& operator<<(std::ostream& out, const Natural& number) {
  return out << number.decimal();
}
inline std::ostream& operator<<(std::ostream& out, Cell cell) {
  return out << cell.x << ',' << cell.y;
}
inline std::ostream& operator<<(std::ostream& out, const Board& board) {
  out << "target " << board.target;
  for (const Cell horse : board.horses) out << " horse " << horse;
  for (const Cell wall : board.walls) out << " wall " << wall;
  return out;
}

inline Board judge_board(int n, int m, int hx, int hy) {
  return {.target = {n, m}, .horses = {{hx, hy}}};
}

inline Instance pawn_on(const Board& board) { return {problems::Pawn::rules, board}; }

/// Pieces may be repeated, or off the board.
inline Board random_board(Random& random, int side, int horses, int walls) {
  Board board{.target = {random.between(0, side), random.between(0, side)}};
  const auto anywhere = [&] {
    return Cell{random.between(0, board.target.x + 2), random.between(0, board.target.y + 2)};
  };
  for (int i = random.between(0, horses); i > 0; --i) board.horses.push_back(anywhere());
  for (int i = random.between(0, walls); i > 0; --i) board.walls.push_back(anywhere());
  return board;
}

inline bool may_stand(const Board& board, int x, int y) {
  if (x < 0 || y < 0 || x > board.target.x || y > board.target.y) return false;
  for (const Cell horse : board.horses) {
    const int squared = (x - horse.x) * (x - horse.x) + (y - horse.y) * (y - horse.y);
    if (squared == 0 || squared == 5) return false;
  }
  return std::ranges::count(board.walls, Cell{x, y}) == 0;
}

/// Every path, found by walking it.
inline std::vector<std::vector<Cell>> all_paths(const Board& board,
                                                std::vector<Cell> path = {{0, 0}}) {
  const auto [x, y] = path.back();
  if (!may_stand(board, x, y)) return {};
  if (path.back() == board.target) return {path};
  path.push_back({x + 1, y});
  auto paths = all_paths(board, path);
  path.back() = {x, y + 1};
  for (const auto& other : all_paths(board, path)) paths.push_back(other);
  return paths;
}

}  // namespace guohezu
