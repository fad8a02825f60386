#include "lessons/search.hpp"

#include <algorithm>

namespace guohezu {

Natural search_steps(const Instance& instance) {
  const Table<Natural> paths = instance.paths();
  Natural steps;
  for (const Cell cell : instance.order()) steps += paths.at(cell);
  return std::max<Natural>(steps, 1);
}

std::optional<Cell> finished_branch(const Instance& instance, const std::vector<Cell>& path,
                                    std::size_t i) {
  const Cell branch = path[i] + instance.rules().transition.moves[0];
  if (i + 1 == path.size() || path[i + 1] == branch || !instance.is_free(branch)) return {};
  return branch;
}

Table<Natural> paths_before(const Instance& instance, const std::vector<Cell>& path) {
  Table<Natural> before(instance.corner());
  for (std::size_t i = 0; i < path.size(); ++i) {
    if (const auto branch = finished_branch(instance, path, i)) before[*branch] = 1;
  }
  for (const Cell cell : instance.order()) {
    if (!instance.is_free(cell)) continue;
    for (const Cell source : instance.sources(cell)) before[cell] += before.at(source);
  }
  return before;
}

}  // namespace guohezu
