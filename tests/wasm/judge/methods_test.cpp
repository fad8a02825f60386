#include "judge/methods.hpp"

#include <gtest/gtest.h>

#include <sstream>
#include <utility>

#include "problems/engine/text.hpp"
#include "problems/exams.hpp"

namespace guohezu::judge {
namespace {

using namespace problems;

/// A program that reads one board, and prints what `solve` gives for it.
Run program(const Exam& exam, const std::function<std::string(const Case&)>& solve) {
  return [&exam, solve](const std::string& text) {
    const Input input = read_input(exam.rules, text).value();
    Outcome outcome{.operations = 5000.0 + 40 * TestCase(exam, input).cells};
    for (const Case& one : input) outcome.printed += solve(one) + "\n";
    return outcome;
  };
}

Run right_program(const Exam& exam) {
  return program(exam, [&exam](const Case& one) { return exam.answer(exam.rules, one); });
}

/// The names of the methods that the program is found to have.
std::string methods_of(const Exam& exam, const Run& run) {
  std::string found;
  for (const auto has_method : {greedy, horse_ignored, plain_search, no_big_integers}) {
    if (const auto method = has_method(exam, run)) found += method->kind.name();
  }
  return found;
}

/// The calls that a search makes from this cell, if it tries every path on an open board.
double calls_from(const Rules& rules, Cell corner, Cell cell) {
  double calls = 1;
  if (!has_cell(rules, corner, cell)) return calls;
  for (const Cell move : rules.transition.moves) calls += calls_from(rules, corner, cell + move);
  return calls;
}

template <class Number>
Run stairs_in() {
  return program(Stairs::exam, [](const Case& one) {
    Number below = 0, ways = 1;
    for (int step = 0; step < one.corner.y; ++step) ways += std::exchange(below, ways);
    std::ostringstream out;
    // The sums are unsigned so that they may wrap, but learners print them with a sign.
    if constexpr (std::is_integral_v<Number>) {
      out << static_cast<std::make_signed_t<Number>>(ways);
    } else {
      out << ways;
    }
    return out.str();
  });
}

TEST(Methods, right_program_has_none_and_nor_has_one_that_is_merely_wrong) {
  for_each_exam([](const Exam& exam) {
    EXPECT_EQ(methods_of(exam, right_program(exam)), "");
    EXPECT_EQ(methods_of(exam, program(exam, [](const Case&) { return "0"; })), "");
    const auto one_too_many = [&](const Case& one) {
      return std::to_string(std::stoll(exam.answer(exam.rules, one).substr(0, 18)) + 1);
    };
    EXPECT_EQ(methods_of(exam, program(exam, one_too_many)), "");
  });
}

TEST(Methods, walk_to_the_larger_neighbour_is_greedy) {
  const Exam& exam = Triangle::exam;
  for (const int bias : {0, 1}) {
    const auto run = program(exam, [&](const Case& one) {
      const auto at = [&](int x, int y) { return number_at(exam.rules, one, {x, y}); };
      int total = at(0, 0);
      for (int x = 1, y = 0; x <= one.corner.x; ++x) {
        if (at(x, y + 1) + bias > at(x, y)) ++y;
        total += at(x, y);
      }
      return std::to_string(total);
    });
    ASSERT_EQ(methods_of(exam, run), "greedy");
    const std::string shown = greedy(exam, run).value_or(Method{}).input;
    EXPECT_NE(run(shown).printed, right_program(exam)(shown).printed);
  }
}

TEST(Methods, count_of_the_empty_board_ignores_the_horse) {
  const auto run = program(Pawn::exam, [](const Case& one) {
    std::int64_t paths = 1;
    for (int k = 1; k <= one.corner.y; ++k) paths = paths * (one.corner.x + k) / k;
    return std::to_string(paths);
  });
  ASSERT_EQ(methods_of(Pawn::exam, run), "horse-ignored");
  const std::string shown = horse_ignored(Pawn::exam, run).value_or(Method{}).input;
  EXPECT_NE(run(shown).printed, right_program(Pawn::exam)(shown).printed);
}

TEST(Methods, work_for_every_path_is_a_plain_search) {
  for_each_exam([](const Exam& exam) {
    const auto run = [&](const std::string& text) {
      Outcome outcome = right_program(exam)(text);
      const Cell corner = read_input(exam.rules, text).value()[0].corner;
      if (open_paths(exam.rules, corner) < 1e5)
        outcome.operations += 20 * calls_from(exam.rules, corner, start);
      return outcome;
    };
    const Method method = plain_search(exam, run).value_or(Method{});
    EXPECT_EQ(method.kind.name(), "plain-search");
    EXPECT_TRUE(method.can_do({exam, sample_of(exam)}));
    EXPECT_FALSE(method.can_do({exam, exam.strain(exam)}));
  });
}

TEST(Methods, slow_table_is_not_a_plain_search) {
  for_each_exam([](const Exam& exam) {
    EXPECT_FALSE(plain_search(exam, [&](const std::string& text) {
      Outcome outcome = right_program(exam)(text);
      outcome.operations *= 1e4;
      return outcome;
    }));
  });
}

TEST(Methods, built_in_type_is_good_up_to_the_last_answer_that_it_holds) {
  for (const auto& [run, largest] :
       {std::pair{stairs_in<std::uint32_t>(), 45}, std::pair{stairs_in<std::uint64_t>(), 91},
        std::pair{stairs_in<double>(), 29}}) {
    EXPECT_EQ(methods_of(Stairs::exam, run), "big-integers");
    const Method method = no_big_integers(Stairs::exam, run).value_or(Method{});
    EXPECT_EQ(method.largest_size, largest);
    EXPECT_EQ(method.input, std::to_string(largest + 1));
  }
}

TEST(Methods, big_integers_with_too_few_digits_are_not_a_built_in_type) {
  const auto last_digits = [](const Case& one) {
    const std::string answer = answer_by_table(Stairs::rules, one);
    return answer.substr(answer.size() - std::min<std::size_t>(answer.size(), 12));
  };
  EXPECT_EQ(methods_of(Stairs::exam, program(Stairs::exam, last_digits)), "");
}

}  // namespace
}  // namespace guohezu::judge
