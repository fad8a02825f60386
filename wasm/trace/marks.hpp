// Finds where the learner marks the controlled cells.
#pragma once

#include <map>
#include <set>

#include "board/board.hpp"
#include "trace/layout.hpp"

namespace guohezu::trace {

struct Marks {
  Layout layout;
  /// The stores that mark a cell.
  std::set<const Site*> sites;
  /// What a marked element holds, and what another does.
  Value mark = 0;
  Value blank = 0;

  bool is_marking(const Run& run, const Event& event) const;
  /// Each marked cell of the board, with the event that marked it.
  std::map<Cell, int> in(const Run& run) const;
  /// The cells that are marked and free, or controlled and not marked.
  std::vector<Cell> wrong_in(const Run& run) const;
  /// What gives each of those the mark that it should have, when the marking is over.
  std::vector<Healing> healings(const Run& run) const;
};

/// Runs a probe whose horse has all its jumps on the board, and looks for the first few stores of
/// one value that have the horse's shape. Those into the skeleton's own array may have any shape.
std::optional<Marks> find_marks(const Lab& lab, const std::optional<Layout>& table,
                                bool is_from_skeleton);

}  // namespace guohezu::trace
