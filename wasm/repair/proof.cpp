#include "repair/proof.hpp"

#include "judge/search.hpp"

namespace guohezu::repair {
namespace {

using judge::TestCase;

constexpr int most_searched = 1500;
constexpr int most_searched_cells = 450;
/// A program that is slow on every input gets fewer of the many, and only one fill.
constexpr double most_operations_a_stage = 1e9;

/// From the name of the array on. The library's containers tell only the line.
std::string text_at(const std::string& text, judge::Stray stray) {
  std::size_t begin = 0;
  for (int line = 1; line < stray.line && begin < text.size(); ++line)
    begin = std::min(text.find('\n', begin), text.size() - 1) + 1;
  const std::string line = text.substr(begin, text.find('\n', begin) - begin);
  const std::string rest =
      line.substr(std::min(static_cast<std::size_t>(std::max(stray.column - 1, 0)), line.size()));
  const std::size_t name_end = rest.find_first_of("[ (");
  return name_end != std::string::npos && rest[name_end] == '[' ? rest : "";
}

}  // namespace

Tests::Tests(const problems::Exam& problem) : exam(problem), probe(exam, exam.probes(exam)[0]) {
  for (const problems::Input& input : judge::small_inputs(exam)) small.emplace_back(exam, input);
  const judge::Search search = judge::search_of(exam);
  for (int place = 0; place < std::min(search.in_order + search.seeded, most_searched); ++place) {
    const problems::Input input = judge::searched_input(exam, place);
    if ((input[0].corner.x + 1) * (input[0].corner.y + 1) > most_searched_cells) break;
    if (!is_ruled_out(exam, input)) many.emplace_back(exam, input);
  }
  std::ranges::stable_sort(many, {}, &TestCase::cells);
  for (const problems::Input& input : exam.tests(exam, 1, false).inputs)
    scored.emplace_back(exam, input);
  scored.emplace_back(exam, exam.strain(exam));
  std::ranges::stable_sort(scored, {}, &TestCase::cells);

  const problems::Case board = exam.probes(exam)[0][0];
  for (const auto direction : {problems::Direction::from_start, problems::Direction::onward}) {
    const Table table = true_table(exam.rules, board, direction);
    for (const Cell cell : cells_of(exam.rules, board.corner)) {
      if (table.at(cell) > 0)
        probe_values[static_cast<std::size_t>(direction)].push_back(table.at(cell));
    }
  }
}

Failure run_test(const Build& build, const TestCase& test, const Conditions& conditions) {
  Failure run{&test, conditions.fill, build.run(test.input, conditions)};
  if (run.outcome.stray && !build.is_switched)
    run.stray_text = text_at(build.text, *run.outcome.stray);
  return run;
}

bool passes(const Failure& run) {
  return !run.outcome.stray && run.test->is_answered_by(run.outcome);
}

std::vector<Failure> Proof::small_failures(const Build& build) const {
  std::vector<Failure> failures;
  double spent = 0;
  for (int fill = 0; fill < fills && failures.empty() && spent < most_operations_a_stage; ++fill) {
    for (const TestCase& test : tests.small) {
      if (method && !method->can_do(test)) continue;
      const Failure run = run_test(build, test, {small_allowance, fill});
      spent += run.outcome.operations;
      if (!passes(run)) failures.push_back(run);
      if (!failures.empty() &&
          (run.outcome.ending == "out-of-time" || spent > most_operations_a_stage))
        return failures;
    }
  }
  return failures;
}

std::optional<Failure> Proof::large_failure(const Build& build) const {
  double spent = 0;
  int fill = 0;
  const auto failure_on = [&](const TestCase& test) -> std::optional<Failure> {
    if (method && !method->can_do(test)) return std::nullopt;
    const Failure run = run_test(build, test, {.fill = fill});
    spent += run.outcome.operations;
    return passes(run) ? std::nullopt : std::optional(run);
  };
  for (const TestCase& test : tests.many) {
    if (spent > most_operations_a_stage) break;
    if (auto failure = failure_on(test)) return failure;
    fill = (fill + 1) % fills;
  }
  fill = 0;
  for (const TestCase& test : tests.scored) {
    if (auto failure = failure_on(test)) return failure;
  }
  return failure_on(shown);
}

}  // namespace guohezu::repair
