#pragma once

#include <bit>
#include <cstdint>

namespace guohezu {

/// log2 of a positive number, to within 0.01: enough for a shade or an estimate, and without the
/// 4 KB of tables that `std::log2` brings.
inline double rough_log2(double x) {
  // The bits of a double are its exponent and then its fraction: log2 with the curve made straight.
  const std::uint64_t bits = std::bit_cast<std::uint64_t>(x);
  const double fraction = static_cast<double>(bits % (std::uint64_t{1} << 52)) * 0x1p-52;
  return static_cast<double>(bits >> 52) - 1023 + fraction + 0.346 * fraction * (1 - fraction);
}

}  // namespace guohezu
