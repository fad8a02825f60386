// The inputs that 过河卒 adds to its ten tests, and its own way to make one smaller.
#include "problems/pawn.hpp"

namespace guohezu::problems {
namespace {

/// Targets and horses from judges' samples and from write-ups.
constexpr auto published = std::to_array<std::array<Cell, 2>>({
    {{{6, 6}, {3, 3}}},
    {{{8, 6}, {0, 4}}},
    {{{10, 10}, {4, 4}}},
    {{{14, 16}, {7, 5}}},
    {{{19, 19}, {1, 0}}},
    {{{20, 20}, {4, 0}}},
});

/// What a step takes from the target, and from the horse.
constexpr auto steps = std::to_array<std::array<Cell, 2>>({
    {down, start},
    {right, start},
    {down, down},
    {right, right},
    {Cell{1, 1}, start},
    {start, down},
    {start, right},
});

}  // namespace

std::vector<Input> pawn_extras(const Exam& exam) {
  const int largest = exam.rules.sides.high;
  std::vector<Input> inputs = pawn_tests(exam, 1, true).inputs;
  const auto add = [&](Cell target, Cell horse) {
    Input input = horse_input(target, horse);
    if (is_valid(exam.rules, input.front())) inputs.push_back(std::move(input));
  };
  for (const Board& board : probes()) add(board.target, board.horses.front());
  // Tiny boards, with the horse in each of five rows.
  for (const Cell target : Rectangle{{1, 1}, {3, 3}}) {
    for (int x = 0; x < 5; ++x) add(target, {x, (target.x + 2 * target.y + 3 * x) % 5});
  }
  // Each of the four numbers at its least and at its greatest.
  for (const Cell target : {Cell{1, 1}, {1, largest}, {largest, 1}, {largest, largest}}) {
    for (const Cell horse : {start, {0, largest}, {largest, 0}, {largest, largest}}) {
      add(target, horse);
    }
  }
  for (const auto [target, horse] : published) add(target, horse);
  return inputs;
}

std::vector<Case> smaller_horse_cases(const Rules& rules, const Case& one) {
  std::vector<Case> cases;
  for (const auto [from_target, from_horse] : steps) {
    const Input next = horse_input(one.corner - from_target, horse_of(one) - from_horse);
    if (is_valid(rules, next.front()) && (!hides_horse(next) || hides_horse({one}))) {
      cases.push_back(next.front());
    }
  }
  return cases;
}

}  // namespace guohezu::problems
