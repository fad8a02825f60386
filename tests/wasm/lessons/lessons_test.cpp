#include "lessons/lessons.hpp"

#include "lessons/plain_runs.hpp"

namespace guohezu {
namespace {

template <Lesson Method>
State state_at(const Board& board, const Natural& step) {
  const auto frame = Method::frame(pawn_on(board), step);
  State state{std::string(frame.event.name()), frame.cell};
  if constexpr (requires { frame.path; }) state.path = frame.path;
  if constexpr (requires { frame.found; }) state.found = frame.found.low_bits();
  if constexpr (requires { frame.queue; }) state.queue = frame.queue.low_bits();
  if constexpr (requires { frame.plain; }) state.plain = frame.plain.low_bits();
  for (const Cell cell : cells_up_to(board.target)) {
    if (const auto& value = frame.values.at(cell)) state.values[cell] = value->low_bits();
  }
  if constexpr (requires { frame.above; }) {
    if (frame.event.name() != "start-blocked" && frame.event.name() != "no-path") {
      EXPECT_EQ(frame.above, paths_to(board, frame.cell.above())) << board;
      EXPECT_EQ(frame.left, paths_to(board, frame.cell.left())) << board;
    }
  }
  if constexpr (requires { frame.sources; }) {
    for (const auto& source : frame.sources) {
      EXPECT_EQ(source.cell, source.move == 0 ? frame.cell.above() : frame.cell.left()) << board;
      EXPECT_EQ(source.value, paths_to(board, source.cell)) << board;
    }
  }
  return state;
}

template <Lesson Method>
void expect_every_frame_matches(States (*plain_run)(const Board&), bool needs_start) {
  Random random(10);
  for (int round = 0; round < 150; ++round) {
    const Board board = random_board(random, 5, 1, 3);
    const States states = needs_start && !may_stand(board, start) ? States{{"start-blocked", start}}
                                                                  : plain_run(board);
    ASSERT_EQ(Method::steps(pawn_on(board)), states.size()) << board;
    for (std::size_t step = 0; step < states.size(); ++step) {
      ASSERT_EQ(state_at<Method>(board, step), states[step]) << board << " step " << step;
    }
  }
}

TEST(Lessons, enumerate_matches_a_plain_run) {
  expect_every_frame_matches<Enumerate>(plain_enumerate, true);
}
TEST(Lessons, dfs_matches_a_plain_run) { expect_every_frame_matches<Dfs>(plain_dfs, true); }
TEST(Lessons, bfs_matches_a_plain_run) { expect_every_frame_matches<Bfs>(plain_bfs, true); }
TEST(Lessons, memo_matches_a_plain_run) { expect_every_frame_matches<Memo>(plain_memo, true); }
TEST(Lessons, pull_matches_a_plain_run) { expect_every_frame_matches<Pull>(plain_pull, false); }
TEST(Lessons, push_matches_a_plain_run) { expect_every_frame_matches<Push>(plain_push, false); }
TEST(Lessons, padded_matches_a_plain_run) {
  expect_every_frame_matches<Padded>(plain_padded, false);
}
TEST(Lessons, rolling_matches_a_plain_run) {
  expect_every_frame_matches<Rolling>(plain_rolling, false);
}
TEST(Lessons, formula_matches_a_plain_run) {
  expect_every_frame_matches<Formula>(plain_formula, false);
}

TEST(Lessons, searches_take_the_known_number_of_calls) {
  EXPECT_EQ(Dfs::steps(pawn_on(judge_board(6, 6, 3, 3))), 61);
  EXPECT_EQ(Dfs::steps(pawn_on(judge_board(8, 6, 0, 4))), 5968);
  EXPECT_EQ(Dfs::steps(pawn_on(judge_board(20, 20, 4, 0))), 220'648'609'180);
}

TEST(Lessons, the_last_steps_of_a_free_40_by_40_search_are_exact) {
  const Board board{.target = {40, 40}};
  const Natural steps = Dfs::steps(pawn_on(board));
  const Natural paths = Natural::from_decimal("107507208733336176461620");
  ASSERT_EQ(steps.decimal(), "424784580848791721628839");
  // The last path runs along the top, and then down the right-hand side.
  for (int back = 0; back <= 40; ++back) {
    const auto frame = Dfs::frame(pawn_on(board), steps - 1 - static_cast<std::uint64_t>(back));
    EXPECT_EQ(frame.cell, (Cell{40 - back, 40}));
    EXPECT_EQ(frame.path[40], (Cell{0, 40}));
    EXPECT_EQ(frame.found, back == 0 ? paths : paths - 1);
  }
  EXPECT_EQ(Dfs::frame(pawn_on(board), steps - 42).cell, board.target);
  for (const std::uint64_t back : {0U, 1U, 1000U}) {
    const auto frame = Bfs::frame(pawn_on(board), steps - 1 - back);
    EXPECT_EQ(frame.queue, back);
    EXPECT_EQ(frame.bytes, 8 * back);
    EXPECT_EQ(frame.found, paths - back);
  }
}

TEST(Lessons, the_formula_says_how_much_plain_subtraction_takes_twice) {
  // Both walls are on the diagonal: 20 - 12 - 12 would be negative, and 8 paths meet both.
  const auto frame = Formula::frame(pawn_on({.target = {3, 3}, .walls = {{1, 1}, {2, 2}}}), 2);
  EXPECT_EQ(frame.all, 20);
  EXPECT_EQ(frame.plain, 24);
  EXPECT_EQ(frame.twice, 8);
  EXPECT_EQ(frame.safe, 4);
}

}  // namespace
}  // namespace guohezu
