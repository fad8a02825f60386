#include "numbers/binomials.hpp"

#include <algorithm>
#include <array>

#include "numbers/primes.hpp"

namespace guohezu {

Natural stepped_binomial(int down, int right) {
  const auto longer = static_cast<std::uint64_t>(std::max(down, right));
  const auto shorter = static_cast<std::uint64_t>(std::min(down, right));
  Natural result = 1;
  // After each turn the result is C(longer + i, i), so the division is exact.
  for (std::uint64_t i = 1; i <= shorter; ++i) result.multiply_by(longer + i).divide_by(i);
  return result;
}

Binomials::Binomials(int most_down, int most_right) {
  if (std::min(most_down, most_right) > few_moves) primes_ = primes_up_to(most_down + most_right);
}

Natural Binomials::operator()(int down, int right) const {
  if (std::min(down, right) <= few_moves) return stepped_binomial(down, right);
  return product(factorial_ratio(std::array{down + right}, std::array{down, right}, primes_));
}

}  // namespace guohezu
