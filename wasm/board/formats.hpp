// Each function reads one case. docs/input.md describes the formats.
#pragma once

#include "board/board.hpp"
#include "board/reader.hpp"

namespace guohezu {

/// "n m hx hy", on one, two or four lines.
Parsed<Board> read_horse_case(Reader& reader);

/// A size and then rows of cells, or an array of rows in square brackets.
Parsed<Board> read_grid_case(Reader& reader);

/// "rows columns walls", then a line for each wall, counted from 1.
Parsed<Board> read_walls_case(Reader& reader);

/// The target of a board with so many rows and columns of cells.
Parsed<Cell> target_from_size(const Number& rows, const Number& columns);

}  // namespace guohezu
