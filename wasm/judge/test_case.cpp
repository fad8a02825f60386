#include "judge/test_case.hpp"

#include <algorithm>

#include "problems/engine/text.hpp"
#include "problems/pawn.hpp"

namespace guohezu::judge {
namespace {

using problems::Exam;
using problems::horse_input;
using problems::Input;

/// The horse is on every edge, in every corner and off the board.
std::vector<Input> small_horse_inputs(const Exam& exam) {
  std::vector<Input> inputs;
  for (const Cell target : {Cell{1, 2}, Cell{2, 1}, Cell{2, 3}, Cell{4, 3}}) {
    for (const Cell horse : cells_up_to(target + Cell{2, 2}))
      inputs.push_back(horse_input(target, horse));
  }
  for (const Cell horse : {Cell{3, 3}, Cell{4, 2}, Cell{2, 4}, Cell{12, 15}})
    inputs.push_back(horse_input({5, 6}, horse));
  for (const Cell target : {Cell{2, 3}, Cell{3, 2}}) inputs.push_back(horse_input(target, {9, 11}));
  // Long and thin, these reach the judge's limits at little cost.
  const int far = exam.rules.sides.high;
  inputs.insert(inputs.end(), {horse_input({far, 1}, {far, 3}), horse_input({1, far}, {3, far}),
                               horse_input({far, 2}, {far, far}), horse_input({2, far}, {far, 0})});
  std::erase_if(inputs, [&](const Input& input) { return is_ruled_out(exam, input); });
  return inputs;
}

}  // namespace

TestCase::TestCase(const Exam& exam, const Input& boards)
    : input(written(exam.rules, boards)), size(longest_side(exam.rules, boards)) {
  input.pop_back();
  for (const std::string& answer : answers_to(exam, boards))
    output += (output.empty() ? "" : "\n") + answer;
  for (const problems::Case& board : boards) {
    cells += (board.corner.x + 1) * (board.corner.y + 1);
    paths += open_paths(exam.rules, board.corner);
  }
}

double open_paths(const problems::Rules& rules, Cell corner) {
  constexpr double countless = 1e18;
  Table<double> paths(corner);
  paths[start] = 1;
  for (const Cell cell : cells_up_to(corner)) {
    for (const Cell move : rules.transition.moves) paths[cell] += paths.at(cell - move);
    if (paths[cell] > countless) return countless;
  }
  double all = paths[corner];
  for (int y = 0; rules.shape == "triangle" && y < corner.y; ++y) all += paths[{corner.x, y}];
  return all;
}

std::vector<Input> small_inputs(const Exam& exam) {
  return exam.rules.shape == "piece" ? small_horse_inputs(exam) : problems::trials(exam);
}

}  // namespace guohezu::judge
