#include "mistakes/program.hpp"

#include <type_traits>

namespace guohezu {
namespace {

/// Where an unchecked `mark[x][y]` lands: a column out of range spills into the next row or the
/// one before. A mark outside the whole array is lost.
Cell landing(Cell mark, int width) {
  if (width == 0 || mark.x > width || mark.y > width * width) return mark;
  const int flat = mark.x * width + mark.y;
  return flat >= 0 && flat < width * width ? Cell{flat / width, flat % width} : Cell{-1, -1};
}

/// The board as the program believes it to be, with every mark as a wall.
Board believed(const Program& program, const Board& board) {
  Board marked{.target = board.target, .walls = board.walls};
  if (!program.applies_marks) return marked;
  // An array too small for the board is another mistake, so there the marks are left alone.
  const int width =
      board.target.within({program.row_width - 1, program.row_width - 1}) ? program.row_width : 0;
  for (const Cell horse : board.horses) {
    const Cell read = program.swaps_horse ? Cell{horse.y, horse.x} : horse;
    for (std::size_t i = 0; i < horse_reach.size(); ++i) {
      if (!program.unmarked[i]) marked.walls.push_back(landing(read + horse_reach[i], width));
    }
  }
  return marked;
}

/// A run of the program with `Number` as its arithmetic. Wrapping commutes with addition,
/// so integers are added exactly and wrapped when they are shown.
template <class Number>
class Run {
 public:
  Run(const Program& program, const Board& board)
      : program_(program),
        answer_(program.takes_sizes_as_cells ? board.target - Cell{1, 1} : board.target),
        is_free_(free_cells(believed(program, board))),
        f_(board.target) {
    if (!program.checks_start) is_free_[start] = true;
    if (!program.checks_target && answer_.within(board.target)) is_free_[answer_] = true;
    const Cell bounds = program.swaps_bounds ? Cell{answer_.y, answer_.x} : answer_;
    for (const Cell cell : cells_up_to(board.target)) {
      if (cell.within(bounds) && is_free_.at(cell)) f_[cell] = fill(cell);
    }
  }

  std::string printed() const { return text(answer_); }

  std::string text(Cell cell) const {
    if (program_.stores_marker && cell.within(f_.corner()) && !is_free_.at(cell)) {
      return program_.type == NumberType::uint32 ? "4294967295" : "-1";
    }
    if constexpr (std::is_same_v<Number, double>) {
      const bool is_shortened = program_.prints_six_figures && cell == answer_;
      return is_shortened ? six_figures(f_.at(cell)) : all_digits(f_.at(cell));
    } else {
      return held(f_.at(cell), program_.type);
    }
  }

 private:
  Number fill(Cell cell) const {
    if (cell == start) return program_.keeps_origin ? 1U : 0U;
    if (program_.fills_edges_with_ones && (cell.x == 0 || cell.y == 0)) return 1U;
    return f_.at(cell.above()) + f_.at(cell.left());
  }

  Program program_;
  Cell answer_;
  Table<bool> is_free_;
  Table<Number> f_;
};

template <class Read>
auto read_run(const Program& program, const Board& board, Read read) {
  return program.uses_double ? read(Run<double>(program, board))
                             : read(Run<Natural>(program, board));
}

}  // namespace

std::string output(const Program& program, const Board& board) {
  return read_run(program, board, [](const auto& run) { return run.printed(); });
}

Table<std::string> held_table(const Program& program, const Board& board) {
  return read_run(program, board, [&](const auto& run) {
    Table<std::string> table(board.target);
    for (const Cell cell : cells_up_to(board.target)) table[cell] = run.text(cell);
    return table;
  });
}

std::optional<Cell> first_wrong_cell(const Program& program, const Board& board) {
  Program unmarked = program;
  unmarked.stores_marker = false;
  const Table<std::string> theirs = held_table(unmarked, board);
  const Table<std::string> right = held_table({}, board);
  for (const Cell cell : cells_up_to(board.target)) {
    if (theirs.at(cell) != right.at(cell)) return cell;
  }
  if (output(program, board) != right.at(board.target)) return board.target;
  return std::nullopt;
}

}  // namespace guohezu
