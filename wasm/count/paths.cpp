#include "count/paths.hpp"

#include <algorithm>

namespace guohezu {

std::vector<Cell> path_at(const Table<Natural>& counts, Natural index) {
  std::vector<Cell> path{counts.corner()};
  while (path.back() != start) {
    const Cell cell = path.back();
    const Natural& from_above = counts.at(cell.above());
    if (index < from_above) {
      path.push_back(cell.above());
    } else {
      index -= from_above;
      path.push_back(cell.left());
    }
  }
  std::ranges::reverse(path);
  return path;
}

}  // namespace guohezu
