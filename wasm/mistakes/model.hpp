#pragma once

#include <bitset>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "board/board.hpp"
#include "numbers/machine.hpp"

namespace guohezu {

/// The test before marking (a, b). By default it is `a >= 0 && a <= n && b >= 0 && b <= m`.
struct Guard {
  Cell lowest{0, 0};
  Cell short_by{0, 0};  ///< 1 where `<` stands for `<=`.
  bool rows_to_m = false;
  bool columns_to_n = false;
  bool has_upper_bounds = true;
};

/// How row 0, or column 0, is filled.
enum class Edge : std::uint8_t { summed, ones_where_free, all_ones };

/// The memos take 0 for "not yet known".
enum class Recursion : std::uint8_t { none, plain, memo_from_b, memo_from_a };

/// A model of the usual program. By default it is right; a mistake changes one part of it.
struct Model {
  // Reading.
  bool swaps_horse = false;
  bool takes_sizes_as_cells = false;
  // Its square arrays. A width of 0 is roomy.
  int row_width = 0;        ///< Too narrow only for the marks beside the board.
  int cramped_width = 0;    ///< Too narrow for the board itself.
  bool has_border = false;  ///< Shifted, so that column 0 reads the element before it.
  // Marking.
  bool applies_marks = true;
  std::bitset<horse_reach.size()> unmarked{};  ///< Entries of `horse_reach` that are left out.
  Guard guard{};
  bool stores_marker = false;
  // Filling.
  bool checks_start = true;
  bool checks_target = true;
  bool keeps_origin = true;
  Edge first_row = Edge::summed;
  Edge first_column = Edge::summed;
  bool swaps_bounds = false;
  Recursion recursion = Recursion::none;
  // Arithmetic and printing.
  NumberType type = NumberType::exact;
  bool uses_double = false;
  bool prints_six_figures = false;
};

/// Stands for the output of a program that does not end in time.
constexpr std::string_view never_ends = "TLE";

/// What `program` prints, or `never_ends`.
std::string output(const Model& model, const Board& board);

/// How many calls its recursion makes: 0 if it has none.
double calls(const Model& model, const Board& board);

/// What `program` holds for each cell of the board, as text.
Table<std::string> held_table(const Model& model, const Board& board);

/// The first cell in row order where `program` holds a wrong number.
/// A marker is not wrong until it is printed, and a program that is only slow has no wrong cell.
std::optional<Cell> first_wrong_cell(const Model& model, const Board& board);

}  // namespace guohezu
