// What the two searches share. Both visit every beginning of a path once, in different orders.
#pragma once

#include <vector>

#include "board/board.hpp"
#include "numbers/natural.hpp"

namespace guohezu {

/// A cell is visited once for each path to it, so the steps are the sum of the table. At least 1.
Natural search_steps(const Board& board);

/// How many of the paths to each cell come before `path`, in the order that tries down first:
/// those that follow it for a while, and then go down where it goes right.
Table<Natural> paths_before(const Table<bool>& is_free, const std::vector<Cell>& path);

}  // namespace guohezu
