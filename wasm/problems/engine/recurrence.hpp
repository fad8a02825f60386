// The one recurrence: a cell's value is its sources' values, combined, and then its own number.
#pragma once

#include <string>

#include "board/table.hpp"
#include "numbers/natural.hpp"
#include "problems/engine/cases.hpp"

namespace guohezu::problems {

/// What a cell's value is about: the paths from the start to it, or from it onward to an end.
/// Both include the cell's own number.
enum class Direction : std::uint8_t { from_start, onward };

/// A few cells, with nothing to allocate.
class Sources {
 public:
  void add(Cell cell) { cells_[size_++] = cell; }
  bool empty() const { return size_ == 0; }
  std::size_t size() const { return size_; }
  const Cell* begin() const { return cells_.data(); }
  const Cell* end() const { return cells_.data() + size_; }

 private:
  std::array<Cell, 2> cells_;
  std::size_t size_ = 0;
};

/// The cells on the board that a cell's value is made from, in the order of the moves. A blocked
/// one is among them, and holds 0. The filling begins at the cells that have none.
Sources sources_of(const Rules& rules, const Case& one, Cell cell, Direction direction);

/// Every cell, each after its sources: row order from the start, and its reverse onward.
std::vector<Cell> filling_order(const Rules& rules, const Case& one, Direction direction);

/// The cells whose values combine into the answer: where paths end or, onward, where they start.
std::vector<Cell> answer_cells(const Rules& rules, const Case& one, Direction direction);

/// a + b, or the greater, or the lesser. A sum is taken by the modulus, if there is one. Without,
/// one of 64 bits wraps.
std::int64_t combined(const Rules& rules, std::int64_t a, std::int64_t b);
Natural combined(const Rules& rules, const Natural& a, const Natural& b);

/// The values of some cells, combined. There is at least one.
template <class Value>
Value combined_over(const Rules& rules, const Table<Value>& f, const auto& cells) {
  auto cell = cells.begin();
  Value value = f.at(*cell);
  while (++cell != cells.end()) value = combined(rules, value, f.at(*cell));
  return value;
}

/// The value of a free cell. `own` is its own number.
template <class Value>
Value value_from(const Rules& rules, const Table<Value>& f, const Sources& sources, int own) {
  if (rules.counts_paths()) return sources.empty() ? 1 : combined_over(rules, f, sources);
  const Value best = sources.empty() ? 0 : combined_over(rules, f, sources);
  return best + static_cast<std::uint32_t>(own);
}

/// Every cell's value, in O(cells). It is 0 where a cell is blocked or is none of the case's.
template <class Value>
Table<Value> filled_table(const Rules& rules, const Case& one, Direction direction,
                          const auto& is_free) {
  Table<Value> f(one.corner);
  for (const Cell cell : filling_order(rules, one, direction)) {
    if (!is_free(cell)) continue;
    f[cell] =
        value_from(rules, f, sources_of(rules, one, cell, direction), number_at(rules, one, cell));
  }
  return f;
}

/// The table of a case, in 64 bits.
Table<std::int64_t> true_table(const Rules& rules, const Case& one, Direction direction);

/// The answer from a table in the same direction.
template <class Value>
Value answer_in(const Table<Value>& f, const Rules& rules, const Case& one, Direction direction) {
  return combined_over(rules, f, answer_cells(rules, one, direction));
}

/// Whether values may outgrow 64 bits.
inline bool has_exact_counts(const Rules& rules) {
  return rules.counts_paths() && rules.transition.modulus == 0;
}

/// The line that a right program prints for this case.
std::string answer_by_table(const Rules& rules, const Case& one);

/// A path from the start to an end, and the total of its numbers. Empty where paths are counted.
struct Walk {
  std::vector<Cell> cells{};
  int total = 0;
};

/// Of equally good paths, the one that takes the earlier move first.
Walk best_walk(const Rules& rules, const Case& one);

/// Always steps to the neighbour with the better number of its own, which may well lose.
Walk greedy_walk(const Rules& rules, const Case& one);

}  // namespace guohezu::problems
