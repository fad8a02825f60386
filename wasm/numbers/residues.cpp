#include "numbers/residues.hpp"

#include <algorithm>
#include <utility>

namespace guohezu {

Residue Modulus::power(std::uint32_t base, int exponent) const {
  Residue result = reduce(1);
  for (; exponent > 0; exponent /= 2, base = multiply(base, base)) {
    if (exponent % 2 == 1) result = multiply(result, base);
  }
  return result;
}

Residue Modulus::inverse(Residue unit) const {
  // Euclid's algorithm, keeping each remainder as a multiple of `unit`.
  std::uint32_t remainder = value;
  std::uint32_t next_remainder = unit;
  Residue times = 0;
  Residue next_times = reduce(1);
  while (next_remainder > 0) {
    const std::uint32_t quotient = remainder / next_remainder;
    remainder %= next_remainder;
    std::swap(remainder, next_remainder);
    times = std::exchange(next_times, subtract(times, multiply(quotient, next_times)));
  }
  return times;
}

Residue Modulus::product(std::span<const PrimePower> powers) const {
  Residue result = reduce(1);
  for (const auto [prime, exponent] : powers) {
    result = multiply(result, power(static_cast<std::uint32_t>(prime), exponent));
  }
  return result;
}

std::vector<int> Modulus::prime_factors(int limit) const {
  const auto largest = static_cast<std::uint32_t>(limit);
  std::vector<int> primes;
  std::uint32_t rest = value;
  for (std::uint32_t prime = 2; prime <= largest && prime <= rest / prime; ++prime) {
    if (rest % prime == 0) primes.push_back(static_cast<int>(prime));
    while (rest % prime == 0) rest /= prime;
  }
  if (rest > 1 && rest <= largest) primes.push_back(static_cast<int>(rest));
  return primes;
}

BinomialResidues::BinomialResidues(int most_down, int most_right, Modulus modulus)
    : modulus_(modulus),
      shared_primes_(modulus.prime_factors(most_down + most_right)),
      factorials_(static_cast<std::size_t>(most_down + most_right) + 1, modulus.reduce(1)),
      inverses_(static_cast<std::size_t>(std::max(most_down, most_right)) + 1) {
  for (std::size_t n = 1; n < factorials_.size(); ++n) {
    factorials_[n] = modulus.multiply(factorials_[n - 1], without_shared_primes(n));
  }
  inverses_.back() = modulus.inverse(factorials_[inverses_.size() - 1]);
  for (std::size_t n = inverses_.size() - 1; n > 0; --n) {
    inverses_[n - 1] = modulus.multiply(inverses_[n], without_shared_primes(n));
  }
}

std::uint32_t BinomialResidues::without_shared_primes(std::size_t n) const {
  auto rest = static_cast<int>(n);
  for (const int prime : shared_primes_) {
    while (rest % prime == 0) rest /= prime;
  }
  return static_cast<std::uint32_t>(rest);
}

Residue BinomialResidues::with_shared_primes(Residue unit, int down, int right) const {
  for (const int prime : shared_primes_) {
    const int exponent = times_in_factorial(prime, down + right) - times_in_factorial(prime, down) -
                         times_in_factorial(prime, right);
    unit = modulus_.multiply(unit, modulus_.power(static_cast<std::uint32_t>(prime), exponent));
  }
  return unit;
}

}  // namespace guohezu
