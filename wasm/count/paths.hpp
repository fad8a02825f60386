#pragma once

#include <vector>

#include "board/table.hpp"
#include "numbers/natural.hpp"

namespace guohezu {

/// Path number `index`, from 0, as its cells from A to B. `counts` is the board's `count_table`,
/// and `index` is below the count at B.
///
/// Paths that arrive from above come before those that arrive from the left, and so on backward.
/// The table says how many do each, so the path is found in n + m steps.
std::vector<Cell> path_at(const Table<Natural>& counts, Natural index);

}  // namespace guohezu
