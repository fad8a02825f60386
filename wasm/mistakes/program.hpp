#pragma once

#include <bitset>
#include <optional>
#include <string>

#include "board/board.hpp"
#include "numbers/machine.hpp"

namespace guohezu {

/// A model of the usual table program. By default it is right; a mistake changes one part of it.
struct Program {
  // Reading.
  bool swaps_horse = false;
  bool takes_sizes_as_cells = false;
  // Marking.
  bool applies_marks = true;
  std::bitset<horse_reach.size()> unmarked{};  ///< Entries of `horse_reach` that are left out.
  int row_width = 0;  ///< Of the square array, if marks go into it unchecked.
  bool stores_marker = false;
  // Filling.
  bool checks_start = true;
  bool checks_target = true;
  bool keeps_origin = true;
  bool fills_edges_with_ones = false;
  bool swaps_bounds = false;
  // Arithmetic and printing.
  NumberType type = NumberType::exact;
  bool uses_double = false;
  bool prints_six_figures = false;
};

/// What `program` prints.
std::string output(const Program& program, const Board& board);

/// What `program` holds for each cell of the board, as text.
Table<std::string> held_table(const Program& program, const Board& board);

/// The first cell in row order where `program` holds a wrong number.
/// A marker is not wrong until it is printed.
std::optional<Cell> first_wrong_cell(const Program& program, const Board& board);

}  // namespace guohezu
