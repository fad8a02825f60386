#include "count/table.hpp"
#include "lessons/lessons.hpp"
#include "numbers/multiply.hpp"

namespace guohezu {
namespace {

Natural steps(const Board& board) { return blocked_cells(board).size() + 1; }

/// The formula's numbers are read off two tables, which is quicker than redoing its earlier steps:
/// a free board holds the binomials, and the first hits of a cell are the good paths next to it.
Frame frame(const Board& board, const Natural& step) {
  const std::vector<Cell> blocked = blocked_cells(board);
  const Table<Natural> binomials = count_table({.target = board.target});
  const Table<Natural> counts = count_table(board);
  const auto first_hits = [&](Cell cell) {
    return cell == start ? 1 : counts.at(cell.above()) + counts.at(cell.left());
  };

  const std::size_t index = small_step(step);
  const bool is_last = index == blocked.size();
  const Cell cell = is_last ? board.target : blocked[index];
  Frame frame{.event = is_last ? "target" : "hit",
              .cell = cell,
              .values = Table<std::optional<Natural>>(board.target),
              .value = is_last ? counts.at(cell) : first_hits(cell),
              .all = binomials.at(cell)};
  for (const Cell earlier : std::span(blocked).first(index)) {
    frame.values[earlier] = first_hits(earlier);
    if (!earlier.within(cell)) continue;
    const Natural& onward = binomials.at(cell - earlier);
    frame.terms.push_back({earlier, first_hits(earlier), onward});
    frame.plain += binomials.at(earlier) * onward;
  }
  frame.twice = frame.plain - (frame.all - frame.value);
  frame.values[cell] = frame.value;
  return frame;
}

}  // namespace

const Lesson inclusion_exclusion{"formula", steps, frame};

}  // namespace guohezu
