// The plain method. Start reading here.
#pragma once

#include "board/board.hpp"
#include "numbers/natural.hpp"

namespace guohezu {

/// Paths from (0, 0) to every cell: f[x][y] = f[x-1][y] + f[x][y-1], and 0 where blocked.
/// O(nm) additions.
Table<Natural> count_table(const Board& board);

/// Paths from every cell to B: the same recurrence, run from the other end.
Table<Natural> onward_table(const Board& board);

}  // namespace guohezu
