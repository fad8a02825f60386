// 马拦过河卒: the older statement of 过河卒, with every number at most 15.
// No count passes C(30, 15) = 155,117,520, so `int` is wide enough here.
#pragma once

#include "problems/pawn.hpp"

namespace guohezu::problems {

struct Pawn15 {
  static constexpr std::string_view id = "pawn15";
  static constexpr Rules rules = PawnWalk::up_to(15);
  /// The statement promises a path. Its judge's limits are not known, but a plain search passes
  /// there, and that takes about a second on the largest input.
  static constexpr Exam exam =
      pawn_exam(rules, {.seconds = 2, .megabytes = 128},
                [](const Case& one) { return answer_by_table(rules, one) == "0"; });
};

}  // namespace guohezu::problems
