#pragma once

#include <cstddef>

#include "numbers/natural.hpp"

namespace guohezu {

/// The most limbs, in both factors together, for which `fft_multiply` is proved exact.
///
/// The argument is Percival's (Math. Comp. 72, 2003), with e = 2^-53 as the unit of rounding.
/// A level of butterflies is √2 times a unitary map. It adds a relative error of at most e for the
/// sum, √5 e for the complex product and 4e for the stored root: 7.24e. There are at most 16 levels
/// in each of three transforms, and the direct products at the leaves add under 18e, so by
/// Cauchy–Schwarz no coefficient is off by more than 366e |a| |b|, in Euclidean norms.
/// Digits are balanced, at most 5000 in size (10^4 for the leading one), and the factors have
/// 786,432 between them, so |a| |b| < 9.84 × 10^12. The error is then below 0.40, and rounding to
/// the nearest integer removes it.
constexpr std::size_t fft_exact_limbs = 393'216;

/// O(n log n). The factors are not 0, and have at most `fft_exact_limbs` limbs together.
Natural fft_multiply(const Natural& a, const Natural& b);

}  // namespace guohezu
