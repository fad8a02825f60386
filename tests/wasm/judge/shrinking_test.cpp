#include "judge/shrinking.hpp"

#include <gtest/gtest.h>

#include "problems/engine/text.hpp"
#include "problems/exams.hpp"

namespace guohezu::judge {
namespace {

using namespace problems;

using Fails = std::function<bool(const Input&)>;

bool always(const Input& /*input*/) { return true; }

Input shrunk(const Exam& exam, const std::vector<Result>& failures, const Fails& fails) {
  Shrinking shrinking = start_shrinking(exam, failures);
  while (!shrinking.next.empty()) {
    EXPECT_TRUE(is_allowed(exam.rules, shrinking.next));
    shrinking = shrink(exam, shrinking, fails(shrinking.next));
  }
  return shrinking.failed;
}

std::vector<Result> wrong_on_test(const Exam& exam, std::size_t at) {
  return {{exam.tests(exam, 1, false).inputs[at], "wrong-answer"}};
}

TEST(Shrinking, it_ends_at_the_least_input) {
  for_each_exam([](const Exam& exam) {
    const Input least = shrunk(exam, {{sample_of(exam), "wrong-answer"}}, always);
    EXPECT_EQ(least.size(), 1U);
    EXPECT_LE(longest_side(exam.rules, least), exam.rules.sides.low + (exam.rules_out ? 2 : 0));
    EXPECT_FALSE(is_ruled_out(exam, least));
  });
}

TEST(Shrinking, it_finds_the_size_at_which_a_program_starts_to_fail_in_few_runs) {
  for (const Exam* exam : {&Stairs::exam, &Triangle::exam}) {
    int runs = 0;
    const Fails past_100 = [&](const Input& input) {
      runs += is_large(longest_side(exam->rules, input)) ? 1 : 0;
      return longest_side(exam->rules, input) > 100;
    };
    EXPECT_EQ(longest_side(exam->rules, shrunk(*exam, wrong_on_test(*exam, 8), past_100)), 101);
    EXPECT_LT(runs, 30);
  }
}

TEST(Shrinking, it_drops_cases_and_lowers_numbers) {
  const Fails second_case = [](const Input& input) { return input.size() > 1; };
  const Input least = shrunk(Peanuts::exam, wrong_on_test(Peanuts::exam, 3), second_case);
  EXPECT_EQ(written(Peanuts::rules, least), "2\n1 1\n0\n1 1\n0\n");
}

TEST(Shrinking, it_keeps_the_first_verdict_and_leaves_a_time_out_alone) {
  const Input slow = horse_input({19, 19}, {1, 0});
  EXPECT_TRUE(shrunk(Pawn::exam, {{slow, "timeout"}, {sample_of(Pawn::exam), "crash"}}, always) ==
              slow);
  EXPECT_TRUE(shrunk(Pawn::exam, {}, always).empty());
}

TEST(Shrinking, a_horse_stays_on_the_board_and_a_ruled_out_input_stays_ruled_out) {
  for (const Input& input : quick_inputs(Pawn::exam, {})) {
    for (const Input& next : smaller(Pawn::exam, input)) {
      EXPECT_TRUE(hides_horse(input) || !hides_horse(next));
      EXPECT_EQ(is_ruled_out(Pawn::exam, next), is_ruled_out(Pawn::exam, input));
    }
  }
}

}  // namespace
}  // namespace guohezu::judge
