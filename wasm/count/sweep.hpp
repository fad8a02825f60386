#pragma once

#include "count/job.hpp"

namespace guohezu {

/// The table's recurrence, made fast: any number of blocked cells, O(nm) additions, and memory for
/// one diagonal. The cells of a diagonal do not depend on each other, so SIMD adds several at once.
extern const Method sweep;

}  // namespace guohezu
