// Any problem's inputs: read from text, or made for a judge.
#include "bindings/plain_problems.hpp"
#include "problems/engine/text.hpp"

using namespace guohezu;
using namespace guohezu::judge;
using namespace guohezu::problems;

namespace {

Solution solve(ProblemId id, const std::string& text) {
  auto input = read_input(rules_of(id), text);
  if (!input) return {.refusal = input.error()};
  Solution solution{.cases = std::move(*input)};
  solution.answers = answers_to(exam_of(id), solution.cases);
  return solution;
}

Test test_of(ProblemId id, const Input& input) {
  const Exam& exam = exam_of(id);
  Test test{.cases = input,
            .input = written(exam.rules, input),
            .size = exam.size(exam.rules, input),
            .is_ruled_out = is_ruled_out(exam, input)};
  test.is_large = is_large(test.size);
  for (const std::string& line : answers_to(exam, input)) test.output.append(line).push_back('\n');
  return test;
}

std::vector<Test> tests_of(ProblemId id, const std::vector<Input>& inputs) {
  std::vector<Test> tests;
  tests.reserve(inputs.size());
  for (const Input& input : inputs) tests.push_back(test_of(id, input));
  return tests;
}

TestSet ten_tests(ProblemId id, std::uint32_t seed, bool with_ruled_out) {
  const Exam& exam = exam_of(id);
  Tests tests = exam.tests(exam, seed, with_ruled_out);
  return {tests_of(id, tests.inputs), std::move(tests.uncaught)};
}

std::vector<Test> quick_tests(ProblemId id, const std::vector<Input>& more) {
  return tests_of(id, quick_inputs(exam_of(id), more));
}

std::vector<Test> few_tests(ProblemId id) { return tests_of(id, few_inputs(exam_of(id))); }

/// A function of an exam, as one of a problem's id.
template <auto Function, class... Arguments>
auto by_id(ProblemId id, Arguments... arguments) {
  return Function(exam_of(id), std::forward<Arguments>(arguments)...);
}

/// Those at `first`, `first + step` and so on, for a few kilobytes or to the end.
TestBatch searched(ProblemId id, int first, int step) {
  constexpr std::size_t enough_bytes = 4096;
  const Search all = search_of(exam_of(id));
  TestBatch batch;
  std::size_t bytes = 0;
  for (int place = first; place < all.in_order + all.seeded && bytes < enough_bytes;
       place += step) {
    Test test = test_of(id, searched_input(exam_of(id), place));
    bytes += test.input.size() + test.output.size();
    batch.inputs.push_back(std::move(test.input));
    batch.outputs.push_back(std::move(test.output));
    batch.ruled_out.push_back(test.is_ruled_out ? 1 : 0);
  }
  return batch;
}

}  // namespace

EMSCRIPTEN_BINDINGS(exams) {
  using namespace emscripten;

  register_type<Input>(R"(readonly import("./ids.ts").Case[])");
  register_type<std::vector<Input>>(R"(readonly (readonly import("./ids.ts").Case[])[])");
  register_type<Solution>(R"(import("./ids.ts").Solution)");
  register_type<Test>(R"(import("./ids.ts").Test)");
  register_type<TestSet>(R"(import("./ids.ts").TestSet)");
  register_type<std::vector<Test>>(R"(readonly import("./ids.ts").Test[])");
  register_type<TestBatch>(R"(import("./ids.ts").TestBatch)");
  register_type<Search>(R"(import("./ids.ts").Search)");
  register_type<std::vector<Result>>(R"(readonly import("./ids.ts").Result[])");
  register_type<Shrinking>(R"(import("./ids.ts").Shrinking)");

  function("solve(problem, text)", solve);
  function("testOf(problem, cases)", test_of);
  function("tests(problem, seed, withRuledOut)", ten_tests);
  function("quickTests(problem, more)", quick_tests);
  function("fewTests(problem)", few_tests);
  function("largestAfter(verdict, ending)", largest_after);
  function("triesRuledOut(verdict)", tries_ruled_out);
  function("clearest(problem, failures)", by_id<clearest, const std::vector<Result>&>);
  function("rightUpTo(problem, results)", by_id<right_up_to, const std::vector<Result>&>);
  function("startShrinking(problem, failures)", by_id<start_shrinking, const std::vector<Result>&>);
  function("shrink(problem, shrinking, hasFailedAlike)", by_id<shrink, Shrinking, bool>);
  function("search(problem)", by_id<search_of>);
  function("searched(problem, first, step)", searched);
}
