// 过河卒 (Luogu P1002): count the pawn's paths to (n, m) that avoid the cells a horse controls.
// It has rules of its own: the fast counts, and tests made from the catalogue of mistakes.
#pragma once

#include "count/count.hpp"
#include "mistakes/inputs.hpp"
#include "mistakes/pack.hpp"
#include "problems/engine/exam.hpp"

namespace guohezu::problems {

inline Cell horse_of(const Case& one) { return {one.numbers[0], one.numbers[1]}; }
inline Board board_of(const Case& one) { return {one.corner, {horse_of(one)}}; }

inline Input horse_input(Cell target, Cell horse) {
  return {{target, {static_cast<std::int16_t>(horse.x), static_cast<std::int16_t>(horse.y)}}};
}

/// What the two statements share.
struct PawnWalk : Notation {
  static bool is_controlled(const Case& one, Cell cell, int /*number*/) {
    return std::ranges::count(horse_reach, cell - horse_of(one)) > 0;
  }

  /// `largest` is the limit on all four numbers.
  static constexpr Rules up_to(int largest) {
    return {
        .shape = "piece",
        .sides = {1, largest},
        .numbers = {0, largest},
        .counts_from = 0,
        .transition = f[x - 1][y] + f[x][y - 1],
        .answer = in_last_cell,
        .is_blocked = is_controlled,
    };
  }
};

inline Tests pawn_tests(const Exam& exam, std::uint32_t seed, bool with_ruled_out) {
  // This horse leaves no path, and stands on neither end.
  const bool has_paths = is_ruled_out(exam, horse_input({4, 4}, {2, 2}));
  const Pack pack = make_pack(seed, {exam.rules.sides.high, with_ruled_out, has_paths});
  Tests tests{.uncaught = pack.uncaught};
  for (const Board& board : pack.tests) {
    tests.inputs.push_back(horse_input(board.target, board.horses.front()));
  }
  return tests;
}

/// Neither board is square, and on neither does a jump leave the first quadrant.
inline std::vector<Input> pawn_probes(const Exam& /*exam*/) {
  return {horse_input({4, 6}, {12, 15}), horse_input({6, 7}, {5, 2})};
}

inline Input pawn_strain(const Exam& exam) {
  const int largest = exam.rules.sides.high;
  return horse_input({largest, largest}, {4, 0});
}

/// Those that tell the catalogue's mistakes apart.
std::vector<Input> pawn_extras(const Exam& exam);

/// The horse's numbers have the same limit as the target's.
inline int pawn_size(const Rules& rules, const Input& input) {
  const Cell horse = horse_of(input.front());
  return std::max({longest_side(rules, input), horse.x, horse.y});
}

/// The moves from A to B, and then those from A to the horse.
inline Rank pawn_rank(const Rules& /*rules*/, const Input& input) {
  const Cell target = input.front().corner;
  const Cell horse = horse_of(input.front());
  return {target.x + target.y, horse.x + horse.y};
}

/// A time-out on such a board points at a memo, but only once all the other boards have ended.
inline bool is_large_with_no_path(const Exam& exam, const Input& input) {
  const Case& one = input.front();
  return one.corner.x + one.corner.y > exam.rules.sides.high && exam.answer(exam.rules, one) == "0";
}

inline bool hides_horse(const Input& input) {
  return !horse_of(input.front()).within(input.front().corner);
}

/// One step smaller, with and without the horse moving along. A horse on the board stays on it.
std::vector<Case> smaller_horse_cases(const Rules& rules, const Case& one);

inline bool blocks_an_end(const Case& one) { return guohezu::is_ruled_out(board_of(one)); }

constexpr Exam pawn_exam(const Rules& rules, Limits limits, bool (*rules_out)(const Case&)) {
  return {
      .rules = rules,
      .limits = limits,
      .sample = "6 6 3 3\n",
      .answer = [](const Rules&, const Case& one) { return plan(board_of(one)).count().decimal(); },
      .rules_out = rules_out,
      .tests = pawn_tests,
      .probes = pawn_probes,
      .strain = pawn_strain,
      .extras = pawn_extras,
      .size = pawn_size,
      .rank = pawn_rank,
      .runs_last = is_large_with_no_path,
      .is_obscure = hides_horse,
      .smaller_cases = smaller_horse_cases,
  };
}

struct Pawn {
  static constexpr std::string_view id = "pawn";
  static constexpr Rules rules = PawnWalk::up_to(largest_judged);
  static constexpr Exam exam = pawn_exam(rules, luogu, blocks_an_end);
};

}  // namespace guohezu::problems
