#include "judge/choice.hpp"

#include <gtest/gtest.h>

#include "problems/exams.hpp"

namespace guohezu::judge {
namespace {

using namespace problems;

Input stairs(int steps) { return {{{0, steps}}}; }

TEST(Choice, quick_inputs_are_within_the_limits_and_hold_the_sample_and_the_ten_tests) {
  for_each_exam([](const Exam& exam) {
    const std::vector<Input> inputs = quick_inputs(exam, {});
    for (const Input& input : inputs) EXPECT_TRUE(is_allowed(exam.rules, input));
    EXPECT_GT(std::ranges::count(inputs, sample_of(exam)), 0);
    for (const Input& test : exam.tests(exam, 1, false).inputs) {
      EXPECT_GT(std::ranges::count(inputs, test), 0);
    }
  });
}

TEST(Choice, an_added_input_takes_its_place_by_size) {
  const std::vector<Input> inputs = quick_inputs(Stairs::exam, {stairs(33)});
  EXPECT_GT(std::ranges::count(inputs, stairs(33)), 0);
  EXPECT_TRUE(std::ranges::is_sorted(inputs, {}, [](const Input& in) { return in[0].corner; }));
}

TEST(Choice, large_boards_with_no_path_run_last) {
  const std::vector<Input> inputs = quick_inputs(Pawn::exam, {});
  const auto runs_early = [](const Input& in) { return !is_large_with_no_path(Pawn::exam, in); };
  EXPECT_TRUE(std::ranges::is_partitioned(inputs, runs_early));
  EXPECT_FALSE(runs_early(inputs.back()));
  EXPECT_EQ(inputs.front()[0].corner, (Cell{1, 1}));
}

TEST(Choice, the_few_inputs_start_with_the_sample_and_are_small) {
  for_each_exam([](const Exam& exam) {
    const std::vector<Input> inputs = few_inputs(exam);
    EXPECT_TRUE(inputs.front() == sample_of(exam));
    EXPECT_TRUE(inputs.size() == 7 || inputs.size() == 8);
    for (const Input& input : inputs) EXPECT_FALSE(is_large(exam.size(exam.rules, input)));
  });
}

TEST(Choice, a_failure_rules_out_large_inputs_and_a_slow_failure_all) {
  EXPECT_FALSE(is_large(largest_after("wrong-answer", "")));
  EXPECT_TRUE(is_large(largest_after("crash", "SIGSEGV") + 1));
  EXPECT_EQ(largest_after("timeout", ""), 0);
  EXPECT_EQ(largest_after("crash", "deep-recursion"), 0);
  EXPECT_TRUE(tries_ruled_out("") && tries_ruled_out("wrong-answer"));
  EXPECT_FALSE(tries_ruled_out("timeout"));
}

TEST(Choice, the_clearest_failure_is_the_smallest_that_shows_the_horse) {
  const std::vector<Result> failures{
      {horse_input({1, 1}, {4, 4})}, {horse_input({6, 6}, {3, 3})}, {horse_input({4, 5}, {3, 3})}};
  EXPECT_EQ(clearest(Pawn::exam, failures), 2U);
}

TEST(Choice, a_program_is_right_up_to_the_last_size_below_its_failures_that_was_not_luck) {
  std::vector<Result> results{{stairs(3)}, {stairs(9), "crash"}, {stairs(5)}, {stairs(12)}};
  EXPECT_EQ(right_up_to(Stairs::exam, results), 5);
  results[2].has_strayed = true;
  EXPECT_EQ(right_up_to(Stairs::exam, results), 3);
}

}  // namespace
}  // namespace guohezu::judge
