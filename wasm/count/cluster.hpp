#pragma once

#include "count/job.hpp"

namespace guohezu {

/// The formula when every blocked cell is in one 5 × 5 square, as with a single horse.
///
/// Paths from A to any of those cells are one huge ratio of factorials times a small whole number,
/// and so are paths from any of them to B. Inclusion–exclusion then runs on the small numbers, and
/// the count is a difference of two products of prime powers. Nothing is ever divided modulo P.
extern const Method cluster;

}  // namespace guohezu
