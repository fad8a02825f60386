#pragma once

#include <vector>

#include "numbers/natural.hpp"

namespace guohezu {

/// With at most this many moves one way, stepping is quicker than factorising.
constexpr int few_moves = 48;

/// C(down + right, down): the paths across a free rectangle. Multiplies and divides once for each
/// move of the rarer kind, so it suits small or thin rectangles.
Natural stepped_binomial(int down, int right);

/// The same number, for rectangles of any shape up to a given size.
class Binomials {
 public:
  Binomials(int most_down, int most_right);
  Natural operator()(int down, int right) const;

 private:
  std::vector<int> primes_;
};

}  // namespace guohezu
