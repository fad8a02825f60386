#pragma once

#include <cstdint>

#include "numbers/natural.hpp"

namespace guohezu {

/// SplitMix64. The standard distributions differ between libraries; this gives the same numbers
/// for the same seed everywhere.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  /// From `low` to `high`, both included, each equally likely.
  int between(int low, int high);
  /// From 0 to `bound` - 1, each equally likely. `bound` is not 0.
  Natural below(const Natural& bound);

 private:
  std::uint64_t next();

  std::uint64_t state_;
};

}  // namespace guohezu
