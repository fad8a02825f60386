// What the fixed-size types of a real program make of an exact count.
#pragma once

#include <cstdint>
#include <string>

#include "numbers/natural.hpp"

namespace guohezu {

enum class NumberType : std::uint8_t { exact, int32, uint32, int64 };

bool overflows(const Natural& count, NumberType type);

/// What a variable of `type` holds after sums that add up to `count`, if overflow wraps round.
std::string held(const Natural& count, NumberType type);

/// Every digit of a double that is a whole number, as printf's "%.0f" gives them.
std::string all_digits(double whole);

/// The same number as `cout` prints it by default: six figures, like 5.64774e+10.
std::string six_figures(double whole);

}  // namespace guohezu
