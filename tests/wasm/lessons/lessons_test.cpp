#include "lessons/lessons.hpp"

#include "lessons/plain_runs.hpp"

namespace guohezu {
namespace {

State state_of(const Frame& frame, const Board& board) {
  State state{frame.event,
              frame.cell,
              frame.path,
              {},
              frame.found.low_bits(),
              frame.queue.low_bits(),
              frame.plain.low_bits()};
  for (const Cell cell : cells_up_to(board.target)) {
    if (const auto& value = frame.values.at(cell)) state.values[cell] = value->low_bits();
  }
  return state;
}

void expect_every_frame_matches(const Lesson& lesson, States (*plain_run)(const Board&),
                                bool needs_start) {
  Random random(10);
  for (int round = 0; round < 150; ++round) {
    const Board board = random_board(random, 5, 1, 3);
    const States states = needs_start && !may_stand(board, start) ? States{{"start-blocked", start}}
                                                                  : plain_run(board);
    ASSERT_EQ(lesson.steps(board), states.size()) << board;
    for (std::size_t step = 0; step < states.size(); ++step) {
      ASSERT_EQ(state_of(frame_at(lesson, board, step), board), states[step])
          << board << " step " << step;
    }
    ASSERT_EQ(state_of(frame_at(lesson, board, states.size() + 7), board), states.back()) << board;
  }
}

TEST(Lessons, enumerate_matches_a_plain_run) {
  expect_every_frame_matches(enumerate, plain_enumerate, true);
}
TEST(Lessons, dfs_matches_a_plain_run) { expect_every_frame_matches(dfs, plain_dfs, true); }
TEST(Lessons, bfs_matches_a_plain_run) { expect_every_frame_matches(bfs, plain_bfs, true); }
TEST(Lessons, memo_matches_a_plain_run) { expect_every_frame_matches(memo, plain_memo, true); }
TEST(Lessons, pull_matches_a_plain_run) { expect_every_frame_matches(pull, plain_pull, false); }
TEST(Lessons, push_matches_a_plain_run) { expect_every_frame_matches(push, plain_push, false); }
TEST(Lessons, padded_matches_a_plain_run) {
  expect_every_frame_matches(padded, plain_padded, false);
}
TEST(Lessons, rolling_matches_a_plain_run) {
  expect_every_frame_matches(rolling, plain_rolling, false);
}
TEST(Lessons, formula_matches_a_plain_run) {
  expect_every_frame_matches(inclusion_exclusion, plain_formula, false);
}

TEST(Lessons, searches_take_the_known_number_of_calls) {
  EXPECT_EQ(dfs.steps(judge_board(6, 6, 3, 3)), 61);
  EXPECT_EQ(dfs.steps(judge_board(8, 6, 0, 4)), 5968);
  EXPECT_EQ(dfs.steps(judge_board(20, 20, 4, 0)), 220'648'609'180);
}

TEST(Lessons, the_last_steps_of_a_free_40_by_40_search_are_exact) {
  const Board board{.target = {40, 40}};
  const Natural steps = dfs.steps(board);
  const Natural paths = Natural::from_decimal("107507208733336176461620");
  ASSERT_EQ(steps.decimal(), "424784580848791721628839");
  // The last path runs along the top, and then down the right-hand side.
  for (int back = 0; back <= 40; ++back) {
    const Frame frame = frame_at(dfs, board, steps - 1 - static_cast<std::uint64_t>(back));
    EXPECT_EQ(frame.cell, (Cell{40 - back, 40}));
    EXPECT_EQ(frame.path[40], (Cell{0, 40}));
    EXPECT_EQ(frame.found, back == 0 ? paths : paths - 1);
  }
  EXPECT_EQ(frame_at(dfs, board, steps - 42).cell, board.target);
  for (const std::uint64_t back : {0U, 1U, 1000U}) {
    const Frame frame = frame_at(bfs, board, steps - 1 - back);
    EXPECT_EQ(frame.queue, back);
    EXPECT_EQ(frame.bytes, 8 * back);
    EXPECT_EQ(frame.found, paths - back);
  }
}

TEST(Lessons, the_formula_says_how_much_plain_subtraction_takes_twice) {
  // Both walls are on the diagonal: 20 - 12 - 12 would be negative, and 8 paths meet both.
  const Frame frame =
      frame_at(inclusion_exclusion, {.target = {3, 3}, .walls = {{1, 1}, {2, 2}}}, 2);
  EXPECT_EQ(frame.all, 20);
  EXPECT_EQ(frame.plain, 24);
  EXPECT_EQ(frame.twice, 8);
  EXPECT_EQ(frame.value, 4);
}

}  // namespace
}  // namespace guohezu
