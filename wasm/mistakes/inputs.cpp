#include "mistakes/inputs.hpp"

#include <algorithm>
#include <array>

#include "count/table.hpp"

namespace guohezu {
namespace {

struct Range {
  int low;
  int high;
};

/// Where a horse stands on a board with this target.
using Placing = Cell (*)(Random&, Cell target);

Cell in_the_middle(Random& r, Cell b) { return {r.between(2, b.x - 2), r.between(2, b.y - 2)}; }
Cell near_the_top(Random& r, Cell b) { return {r.between(0, 2), r.between(3, b.y - 2)}; }
Cell near_the_left(Random& r, Cell b) { return {r.between(3, b.x - 2), r.between(0, 2)}; }
Cell on_the_left(Random& r, Cell b) { return {r.between(3, b.x - 2), 0}; }
Cell on_the_right(Random& r, Cell b) { return {r.between(3, b.x - 4), b.y}; }
Cell off_the_board(Random& r, Cell b) { return {b.x + r.between(1, 2), r.between(1, b.y - 3)}; }
Cell controlling_b(Random& r, Cell b) {
  return b - (r.between(0, 1) == 0 ? Cell{1, 2} : Cell{2, 1});
}
Cell near_a(Random& r, Cell /*b*/) { return {r.between(3, 4), r.between(0, 1)}; }
Cell near_b(Random& r, Cell b) { return b - Cell{r.between(0, 1), r.between(3, 4)}; }
Cell controlling_a(Random& r, Cell /*b*/) { return r.between(0, 1) == 0 ? Cell{1, 2} : Cell{2, 1}; }
Cell on_a(Random& /*r*/, Cell /*b*/) { return start; }

struct Kind {
  Range n;
  Range m;  ///< {0, 0} for a square board.
  Placing placing;
  Placing ruled_out_placing = nullptr;
};

constexpr Range as_n{0, 0};

constexpr auto kinds = std::to_array<Kind>({
    {{5, 7}, as_n, in_the_middle},
    {{4, 5}, {6, 7}, near_the_top},
    {{5, 8}, {4, 7}, controlling_b},
    {{6, 9}, {5, 8}, off_the_board, controlling_a},
    {{9, 12}, {8, 11}, near_the_left, on_a},
    {{19, 20}, {19, 20}, near_a},
    {{19, 20}, {19, 20}, near_b},
    {{17, 19}, {20, 20}, on_the_right},
    {{20, 20}, {18, 19}, near_the_top},
    {{20, 20}, as_n, on_the_left},
});

/// Targets and horses of kinds for which ten tests have no room.
constexpr auto beside_the_pack = std::to_array<std::array<Cell, 2>>({
    {{{12, 15}, {6, 8}}},   // Every jump matters, and the count fits an int.
    {{{20, 19}, {9, 11}}},  // The same, and it does not.
    {{{9, 12}, {8, 11}}},   // Marks in the last row and the last column.
    {{{13, 9}, {11, 8}}},
    {{{3, 20}, {1, 10}}},  // A small count that needs a large array.
    {{{20, 3}, {10, 1}}},
    {{{6, 7}, {0, 20}}},  // A mark that wraps from above row 0.
    {{{20, 20},
      {2, 2}}},  // No cell past A has a path, so a memo from B that forgets zeros never ends.
    {{{19, 20}, {17, 18}}},  // The same for a memo from A.
});

/// The large kinds keep their distance from the limit.
Kind within(Kind kind, int largest) {
  const int less = largest_judged - largest;
  for (Range* range : {&kind.n, &kind.m}) {
    if (range->high > largest) *range = {range->low - less, range->high - less};
  }
  return kind;
}

/// Draws again until the board is ruled out, or has no path, only if its kind says so.
Board draw(Random& random, const Kind& kind, const Drawing& drawing) {
  const bool ruled_out = drawing.has_ruled_out && kind.ruled_out_placing != nullptr;
  Placing placing = ruled_out ? kind.ruled_out_placing : kind.placing;
  if (placing == controlling_b && drawing.has_paths && !drawing.has_ruled_out) placing = near_b;
  while (true) {
    const int n = random.between(kind.n.low, kind.n.high);
    const Cell target{n, kind.m.high == 0 ? n : random.between(kind.m.low, kind.m.high)};
    const Board board{.target = target, .horses = {placing(random, target)}};
    const bool has_path = !count_table(board).at(target).is_zero();
    if (is_ruled_out(board) == ruled_out && has_path != (ruled_out || placing == controlling_b))
      return board;
  }
}

}  // namespace

bool is_ruled_out(const Board& board) {
  return !free_cells(board).at(start) || std::ranges::count(board.horses, board.target) > 0;
}

std::vector<Board> draw_inputs(Random& random, const Drawing& drawing) {
  std::vector<Board> boards;
  boards.reserve(kinds.size());
  for (const Kind& kind : kinds) {
    boards.push_back(draw(random, within(kind, drawing.largest), drawing));
  }
  return boards;
}

std::vector<Board> probes(int largest) {
  // The usual causes of "60 points" all print something different for this one.
  std::vector<Board> boards{{.target = {19, 20}, .horses = {{3, 1}}}};
  for (const auto [target, horse] : beside_the_pack) boards.push_back({target, {horse}});
  const Cell limit{largest, largest};
  std::erase_if(boards, [&](const Board& board) {
    return !board.target.within(limit) || !board.horses[0].within(limit);
  });
  Random random(1002);
  for (const bool ruled_out : {false, true, true, true}) {
    for (const Board& board : draw_inputs(random, {largest, ruled_out})) {
      if (std::ranges::count(boards, board) == 0) boards.push_back(board);
    }
  }
  return boards;
}

}  // namespace guohezu
