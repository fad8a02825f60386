// An input with the output that a judge wants for it.
#pragma once

#include "judge/outcome.hpp"
#include "problems/engine/exam.hpp"

namespace guohezu::judge {

struct TestCase {
  TestCase(const problems::Exam& exam, const problems::Input& boards);

  /// Neither has its last line feed.
  std::string input;
  std::string output;
  /// The longest side of any of its boards.
  int size = 0;
  /// The work that it is for a table, and for a search that tries every path.
  int cells = 0;
  double paths = 0;

  bool is_answered_by(const Outcome& outcome) const {
    return outcome.ending == "normal" && trimmed(outcome.printed) == output;
  }
};

/// How many paths a board has if nothing blocks them, up to 10^18.
double open_paths(const problems::Rules& rules, Cell corner);

/// Up to a hundred inputs on which even plain recursion ends at once. None is ruled out.
std::vector<problems::Input> small_inputs(const problems::Exam& exam);

}  // namespace guohezu::judge
