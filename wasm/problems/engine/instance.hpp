// A problem on one board, in exact numbers. The views and the lessons are written over this.
#pragma once

#include <string>
#include <vector>

#include "board/board.hpp"
#include "problems/engine/recurrence.hpp"

namespace guohezu::problems {

struct Source {
  int move = 0;  ///< Which of the transition's two.
  Cell cell;
  Natural value{};
};

/// How one cell gets its value.
struct Working {
  Cell cell;
  bool is_free = true;
  int number = 0;                 ///< Its own.
  std::vector<Source> sources{};  ///< Those on the board. A blocked one holds 0.
  Natural value{};
  std::string carries{};  ///< Of the column addition, where two counts are added exactly.

  void describe(auto figure) const {
    figure("isFree", is_free);
    figure("number", number);
    figure("sources", sources);
    figure("value", value);
    figure("carries", carries);
  }
};

class Instance {
 public:
  /// The board's horses and walls are what blocks. `numbers` are the cells' own, if they have any.
  Instance(const Rules& rules, Board board, std::vector<std::int16_t> numbers = {});

  const Rules& rules() const { return *rules_; }
  const Board& board() const { return board_; }
  Cell corner() const { return board_.target; }
  bool operator==(const Instance& other) const {
    return rules_ == other.rules_ && board_ == other.board_ && case_ == other.case_;
  }

  bool has(Cell cell) const { return has_cell(rules(), corner(), cell); }
  /// Whether a path may stand here. Off the board it may not.
  bool is_free(Cell cell) const { return has(cell) && is_free_.at(cell); }
  bool is_end(Cell cell) const { return rules().answer(cell, corner()); }
  /// What the cell adds to a path's total. It is 0 where paths are counted.
  int number(Cell cell) const;
  /// Where a path can go from here, in the order of the moves.
  std::vector<Cell> moves_from(Cell cell) const;

  Sources sources(Cell cell, Direction direction = Direction::from_start) const {
    return sources_of(rules(), case_, cell, direction);
  }
  std::vector<Cell> order(Direction direction = Direction::from_start) const {
    return filling_order(rules(), case_, direction);
  }

  /// Every cell's value, in O(cells) additions.
  Table<Natural> table(Direction direction = Direction::from_start) const;
  /// How many paths lead from the start to each cell, whatever the problem asks about them.
  Table<Natural> paths() const;

  /// These two take a table in the same direction.
  Natural answer(const Table<Natural>& f, Direction direction = Direction::from_start) const;
  Working working(const Table<Natural>& f, Cell cell,
                  Direction direction = Direction::from_start) const;

 private:
  const Rules* rules_;
  Board board_;
  Case case_;
  Table<bool> is_free_;
};

}  // namespace guohezu::problems

namespace guohezu {
using problems::Direction;
using problems::Instance;
using problems::Working;
}  // namespace guohezu
