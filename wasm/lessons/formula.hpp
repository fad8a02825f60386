#pragma once

#include <span>

#include "count/table.hpp"
#include "lessons/lesson.hpp"
#include "numbers/multiply.hpp"

namespace guohezu {

/// Binomials and inclusion–exclusion. A step is a blocked cell in row order, and then B.
struct Formula {
  static constexpr std::string_view id = "formula";
  static constexpr bool stores_values = true;
  static constexpr auto events = names("first-hit", "hit", "target", "target-twice");

  struct Frame {
    Id<events> event;
    Cell cell;
    Values values{};  ///< First hits.
    Natural all{};    ///< Paths to `cell` if nothing were blocked...
    Natural safe{};   ///< ...and those that meet no blocked cell on the way.

    // One subtraction from `all` for each earlier cell: its first hits times the free ways on.
    std::vector<Cell> earlier{};
    std::vector<Natural> hits{};
    std::vector<Natural> onward{};

    Natural plain{};  ///< What plain subtraction would take...
    Natural twice{};  ///< ...and how much too much that is.

    const Natural& result() const { return safe; }
    void describe(auto figure) const {
      figure("all", all);
      figure("safe", safe);
      figure("earlier", earlier);
      figure("hits", hits);
      figure("onward", onward);
      figure("plain", plain);
      figure("twice", twice);
    }
  };

  static Natural steps(const Instance& instance) {
    return blocked_cells(instance.board()).size() + 1;
  }

  /// The numbers are read off two tables, which is quicker than redoing the earlier steps: a free
  /// board holds the binomials, and the first hits of a cell are the good paths next to it.
  static Frame frame(const Instance& instance, const Natural& step) {
    const Board& board = instance.board();
    const std::vector<Cell> blocked = blocked_cells(board);
    const Table<Natural> binomials = count_table({.target = board.target});
    const Table<Natural> counts = count_table(board);
    const auto first_hits = [&](Cell cell) {
      return cell == start ? 1 : counts.at(cell.above()) + counts.at(cell.left());
    };

    const std::size_t index = small_step(step);
    const bool is_last = index == blocked.size();
    const Cell cell = is_last ? board.target : blocked[index];
    Frame frame{.event = "hit",
                .cell = cell,
                .values = Values(board.target),
                .all = binomials.at(cell),
                .safe = is_last ? counts.at(cell) : first_hits(cell)};
    for (const Cell earlier : std::span(blocked).first(index)) {
      frame.values[earlier] = first_hits(earlier);
      if (!earlier.within(cell)) continue;
      frame.earlier.push_back(earlier);
      frame.hits.push_back(first_hits(earlier));
      frame.onward.push_back(binomials.at(cell - earlier));
      frame.plain += binomials.at(earlier) * frame.onward.back();
    }
    frame.twice = frame.plain - (frame.all - frame.safe);
    frame.values[cell] = frame.safe;
    if (frame.earlier.empty()) frame.event = "first-hit";
    if (is_last) {
      frame.event = frame.twice.is_zero() ? Id<events>("target") : Id<events>("target-twice");
    }
    return frame;
  }
};

}  // namespace guohezu
