// The inputs that a program is tried on, each with all that is true of it.
#pragma once

#include <optional>
#include <string>

#include "problems/engine/exam.hpp"
#include "trace/site_map.hpp"

namespace guohezu::trace {

/// One input. If it has several boards, all but `input` and `output` is about the last.
struct Case {
  Case(const problems::Rules& problem, const problems::Input& boards);

  const problems::Rules* rules;
  problems::Case board;
  Cell target;
  std::optional<Cell> horse;
  /// As a judge gives it and wants it, without the last line feed.
  std::string input;
  std::string output;
  /// How many numbers come before the last board.
  int earlier_numbers = 0;
  /// The value of each cell, from the start and onward to an end. They wrap at 64 bits.
  Table<Value> from_start;
  Table<Value> onward;
  Value answer;

  const Table<Value>& counts(bool is_onward) const { return is_onward ? onward : from_start; }
  bool has(Cell cell) const { return problems::has_cell(*rules, target, cell); }
  bool is_free(Cell cell) const { return has(cell) && problems::is_free(*rules, board, cell); }
  /// By a horse, or by a wall.
  bool is_controlled(Cell cell) const { return has(cell) && !is_free(cell); }
  /// Whether a run on it has too many steps to record.
  bool is_too_large() const {
    return input.size() > 6000 || (target.x + 1) * (target.y + 1) > 3000;
  }
};

struct Stock {
  explicit Stock(const problems::Exam& exam);

  /// To find a table by. With a horse, the first has no controlled cell.
  Case open;
  Case barred;
  /// To find the marks by: all of a horse's jumps are on the board.
  Case marked;
  /// The sample comes first, since a learner knows it.
  std::vector<Case> trials;
};

}  // namespace guohezu::trace
