#include <algorithm>
#include <optional>
#include <utility>

#include "board/formats.hpp"

namespace guohezu {
namespace {

/// Collects a grid cell by cell, and sees that its rows are equally long.
class Grid {
 public:
  /// Without `columns`, the first row decides.
  explicit Grid(std::optional<int> columns) : columns_(columns) {}

  Parsed<void> add(const Line& line, std::size_t at) {
    const char c = line.folded[at];
    if (is_separator(c)) return {};
    if (c == '#' || c == '*' || c == '1') {
      walls_.push_back(next_);
    } else if (c != '.' && c != '0') {
      return std::unexpected(line.problem("not-a-cell", at, at + 1));
    }
    next_ = next_.right();
    return {};
  }

  Parsed<void> end_row(const Line& line) {
    if (!columns_) columns_ = std::max(next_.y, 1);
    if (next_.y != *columns_) {
      return std::unexpected(Problem{
          .cause = "row-length", .line = line.number, .expected = *columns_, .found = next_.y});
    }
    last_ = next_.left();
    next_ = {next_.x + 1, 0};
    return {};
  }

  int rows() const { return next_.x; }
  Board finish() { return {.target = last_, .walls = std::move(walls_)}; }

 private:
  std::optional<int> columns_;
  Cell next_;
  Cell last_;
  std::vector<Cell> walls_;
};

/// "3 4" or just "4", then that many rows.
Parsed<Board> read_sized(Reader& reader) {
  const Line& header = reader.take();
  if (header.folded.find_first_not_of(".#* ") == std::string::npos) {
    return std::unexpected(header.problem("missing-size"));
  }
  const auto size = numbers_on(header);
  if (!size) return std::unexpected(size.error());
  if (size->empty() || size->size() > 2) {
    return std::unexpected(wrong_amount(header, 2, size->size()));
  }
  const auto target = target_from_size(size->front(), size->back());
  if (!target) return std::unexpected(target.error());

  Grid grid(target->y + 1);
  while (grid.rows() <= target->x) {
    if (reader.done()) {
      return std::unexpected(Problem{.cause = "missing-rows",
                                     .line = header.number,
                                     .expected = target->x + 1,
                                     .found = grid.rows()});
    }
    const Line& line = reader.take();
    for (std::size_t at = 0; at < line.folded.size(); ++at) {
      if (const auto added = grid.add(line, at); !added) return std::unexpected(added.error());
    }
    if (const auto ended = grid.end_row(line); !ended) return std::unexpected(ended.error());
  }
  return grid.finish();
}

/// Reads one character of an array such as [[0,1],[0,0]], `depth` brackets deep.
Parsed<void> read_array_character(Grid& grid, const Line& line, std::size_t at, int& depth) {
  const char c = line.folded[at];
  const bool opens = c == '[' && (depth == 1 || (depth == 0 && grid.rows() == 0));
  const bool closes = c == ']' && (depth == 2 || (depth == 1 && grid.rows() > 0));
  if (opens || closes) {
    depth += opens ? 1 : -1;
    return closes && depth == 1 ? grid.end_row(line) : Parsed<void>{};
  }
  if (c == '[' || c == ']' || (depth != 2 && !is_separator(c))) {
    return std::unexpected(line.problem("brackets"));
  }
  // Between commas "10" and "0.1" are numbers, not several cells.
  if (!is_separator(c) && at > 0 && is_digit(line.folded[at - 1])) {
    return std::unexpected(line.problem("not-a-cell", at - 1, at + 1));
  }
  return grid.add(line, at);
}

Parsed<Board> read_array(Reader& reader) {
  const Line& first = reader.peek();
  Grid grid(std::nullopt);
  int depth = 0;
  do {
    if (reader.done()) return std::unexpected(first.problem("brackets"));
    const Line& line = reader.take();
    for (std::size_t at = 0; at < line.folded.size(); ++at) {
      const auto read = read_array_character(grid, line, at, depth);
      if (!read) return std::unexpected(read.error());
    }
  } while (depth > 0);

  Board board = grid.finish();
  if (board.target.y > largest_side) {
    return std::unexpected(Problem{.cause = "row-length",
                                   .line = first.number,
                                   .expected = largest_side + 1,
                                   .found = board.target.y + 1});
  }
  return board;
}

}  // namespace

Parsed<Board> read_grid_case(Reader& reader) {
  return reader.peek().folded.contains('[') ? read_array(reader) : read_sized(reader);
}

}  // namespace guohezu
