#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "numbers/natural.hpp"
#include "numbers/progress.hpp"

namespace guohezu {

/// The sieve of Eratosthenes.
std::vector<int> primes_up_to(int limit);

/// How many times `prime` divides n!: n/p + n/p² + …, by Legendre's formula.
int times_in_factorial(int prime, int n);

struct PrimePower {
  int prime;
  int exponent;
};

/// The product of the factorials of `above`, over that of the factorials of `below`, in prime
/// powers. An exponent may be negative. `primes` reaches the largest of the numbers.
std::vector<PrimePower> factorial_ratio(std::span<const int> above, std::span<const int> below,
                                        std::span<const int> primes);

/// Multiplies out the powers whose exponent is positive. The factors meet in a balanced tree,
/// so that long numbers are multiplied by equally long ones, where the FFT does best.
Natural product(std::span<const PrimePower> powers, Progress progress = {});

}  // namespace guohezu
