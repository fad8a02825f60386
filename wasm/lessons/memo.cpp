// With a memory, a cell is called at most twice, so a frame is found by simply running the search.
#include <algorithm>
#include <limits>

#include "lessons/lessons.hpp"

namespace guohezu {
namespace {

/// A search that stops just before call number `last` + 1. The values of its frame are the paths
/// from each cell to B, as far as they are known.
class Run {
 public:
  Run(const Board& board, std::size_t last) : is_free_(free_cells(board)), last_(last) {
    if (!is_free_.at(start)) return;
    frame.values = Table<std::optional<Natural>>(board.target);
    visit(start);
  }

  Frame frame = start_blocked();
  std::size_t calls = 0;

 private:
  /// False once the search has stopped. At most n + m + 1 deep.
  bool visit(Cell cell) {
    if (calls > last_) return false;
    ++calls;
    std::optional<Natural>& known = frame.values[cell];
    const bool arrived = cell == is_free_.corner();
    if (arrived) known = 1;
    stack_.push_back(cell);
    frame.event = known ? "repeat" : "first";
    if (arrived) frame.event = "arrive";
    frame.cell = cell;
    frame.path = stack_;
    frame.value = known.value_or(0);
    if (!known) {
      Natural paths;
      for (const Cell next : {cell.below(), cell.right()}) {
        if (!is_free_.at(next)) continue;
        if (!visit(next)) return false;
        paths += frame.values[next].value_or(0);
      }
      known = paths;
    }
    stack_.pop_back();
    return true;
  }

  Table<bool> is_free_;
  std::size_t last_;
  std::vector<Cell> stack_;
};

Natural steps(const Board& board) {
  return std::max<std::size_t>(Run(board, std::numeric_limits<std::size_t>::max()).calls, 1);
}

Frame frame(const Board& board, const Natural& step) { return Run(board, small_step(step)).frame; }

}  // namespace

const Lesson memo{"memo", steps, frame};

}  // namespace guohezu
