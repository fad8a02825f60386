#include "numbers/roots.hpp"

#include <numbers>
#include <vector>

namespace guohezu {
namespace {

/// The angle of a node's root, in whole turns. It is a binary fraction, so exact.
double turns(std::size_t node) {
  if (node == 1) return 0.125;
  return turns(node / 2) / 2 + (node % 2 == 1 ? 0.25 : 0);
}

/// By Taylor series, up to an eighth of a turn. Unlike a library's `cos`, it is the same
/// arithmetic everywhere, so the native test of its error speaks for WebAssembly too.
Root small_root(double turn) {
  const double angle = 2 * std::numbers::pi * turn;
  double cosine = 1;
  double sine_over_angle = 1;
  for (int n = 20; n > 0; n -= 2) {
    cosine = 1 - cosine * angle * angle / (n * (n - 1));
    sine_over_angle = 1 - sine_over_angle * angle * angle / (n * (n + 1));
  }
  return {cosine, sine_over_angle * angle};
}

/// Up to a quarter of a turn.
Root root_at(double turn) {
  if (turn <= 0.125) return small_root(turn);
  const Root mirrored = small_root(0.25 - turn);
  return {mirrored.im, mirrored.re};
}

}  // namespace

std::span<const Root> splitting_roots(std::size_t count) {
  static std::vector<Root> cache{Root{}, root_at(turns(1))};
  while (cache.size() < count) {
    const Root root = root_at(turns(cache.size()));
    cache.push_back(root);
    cache.push_back({-root.im, root.re});  // Its sibling is a quarter of a turn further on.
  }
  return cache;
}

}  // namespace guohezu
