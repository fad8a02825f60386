#include "numbers/random.hpp"

#include <limits>
#include <utility>

namespace guohezu {

std::uint64_t Random::next() {
  std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}

int Random::between(int low, int high) {
  const auto choices = static_cast<std::uint64_t>(high - low) + 1;
  const std::uint64_t fair = std::numeric_limits<std::uint64_t>::max() / choices * choices;
  std::uint64_t bits = next();
  while (bits >= fair) bits = next();
  return low + static_cast<int>(bits % choices);
}

Natural Random::below(const Natural& bound) {
  // Draw every limb, the top one no larger than the bound's. At least half of the draws succeed.
  while (true) {
    std::vector<Natural::Limb> limbs(bound.limbs().size());
    for (Natural::Limb& limb : limbs) {
      const Natural::Limb most = &limb == &limbs.back() ? bound.limbs().back() : Natural::base - 1;
      limb = static_cast<Natural::Limb>(between(0, static_cast<int>(most)));
    }
    Natural drawn = Natural::from_limbs(std::move(limbs));
    if (drawn < bound) return drawn;
  }
}

}  // namespace guohezu
