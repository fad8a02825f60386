// The inputs that a judge runs after the ten tests, to find one on which a program fails.
#pragma once

#include "problems/engine/exam.hpp"

namespace guohezu::judge {

/// Where all inputs cannot be run, those "in order" are every board with sides up to this whose
/// numbers are the two least.
constexpr int largest_in_order = 3;

struct Search {
  bool is_exhaustive = false;  ///< Whether those in order are all the inputs that there are.
  int in_order = 0;
  int seeded = 0;  ///< They come after, and grow up to the limits.
};

Search search_of(const problems::Exam& exam);

/// `place` is below `in_order + seeded`. The input may be ruled out.
problems::Input searched_input(const problems::Exam& exam, int place);

}  // namespace guohezu::judge
