#include <gtest/gtest.h>

#include <climits>
#include <set>

#include "count/table.hpp"
#include "judge/search.hpp"
#include "problems/engine/instance.hpp"
#include "problems/engine/shuffle.hpp"
#include "problems/engine/text.hpp"
#include "problems/exams.hpp"

namespace guohezu::problems {
namespace {

using Lines = std::vector<std::string>;
using Path = std::vector<Cell>;

/// Every path that has no move left, by trying every move. It shares no code with the tables.
void add_paths(std::vector<Path>& paths, const Rules& rules, const Case& one, Path path) {
  const Cell cell = path.back();
  if (!cell.within(one.corner) || !is_free(rules, one, cell)) return;
  if (rules.shape == "triangle" ? cell.x == one.corner.x : cell == one.corner) {
    paths.push_back(path);
  }
  for (const Cell move : rules.transition.moves) {
    path.push_back(cell + move);
    add_paths(paths, rules, one, path);
    path.pop_back();
  }
}

std::vector<Path> paths_from(Cell cell, const Rules& rules, const Case& one) {
  std::vector<Path> paths;
  add_paths(paths, rules, one, {cell});
  return paths;
}

int total_of(const Rules& rules, const Case& one, const Path& path) {
  int total = 0;
  for (const Cell cell : path) total += number_at(rules, one, cell);
  return total;
}

std::int64_t worth_of(const Rules& rules, const Case& one, const std::vector<Path>& paths) {
  if (rules.counts_paths())
    return std::ssize(paths) % (rules.transition.modulus > 0 ? rules.transition.modulus : INT_MAX);
  std::set<int> totals;
  for (const Path& path : paths) totals.insert(total_of(rules, one, path));
  return rules.transition.combine == "max" ? *totals.rbegin() : *totals.begin();
}

void for_each_trial(const std::function<void(const Exam&, const Case&)>& check) {
  for_each_exam([&](const Exam& exam) {
    for (const Input& input : trials(exam)) {
      SCOPED_TRACE(written(exam.rules, input));
      check(exam, input.back());
    }
  });
}

TEST(Recurrence, published_samples_give_their_published_answers) {
  const auto answers = [](const Exam& exam) { return answers_to(exam, sample_of(exam)); };
  EXPECT_EQ(answers(Pawn::exam), Lines{"6"});
  EXPECT_EQ(answers(Pawn15::exam), Lines{"6"});
  EXPECT_EQ(answers(Peanuts::exam), (Lines{"8", "16"}));
  EXPECT_EQ(answers(Toll::exam), Lines{"109"});
  EXPECT_EQ(answers(Triangle::exam), Lines{"30"});
  EXPECT_EQ(answers(Stairs::exam), Lines{"5"});
  EXPECT_EQ(answers(Grid::exam), Lines{"3"});
  EXPECT_EQ(answers(Maze::exam), Lines{"2"});
}

TEST(Recurrence, every_answer_agrees_with_trying_all_paths) {
  for_each_trial([](const Exam& exam, const Case& one) {
    const Rules& rules = exam.rules;
    const std::int64_t right = worth_of(rules, one, paths_from(start, rules, one));
    EXPECT_EQ(exam.answer(rules, one), std::to_string(right));
    for (const Direction direction : {Direction::from_start, Direction::onward}) {
      EXPECT_EQ(answer_in(true_table(rules, one, direction), rules, one, direction), right);
    }
  });
}

TEST(Recurrence, every_cell_agrees_with_trying_all_paths) {
  for_each_trial([](const Exam& exam, const Case& one) {
    const Rules& rules = exam.rules;
    if (cells_of(rules, one.corner).size() > 16) return;
    const Table before = true_table(rules, one, Direction::from_start);
    const Table after = true_table(rules, one, Direction::onward);
    for (const Cell cell : cells_of(rules, one.corner)) {
      EXPECT_EQ(after.at(cell), worth_of(rules, one, paths_from(cell, rules, one)));
      if (rules.shape == "triangle" || rules.ends_are_zero) continue;
      Case so_far = one;
      if (rules.has_numbered_cells()) so_far.numbers.clear();
      for (const Cell each : cells_up_to(so_far.corner = cell)) {
        if (rules.has_numbered_cells()) {
          so_far.numbers.push_back(static_cast<std::int16_t>(number_at(rules, one, each)));
        }
      }
      EXPECT_EQ(before.at(cell), worth_of(rules, so_far, paths_from(start, rules, so_far)));
    }
  });
}

TEST(Recurrence, the_best_walk_is_a_path_with_the_best_total) {
  for_each_trial([](const Exam& exam, const Case& one) {
    const Rules& rules = exam.rules;
    const Walk best = best_walk(rules, one);
    EXPECT_EQ(best.cells.empty(), rules.counts_paths());
    if (rules.counts_paths()) return;
    const std::vector<Path> paths = paths_from(start, rules, one);
    for (const Walk& walk : {best, greedy_walk(rules, one)}) {
      EXPECT_EQ(std::ranges::count(paths, walk.cells), 1);
      EXPECT_EQ(walk.total, total_of(rules, one, walk.cells));
    }
    EXPECT_EQ(best.total, worth_of(rules, one, paths));
  });
}

TEST(Recurrence, the_greedy_walk_loses_on_the_triangles_sample) {
  EXPECT_EQ(greedy_walk(Triangle::rules, sample_of(Triangle::exam)[0]).total, 7 + 8 + 1 + 7 + 5);
}

TEST(Recurrence, the_pawns_table_is_the_plain_methods) {
  for (int place = 0; place < 200; ++place) {
    const Case one = judge::searched_input(Pawn::exam, place)[0];
    const Table plain = count_table(board_of(one));
    const Table ours = Instance(Pawn::rules, board_of(one)).table();
    for (const Cell cell : cells_up_to(one.corner)) ASSERT_EQ(ours.at(cell), plain.at(cell));
  }
}

TEST(Recurrence, stairs_outgrow_64_bits) {
  EXPECT_EQ(answer_by_table(Stairs::rules, {{0, 99}}), "354224848179261915075");  // F(100).
  EXPECT_EQ(answer_by_table(Stairs::rules, {{0, 5000}}).size(), 1045U);
}

TEST(Recurrence, a_free_grid_gives_a_binomial_by_its_modulus) {
  // C(38, 19) = 35,345,263,800.
  EXPECT_EQ(answer_by_table(Grid::rules, {{19, 19}, std::vector<std::int16_t>(400)}), "345263555");
}

TEST(Cases, a_change_stays_within_the_limits) {
  const Case sample = sample_of(Triangle::exam)[0];
  const Rules& rules = Triangle::rules;
  EXPECT_EQ(answer_by_table(rules, with_number(rules, sample, {2, 2}, 100).value_or(sample)),
            "125");
  EXPECT_FALSE(with_number(rules, sample, {2, 2}, 101));
  EXPECT_FALSE(with_number(rules, sample, {2, 2}, 65536));
  EXPECT_FALSE(with_number(rules, sample, {2, 3}, 1));
  EXPECT_FALSE(with_number(Maze::rules, sample_of(Maze::exam)[0], start, 1));
  EXPECT_FALSE(is_valid(rules, {{4, 3}, sample.numbers}));
  EXPECT_FALSE(is_valid(rules, {{5, 5}, sample.numbers}));
  EXPECT_FALSE(is_valid(Stairs::rules, {{1, 4}}));
}

TEST(Cases, resizing_keeps_the_numbers_that_are_left) {
  for_each_exam([](const Exam& exam) {
    const Rules& rules = exam.rules;
    const Case sample = sample_of(exam)[0];
    EXPECT_EQ(resized(rules, resized(rules, sample, {9, 12}), size_of(rules, sample.corner)),
              sample);
    const Case least = resized(rules, sample, {-1, 0});
    EXPECT_TRUE(is_valid(rules, least));
    EXPECT_EQ(longest_side(rules, {least}), rules.sides.low);
    EXPECT_EQ(longest_side(rules, {resized(rules, sample, {9999, 2})}), rules.sides.high);
  });
}

TEST(Cases, a_shuffled_case_is_valid_and_worth_solving) {
  for_each_exam([](const Exam& exam) {
    const Rules& rules = exam.rules;
    for (std::uint32_t seed = 0; seed < 20; ++seed) {
      const Case one = shuffled(rules, corner_of(rules, {4, 5}), seed);
      ASSERT_TRUE(is_valid(rules, one));
      EXPECT_NE(answer_by_table(rules, one), std::to_string(greedy_walk(rules, one).total));
    }
  });
}

TEST(Instance, a_cells_working_has_its_sources_in_the_order_of_the_moves) {
  const Case sample = sample_of(Triangle::exam)[0];
  const Instance instance(Triangle::rules, {.target = sample.corner}, sample.numbers);
  const Working working = instance.working(instance.table(), {2, 1});
  ASSERT_EQ(working.sources.size(), 2U);
  EXPECT_EQ(working.sources[0].value.decimal(), "15");
  EXPECT_EQ(working.sources[1].value.decimal(), "10");
  EXPECT_EQ(working.value.decimal(), "16");
}

}  // namespace
}  // namespace guohezu::problems
