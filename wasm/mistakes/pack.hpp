#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "mistakes/inputs.hpp"

namespace guohezu {

struct Pack {
  std::vector<Board> tests;
  /// The ids of mistakes that show on some input within the limits, but pass these tests.
  std::vector<std::string> uncaught;
};

/// Ten tests, the same for the same seed. They fail every single fault that can show on such
/// inputs, and no two different mistakes print the same list of outputs.
Pack make_pack(std::uint32_t seed, const Drawing& drawing);

}  // namespace guohezu
