#include <gtest/gtest.h>

#include <map>
#include <set>

#include "mistakes/suspects.hpp"
#include "problems/exams.hpp"

namespace guohezu::problems {
namespace {

/// Whether a faulty program fails on an input.
using Fails = std::function<bool(const Rules&, const Input&)>;
using Values = Table<std::int64_t>;

Fails fails_by(const std::function<std::string(const Rules&, const Case&)>& answer) {
  return [=](const Rules& rules, const Input& input) {
    return std::ranges::any_of(
        input, [&](const Case& one) { return answer(rules, one) != answer_by_table(rules, one); });
  };
}

/// Fills `f`, which it does not clear, with `outside` for what is off the board. `kept` is what
/// its type makes of a value.
void fill(Values& f, const Rules& rules, const Case& one, std::int64_t outside,
          const std::function<std::int64_t(std::int64_t)>& kept = std::identity()) {
  for (const Cell cell : cells_of(rules, one.corner)) {
    const auto from = [&](Cell move) {
      return has_cell(rules, one.corner, cell - move) ? f[cell - move] : outside;
    };
    const std::int64_t best =
        combined(rules, from(rules.transition.moves[0]), from(rules.transition.moves[1]));
    const std::int64_t seed = rules.counts_paths() ? 1 : 0;
    f[cell] = kept((cell == start ? seed : best) + number_at(rules, one, cell));
  }
}

Fails filling_with(std::int64_t outside, const std::function<std::int64_t(std::int64_t)>& kept) {
  return fails_by([=](const Rules& rules, const Case& one) {
    Values f(one.corner);
    fill(f, rules, one, outside, kept);
    return std::to_string(answer_in(f, rules, one, Direction::from_start));
  });
}

template <class Type>
Fails kept_in() {
  return filling_with(0, [](std::int64_t value) { return static_cast<Type>(value); });
}

Fails greedy() {
  return fails_by([](const Rules& rules, const Case& one) {
    return std::to_string(greedy_walk(rules, one).total);
  });
}

Fails where(const std::function<bool(const Rules&, const Case&)>& holds) {
  return [=](const Rules& rules, const Input& input) {
    return std::ranges::any_of(input, [&](const Case& one) { return holds(rules, one); });
  };
}

Fails with_side(int side) {
  return where(
      [=](const Rules& rules, const Case& one) { return longest_side(rules, {one}) == side; });
}

/// A search that remembers only values above 0, or none, makes over 10^9 calls.
Fails searching(bool has_memo) {
  return where([=](const Rules& rules, const Case& one) {
    const Table value = true_table(rules, one, Direction::onward);
    Table<double> calls(one.corner);
    for (const Cell cell : filling_order(rules, one, Direction::onward)) {
      calls[cell] = 1;
      if (has_memo && value.at(cell) > 0 && cell != start) continue;
      for (const Cell next : sources_of(rules, one, cell, Direction::onward))
        calls[cell] += calls[next];
    }
    return calls[start] > 1e9;
  });
}

/// f[x][y] = max(f[x][y], …), on a table that the case before has left.
bool keeps_the_last_table(const Rules& rules, const Input& input) {
  Values f({rules.sides.high, rules.sides.high});
  return std::ranges::any_of(input, [&](const Case& one) {
    for (const Cell cell : cells_of(rules, one.corner)) {
      const std::int64_t best = std::max(f.at(cell.above()), f.at(cell.left()));
      f[cell] = std::max(f[cell], best + number_at(rules, one, cell));
    }
    return std::to_string(f[one.corner]) != answer_by_table(rules, one);
  });
}

void expect_caught(const Exam& exam, const std::map<std::string, Fails>& mistakes) {
  for (const std::uint32_t seed : {0U, 1U, 2U, 3U, UINT32_MAX}) {
    const std::vector<Input> tests = exam.tests(exam, seed, false).inputs;
    for (const auto& [name, fails] : mistakes) {
      const auto catches = [&](const Input& input) { return fails(exam.rules, input); };
      EXPECT_TRUE(std::ranges::any_of(tests, catches)) << name << ", seed " << seed;
    }
  }
}

TEST(Exam, the_model_is_right_when_it_has_no_fault) {
  for (const Exam* exam : {&Peanuts::exam, &Triangle::exam, &Stairs::exam, &Toll::exam}) {
    const Fails faultless =
        filling_with(exam->rules.transition.combine == "min" ? 99999 : 0, std::identity());
    for (const Input& input : trials(*exam)) EXPECT_FALSE(faultless(exam->rules, input));
  }
}

TEST(Exam, the_tests_of_peanuts_fail_its_usual_mistakes) {
  expect_caught(
      Peanuts::exam,
      {{"greedy", greedy()},
       {"short", kept_in<std::int16_t>()},
       {"table not cleared", keeps_the_last_table},
       {"no line break", [](const Rules&, const Input& input) { return input.size() > 1; }},
       {"R and C swapped",
        where([](auto&, const Case& one) { return one.corner.x != one.corner.y; })},
       {"arrays too small", with_side(100)},
       {"plain recursion", searching(false)},
       {"0 for unknown", searching(true)}});
}

TEST(Exam, the_tests_of_toll_fail_its_usual_mistakes) {
  const auto capped = [](std::int64_t value) { return std::min<std::int64_t>(value, 9999); };
  expect_caught(Toll::exam, {{"greedy", greedy()},
                             {"0 off the board", filling_with(0, std::identity())},
                             {"9999 for infinity", filling_with(9999, capped)},
                             {"a single cell", with_side(1)},
                             {"arrays too small", with_side(99)},
                             {"plain recursion", searching(false)}});
}

TEST(Exam, the_tests_of_triangle_fail_its_usual_mistakes) {
  const auto last_cell = [](const Rules& rules, const Case& one) {
    return std::to_string(true_table(rules, one, Direction::from_start)[one.corner]);
  };
  expect_caught(Triangle::exam, {{"greedy", greedy()},
                                 {"short", kept_in<std::int16_t>()},
                                 {"prints f[r][r]", fails_by(last_cell)},
                                 {"a single cell", with_side(1)},
                                 {"arrays too small", with_side(1000)},
                                 {"plain recursion", searching(false)},
                                 {"0 for unknown", searching(true)}});
}

TEST(Exam, the_tests_of_stairs_fail_its_usual_mistakes) {
  expect_caught(Stairs::exam, {{"int", kept_in<std::int32_t>()},
                               {"long long", kept_in<std::int64_t>()},
                               {"N = 1", with_side(1)},
                               {"N = 2", with_side(2)},
                               {"too few digits", with_side(5000)},
                               {"plain recursion", searching(false)}});
}

TEST(Exam, the_tests_of_grid_fail_its_usual_mistakes) {
  const auto reduced_at_the_end = [](const Rules& rules, const Case& one) {
    Rules wrapping = rules;
    wrapping.transition.modulus = 0;
    return std::to_string(true_table(wrapping, one, Direction::onward)[start] %
                          rules.transition.modulus);
  };
  const auto edges_of_one = [](const Rules& rules, const Case& one) {
    Values f(one.corner);
    for (const Cell cell : cells_of(rules, one.corner)) {
      if (!is_free(rules, one, cell)) continue;
      const bool is_edge = cell.x == 0 || cell.y == 0;
      f[cell] = is_edge ? 1 : combined(rules, f[cell.above()], f[cell.left()]);
    }
    return std::to_string(f[one.corner]);
  };
  expect_caught(Grid::exam, {{"modulus only at the end", fails_by(reduced_at_the_end)},
                             {"edges of 1", fails_by(edges_of_one)},
                             {"H and W swapped", where([](auto&, const Case& one) {
                                return one.corner.x != one.corner.y;
                              })},
                             {"arrays too small", with_side(1000)},
                             {"plain recursion", searching(false)},
                             {"0 for unknown", searching(true)}});
}

TEST(Exam, the_tests_of_pawn15_fail_the_catalogues_mistakes_that_matter_there) {
  std::map<std::string, Fails> mistakes;
  const std::vector<Input> small = trials(Pawn15::exam);
  for (const Suspect& single : single_suspects()) {
    const Fails fails = fails_by([model = model_with(single)](const Rules&, const Case& one) {
      return output(model, board_of(one));
    });
    if (std::ranges::any_of(small,
                            [&](const Input& input) { return fails(Pawn15::rules, input); })) {
      mistakes[single[0].id + std::to_string(single[0].variant)] = fails;
    }
  }
  EXPECT_GT(mistakes.size(), 15U);
  expect_caught(Pawn15::exam, mistakes);
}

TEST(Exam, ten_tests_reach_the_limit_and_follow_their_seed) {
  for (const Exam* exam : All::exams) {
    const std::vector<Input> tests = exam->tests(*exam, 7, false).inputs;
    ASSERT_EQ(tests.size(), 10U);
    for (const Input& input : tests) {
      EXPECT_TRUE(is_allowed(exam->rules, input) && !is_ruled_out(*exam, input));
    }
    EXPECT_EQ(longest_side(exam->rules, tests.back()), exam->rules.sides.high);
    EXPECT_TRUE(tests == exam->tests(*exam, 7, false).inputs);
    EXPECT_FALSE(tests == exam->tests(*exam, 8, false).inputs);
  }
}

TEST(Exam, on_a_probe_a_value_names_its_cell) {
  for (const Exam* exam : {&Peanuts::exam, &Toll::exam, &Triangle::exam}) {
    for (const Input& probe : exam->probes(*exam)) {
      const Case& one = probe.front();
      std::multiset<std::int64_t> all(one.numbers.begin(), one.numbers.end());
      for (const Direction direction : {Direction::from_start, Direction::onward}) {
        const Table table = true_table(exam->rules, one, direction);
        for (const Cell cell : cells_of(exam->rules, one.corner)) {
          if (!sources_of(exam->rules, one, cell, direction).empty()) all.insert(table.at(cell));
        }
      }
      const std::int64_t answer = std::stoll(answer_by_table(exam->rules, one));
      for (const std::int64_t value : all) EXPECT_EQ(all.count(value), value == answer ? 2U : 1U);
      EXPECT_GT(*all.begin(), 1);
    }
  }
}

TEST(Exam, the_tracers_inputs_are_allowed_and_fit_64_bits) {
  for_each_exam([](const Exam& exam) {
    std::vector<Input> inputs = trials(exam);
    EXPECT_GE(inputs.size(), exam.rules.shape == "row" ? 20U : 50U);
    const auto has_several = [](const Input& input) { return input.size() > 1; };
    EXPECT_EQ(std::ranges::any_of(inputs, has_several), exam.rules.most_cases > 1);
    for (const Input& probe : exam.probes(exam)) inputs.push_back(probe);
    inputs.push_back(exam.strain(exam));
    for (const Input& input : inputs) {
      ASSERT_TRUE(is_allowed(exam.rules, input) && !is_ruled_out(exam, input));
      EXPECT_EQ(std::to_string(true_table(exam.rules, input[0], Direction::onward)[start]),
                exam.answer(exam.rules, input[0]));
    }
  });
  for (const Exam* exam :
       {&Pawn::exam, &Peanuts::exam, &Toll::exam, &Triangle::exam, &Stairs::exam}) {
    EXPECT_TRUE(searching(false)(exam->rules, exam->strain(*exam)));
  }
}

}  // namespace
}  // namespace guohezu::problems
