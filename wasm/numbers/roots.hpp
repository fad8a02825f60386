#pragma once

#include <cstddef>
#include <span>

namespace guohezu {

struct Root {
  double re;
  double im;
};

/// The roots of unity that split x^n - i, as a binary tree stored from index 1.
///
/// Node 1 is x^n - i. A node x^n - r has the children x^(n/2) - s and x^(n/2) + s, where s² = r,
/// and entry k is the s of node k. The tree is the same for every n, so it is cached and only
/// grows. Each root is within 4 × 2^-53 of the truth: a test checks every one that is ever used.
///
/// At least `count` entries, valid until the next call.
std::span<const Root> splitting_roots(std::size_t count);

}  // namespace guohezu
