#pragma once

#include <algorithm>
#include <limits>

#include "lessons/lesson.hpp"

namespace guohezu {

/// A search that remembers. A step is a call, and the returns that follow it. A cell is called at
/// most twice, so a frame is found by simply running the search.
struct Memo {
  static constexpr std::string_view id = "memo";
  static constexpr bool stores_values = true;
  static constexpr auto events = names("start-blocked", "first", "dead-end", "repeat", "arrive");

  struct Frame {
    Id<events> event;
    Cell cell;
    Values values{};  ///< About the way from each cell to the end, as far as they are known.
    std::vector<Cell> path{};
    Natural known{};               ///< What the call returns at once, if it does.
    bool finishes_caller = false;  ///< Whether the call before it then has its value too.

    const Natural& result() const { return known; }
    void describe(auto figure) const {
      figure("path", path);
      figure("known", known);
      figure("finishesCaller", finishes_caller);
    }
  };

  static Natural steps(const Instance& instance) {
    return std::max<std::size_t>(Run(instance, std::numeric_limits<std::size_t>::max()).calls, 1);
  }

  static Frame frame(const Instance& instance, const Natural& step) {
    return Run(instance, small_step(step)).frame;
  }

 private:
  /// A search that stops just before call number `last` + 1.
  class Run {
   public:
    Run(const Instance& instance, std::size_t last)
        : instance_(&instance), onward_(instance.table(Direction::onward)), last_(last) {
      frame.values = Values(instance.corner());
      if (instance.is_free(start)) visit(start);
    }

    Frame frame{.event = "start-blocked", .cell = start};
    std::size_t calls = 0;

   private:
    /// False once the search has stopped. It goes as deep as the longest path.
    bool visit(Cell cell) {
      if (calls > last_) return false;
      ++calls;
      std::optional<Natural>& known = frame.values[cell];
      const std::vector<Cell> moves = known ? std::vector<Cell>() : instance_->moves_from(cell);
      frame.event = moves.empty() ? Id<events>("dead-end") : Id<events>("first");
      if (known) frame.event = "repeat";
      if (instance_->is_end(cell)) frame.event = "arrive";
      stack_.push_back(cell);
      frame.cell = cell;
      frame.path = stack_;
      frame.known = moves.empty() ? onward_.at(cell) : 0;
      frame.finishes_caller = false;
      for (const Cell next : moves) {
        if (!visit(next)) return false;
      }
      frame.finishes_caller = !moves.empty();
      known = onward_.at(cell);
      stack_.pop_back();
      return true;
    }

    const Instance* instance_;
    Table<Natural> onward_;
    std::size_t last_;
    std::vector<Cell> stack_;
  };
};

}  // namespace guohezu
