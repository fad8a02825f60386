#include "problems/engine/recurrence.hpp"

#include <algorithm>

namespace guohezu::problems {
namespace {

/// From the start, always to the neighbour whose `worth` is best.
Walk walk_by(const Rules& rules, const Case& one, const auto& worth) {
  Walk walk;
  if (rules.counts_paths()) return walk;
  for (Cell cell = start;;) {
    walk.cells.push_back(cell);
    walk.total += number_at(rules, one, cell);
    const Sources next = sources_of(rules, one, cell, Direction::onward);
    if (next.empty()) return walk;
    const Cell first = *next.begin();
    const Cell last = *std::prev(next.end());
    cell = combined(rules, worth(first), worth(last)) == worth(first) ? first : last;
  }
}

}  // namespace

Sources sources_of(const Rules& rules, const Case& one, Cell cell, Direction direction) {
  Sources sources;
  for (const Cell move : rules.transition.moves) {
    const Cell source = direction == Direction::onward ? cell + move : cell - move;
    if (has_cell(rules, one.corner, source)) sources.add(source);
  }
  return sources;
}

std::vector<Cell> filling_order(const Rules& rules, const Case& one, Direction direction) {
  std::vector<Cell> cells = cells_of(rules, one.corner);
  if (direction == Direction::onward) std::ranges::reverse(cells);
  return cells;
}

std::vector<Cell> answer_cells(const Rules& rules, const Case& one, Direction direction) {
  if (direction == Direction::onward) return {start};
  std::vector<Cell> ends;
  for (const Cell cell : Rectangle{{one.corner.x, 0}, one.corner}) {
    if (rules.answer(cell, one.corner)) ends.push_back(cell);
  }
  return ends;
}

std::int64_t combined(const Rules& rules, std::int64_t a, std::int64_t b) {
  const auto [moves, combine, modulus] = rules.transition;
  if (combine != "sum") return combine == "max" ? std::max(a, b) : std::min(a, b);
  if (modulus > 0) return (a + b) % modulus;
  return static_cast<std::int64_t>(static_cast<std::uint64_t>(a) + static_cast<std::uint64_t>(b));
}

Natural combined(const Rules& rules, const Natural& a, const Natural& b) {
  if (has_exact_counts(rules)) return a + b;
  const auto small = [](const Natural& value) {
    return static_cast<std::int64_t>(value.low_bits());
  };
  return static_cast<std::uint64_t>(combined(rules, small(a), small(b)));
}

Table<std::int64_t> true_table(const Rules& rules, const Case& one, Direction direction) {
  return filled_table<std::int64_t>(rules, one, direction,
                                    [&](Cell cell) { return is_free(rules, one, cell); });
}

std::string answer_by_table(const Rules& rules, const Case& one) {
  // Onward, the answer is always in one cell.
  if (!has_exact_counts(rules))
    return std::to_string(true_table(rules, one, Direction::onward)[start]);
  const auto is_open = [&](Cell cell) { return is_free(rules, one, cell); };
  return filled_table<Natural>(rules, one, Direction::onward, is_open)[start].decimal();
}

Walk best_walk(const Rules& rules, const Case& one) {
  const Table onward = true_table(rules, one, Direction::onward);
  return walk_by(rules, one, [&](Cell cell) { return onward.at(cell); });
}

Walk greedy_walk(const Rules& rules, const Case& one) {
  return walk_by(rules, one,
                 [&](Cell cell) -> std::int64_t { return number_at(rules, one, cell); });
}

}  // namespace guohezu::problems
