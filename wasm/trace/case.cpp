#include "trace/case.hpp"

#include "judge/test_case.hpp"
#include "problems/engine/text.hpp"
#include "problems/pawn.hpp"

namespace guohezu::trace {
namespace {

using problems::Direction;
using problems::Exam;
using problems::horse_input;
using problems::Input;

bool has_horse(const problems::Rules& rules) { return rules.shape == "piece"; }

}  // namespace

Case::Case(const problems::Rules& problem, const Input& boards)
    : rules(&problem),
      board(boards.back()),
      target(board.corner),
      input(written(problem, boards)),
      from_start(true_table(problem, board, Direction::from_start)),
      onward(true_table(problem, board, Direction::onward)),
      answer(answer_in(from_start, problem, board, Direction::from_start)) {
  input.pop_back();
  if (has_horse(*rules)) horse = problems::horse_of(board);
  for (const problems::Case& each : boards) {
    output += (output.empty() ? "" : "\n") + answer_by_table(*rules, each);
    if (&each == &boards.back()) break;
    earlier_numbers += (rules->has_two_sides() ? 2 : 1) + static_cast<int>(each.numbers.size());
  }
  if (boards.size() > 1) ++earlier_numbers;
}

Stock::Stock(const Exam& exam)
    : open(exam.rules, exam.probes(exam).at(0)),
      barred(exam.rules, exam.probes(exam).at(1)),
      marked(has_horse(exam.rules) ? Case(exam.rules, horse_input({6, 9}, {3, 6})) : barred) {
  trials.emplace_back(exam.rules, problems::sample_of(exam));
  for (const Input& input : judge::small_inputs(exam)) trials.emplace_back(exam.rules, input);
}

}  // namespace guohezu::trace
