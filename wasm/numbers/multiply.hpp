#pragma once

#include "numbers/natural.hpp"

namespace guohezu {

/// Schoolbook for short numbers, the FFT for long ones, and Karatsuba's split
/// for those too long for the FFT to be provably exact.
Natural operator*(const Natural& a, const Natural& b);

}  // namespace guohezu
