#include "count/table.hpp"

namespace guohezu {

Table<Natural> count_table(const Board& board) {
  const Table<bool> is_free = free_cells(board);
  Table<Natural> f(board.target);
  for (const Cell cell : cells_up_to(board.target)) {
    if (!is_free.at(cell)) continue;
    f[cell] = cell == start ? 1 : f.at(cell.above()) + f.at(cell.left());
  }
  return f;
}

Table<Natural> onward_table(const Board& board) {
  const Table<bool> is_free = free_cells(board);
  Table<Natural> g(board.target);
  for (const Cell to_go : cells_up_to(board.target)) {
    const Cell cell = board.target - to_go;
    if (!is_free.at(cell)) continue;
    g[cell] = cell == board.target ? 1 : g.at(cell.below()) + g.at(cell.right());
  }
  return g;
}

}  // namespace guohezu
