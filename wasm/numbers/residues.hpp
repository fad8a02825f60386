#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "numbers/primes.hpp"

namespace guohezu {

using Residue = std::uint32_t;

/// Arithmetic modulo any P from 1 to 2^32 - 1. Arguments are below P, except where it says so.
struct Modulus {
  std::uint32_t value;

  Residue reduce(std::uint64_t any) const { return static_cast<Residue>(any % value); }
  Residue add(Residue a, Residue b) const { return a >= value - b ? a - (value - b) : a + b; }
  Residue subtract(Residue a, Residue b) const { return a >= b ? a - b : a + (value - b); }
  /// Any a and b.
  Residue multiply(std::uint32_t a, std::uint32_t b) const { return reduce(std::uint64_t{a} * b); }
  /// Any base. An exponent below 1 gives 1.
  Residue power(std::uint32_t base, int exponent) const;
  /// `unit` shares no factor with P.
  Residue inverse(Residue unit) const;
  /// Of the powers whose exponent is positive.
  Residue product(std::span<const PrimePower> powers) const;
  /// The primes up to `limit` that divide P.
  std::vector<int> prime_factors(int limit) const;
};

/// C(down + right, down) modulo P, from tables of factorials.
///
/// A factorial has no inverse once it shares a prime with P. So the tables leave those primes out,
/// and a binomial gets them back by their exponents. For a prime P above n + m there are none.
class BinomialResidues {
 public:
  BinomialResidues(int most_down, int most_right, Modulus modulus);

  Residue operator()(int down, int right) const {
    const auto at = [](int n) { return static_cast<std::size_t>(n); };
    const Residue below = modulus_.multiply(inverses_[at(down)], inverses_[at(right)]);
    const Residue unit = modulus_.multiply(factorials_[at(down + right)], below);
    return shared_primes_.empty() ? unit : with_shared_primes(unit, down, right);
  }

 private:
  std::uint32_t without_shared_primes(std::size_t n) const;
  Residue with_shared_primes(Residue unit, int down, int right) const;

  Modulus modulus_;
  std::vector<int> shared_primes_;
  std::vector<Residue> factorials_;
  std::vector<Residue> inverses_;
};

}  // namespace guohezu
