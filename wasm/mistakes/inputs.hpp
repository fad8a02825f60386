// Inputs within the judge's limits (1 ≤ n, m ≤ 20; the horse in 0..20) that bring mistakes out.
// A statement with a lower limit, of 15 or more, gives it as `largest`.
#pragma once

#include <vector>

#include "board/board.hpp"
#include "numbers/random.hpp"

namespace guohezu {

/// Whether some statements exclude this input: a controlled A, or a horse on A or B.
bool is_ruled_out(const Board& board);

struct Drawing {
  int largest = largest_judged;
  /// Whether two of the inputs are ruled out. Otherwise none is.
  bool has_ruled_out = false;
  /// Whether the statement promises a path.
  bool has_paths = false;
};

/// Ten inputs of ten kinds, from small to large. Of those that are not ruled out, only one has the
/// answer 0, for a controlled B: a program that always prints 0 must not earn much.
std::vector<Board> draw_inputs(Random& random, const Drawing& drawing);

/// A fixed stock of inputs of every kind. The first is the best one to ask first.
std::vector<Board> probes(int largest = largest_judged);

}  // namespace guohezu
