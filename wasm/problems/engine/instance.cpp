#include "problems/engine/instance.hpp"

#include <utility>

namespace guohezu::problems {

Instance::Instance(const Rules& rules, Board board, std::vector<std::int16_t> numbers)
    : rules_(&rules),
      board_(std::move(board)),
      case_{board_.target, std::move(numbers)},
      is_free_(free_cells(board_)) {}

int Instance::number(Cell cell) const {
  return rules().counts_paths() ? 0 : number_at(rules(), case_, cell);
}

std::vector<Cell> Instance::moves_from(Cell cell) const {
  std::vector<Cell> moves;
  for (const Cell next : sources(cell, Direction::onward)) {
    if (is_free(next)) moves.push_back(next);
  }
  return moves;
}

Table<Natural> Instance::table(Direction direction) const {
  return filled_table<Natural>(rules(), case_, direction, [&](Cell cell) { return is_free(cell); });
}

Table<Natural> Instance::paths() const {
  Rules counting = rules();
  counting.transition = {.moves = counting.transition.moves, .combine = "sum"};
  return filled_table<Natural>(counting, case_, Direction::from_start,
                               [&](Cell cell) { return is_free(cell); });
}

Natural Instance::answer(const Table<Natural>& f, Direction direction) const {
  return answer_in(f, rules(), case_, direction);
}

Working Instance::working(const Table<Natural>& f, Cell cell, Direction direction) const {
  Working working{cell, is_free(cell), number(cell), {}, f.at(cell)};
  const Cell first_move = rules().transition.moves[0];
  for (const Cell source : sources(cell, direction)) {
    const bool is_first = source + first_move == cell || cell + first_move == source;
    working.sources.push_back({is_first ? 0 : 1, source, f.at(source)});
  }
  if (working.is_free && working.sources.size() == 2 && has_exact_counts(rules())) {
    working.carries = carries(working.sources[0].value, working.sources[1].value);
  }
  return working;
}

}  // namespace guohezu::problems
