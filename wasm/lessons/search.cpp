#include "lessons/search.hpp"

#include <algorithm>

#include "count/table.hpp"

namespace guohezu {

Natural search_steps(const Board& board) {
  const Table<Natural> counts = count_table(board);
  Natural steps;
  for (const Cell cell : cells_up_to(board.target)) steps += counts.at(cell);
  return std::max<Natural>(steps, 1);
}

Table<Natural> paths_before(const Table<bool>& is_free, const std::vector<Cell>& path) {
  Table<Natural> before(is_free.corner());
  for (std::size_t i = 0; i + 1 < path.size(); ++i) {
    const Cell branch = path[i].below();
    if (path[i + 1] != branch && is_free.at(branch)) before[branch] = 1;
  }
  for (const Cell cell : cells_up_to(is_free.corner())) {
    if (is_free.at(cell)) before[cell] += before.at(cell.above()) + before.at(cell.left());
  }
  return before;
}

}  // namespace guohezu
