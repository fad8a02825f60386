#include "lessons/method.hpp"

#include <algorithm>

namespace guohezu {
namespace {

Natural entry(const Instance& instance, const Table<Natural>& f, Cell cell, Flaw flaw) {
  const problems::Rules& rules = instance.rules();
  const problems::Sources sources = instance.sources(cell);
  const auto own = static_cast<std::uint64_t>(instance.number(cell));
  if (flaw == "no-start" && cell == start) return 0;
  if (flaw == "own-only" || (flaw == "zero-outside" && sources.size() < 2)) return own;
  if (flaw == "edge-ones" && sources.size() < 2) return 1;
  if (flaw == "above-only" && cell != start) return f.at(cell - rules.transition.moves[0]) + own;
  const Natural value = value_from(rules, f, sources, instance.number(cell));
  return flaw == "yes-or-no" && !value.is_zero() ? 1 : value;
}

}  // namespace

std::vector<Flaw> flaws_of(const problems::Rules& rules) {
  std::vector<Flaw> own{rules.counts_paths() ? Flaw("yes-or-no") : Flaw("own-only"), "above-only",
                        "no-start"};
  if (rules.is_blocked != nullptr) own.push_back(Flaw("edge-ones"));
  if (rules.transition.combine == "min") own.push_back(Flaw("zero-outside"));
  own.push_back(Flaw("backwards"));
  return own;
}

Table<Natural> flawed_table(const Instance& instance, Flaw flaw) {
  std::vector<Cell> order =
      instance.order(flaw == "backwards" ? Direction::onward : Direction::from_start);
  // A program that counts writes its start before the loops begin.
  if (instance.rules().counts_paths()) order.insert(order.begin(), start);
  Table<Natural> f(instance.corner());
  for (const Cell cell : order) {
    if (instance.is_free(cell)) f[cell] = entry(instance, f, cell, flaw);
  }
  return f;
}

std::optional<Cell> example_cell(const Instance& instance) {
  const Table<Natural> paths = instance.paths();
  const auto is_reached = [&](Cell cell) { return !paths.at(cell).is_zero(); };
  std::optional<Cell> entered;
  std::optional<Cell> joined;
  for (const Cell cell : instance.order()) {
    if (cell == start || !is_reached(cell)) continue;
    entered = cell;
    const bool joins = std::ranges::count_if(instance.sources(cell), is_reached) == 2;
    if (joins && !instance.is_end(cell)) joined = cell;
  }
  return joined ? joined : entered;
}

}  // namespace guohezu
