#pragma once

#include "count/job.hpp"

namespace guohezu {

/// Inclusion–exclusion: O(k²) binomials for k blocked cells, on a board of any size.
///
/// A bad path has exactly one first blocked cell. So the paths that reach a cell without meeting
/// another blocked one are all the paths to it, less, for each earlier blocked cell, those that hit
/// that one first and then go on freely.
extern const Method formula;

}  // namespace guohezu
