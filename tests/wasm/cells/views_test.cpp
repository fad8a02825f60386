#include "cells/views.hpp"

#include "boards.hpp"
#include "lessons/lessons.hpp"

namespace guohezu {
namespace {

CellValues counts(const Board& board, const Window& window, std::uint32_t modulus = 0) {
  return table_view(pawn_on(board), window, std::nullopt, modulus).cells;
}

TEST(Views, hold_only_the_window_and_text_only_on_request) {
  Window window{.first = {1, 1}, .last = {2, 3}};
  EXPECT_EQ(counts(judge_board(6, 6, 3, 3), window).text, "2 0 1 0 0 1 ");
  EXPECT_EQ(counts(judge_board(6, 6, 3, 3), window, 2).text, "0 0 1 0 0 1 ");
  window.with_text = false;
  const CellValues cells = counts(judge_board(6, 6, 3, 3), window);
  EXPECT_EQ(cells.text, "");
  ASSERT_EQ(cells.shades.size(), 6U);
  EXPECT_EQ(cells.shades[1], 1);
  EXPECT_GT(cells.shades[0], cells.shades[2]);
}

TEST(Views, shades_from_doubles_match_those_from_exact_counts) {
  Random random(13);
  for (int round = 0; round < 20; ++round) {
    const Board board = random_board(random, 60, 2, 9);
    ASSERT_EQ(counts(board, {start, board.target, false}).shades,
              counts(board, {start, board.target, true}).shades)
        << board;
  }
}

TEST(Views, mark_what_overflows_and_show_what_is_held) {
  const CellValues cells =
      counts(judge_board(20, 20, 4, 0), {{20, 20}, {20, 20}, true, NumberType::int32});
  EXPECT_EQ(cells.text, "642789722 ");
  EXPECT_EQ(cells.wrong[0], 1);
}

TEST(Views, a_lesson_leaves_unfilled_cells_empty) {
  EXPECT_EQ(lesson_view<Pull>(pawn_on({.target = {1, 1}}), {start, {1, 1}}, 1).first.cells.text,
            "1 1   ");
}

TEST(Views, a_step_past_the_end_is_the_last) {
  const auto [view, frame] =
      lesson_view<Dfs>(pawn_on(judge_board(6, 6, 3, 3)), {start, start}, 1000);
  EXPECT_EQ(view.index, 60);
  EXPECT_EQ(view.total, 61);
  EXPECT_EQ(frame.found, 6);
  EXPECT_EQ(path_view(pawn_on(judge_board(6, 6, 3, 3)), 1000, std::nullopt).index, 5);
}

TEST(Views, in_a_search_only_the_answer_overflows) {
  const Window window{{20, 20}, {20, 20}, true, NumberType::int32};
  const LessonView view =
      lesson_view<Dfs>(pawn_on(judge_board(20, 20, 4, 0)), window, UINT64_MAX).first;
  EXPECT_EQ(view.cells.text, "56477364570 ");
  EXPECT_EQ(view.overflow, "642789722");
}

TEST(Views, an_unknown_id_has_no_view) {
  EXPECT_FALSE(
      mistake_view(pawn_on({.target = {1, 1}}), {start, start}, std::nullopt, {{"greedy"}}));
  EXPECT_FALSE(with_lesson<int>("greedy", [](auto /*lesson*/) { return 1; }));
}

TEST(Views, kept_tables_follow_the_board_and_the_faults) {
  const Window window{{6, 6}, {6, 6}};
  const auto printed = [&](const Board& board, const Suspect& faults) {
    return mistake_view(pawn_on(board), window, std::nullopt, faults)
        .value_or(MistakeView{})
        .printed;
  };
  EXPECT_EQ(printed(judge_board(6, 6, 3, 3), {{"horse-ignored"}}), "924");
  EXPECT_EQ(printed(judge_board(6, 6, 3, 3), {}), "6");
  EXPECT_EQ(printed(judge_board(6, 6, 3, 2), {}), "17");
  EXPECT_EQ(counts(judge_board(6, 6, 3, 3), window).text, "6 ");
}

TEST(Views, a_rounded_share_says_so) {
  EXPECT_EQ(shares_view(pawn_on({.target = {2, 2}}), {start, {0, 2}}, std::nullopt).cells.text,
            "100% 50% ≈17% ");
  EXPECT_EQ(percentage(1, 1000), "<1%");
  EXPECT_EQ(percentage(999, 1000), ">99%");
  EXPECT_EQ(percentage(0, 0), "0");
}

TEST(Views, paths_through_a_cell_match_walking_every_path) {
  Random random(11);
  for (int round = 0; round < 60; ++round) {
    const Board board = random_board(random, 4, 1, 2);
    const auto paths = all_paths(board);
    for (const Cell cell : cells_up_to(board.target)) {
      const auto through = std::ranges::count_if(
          paths, [&](const auto& path) { return std::ranges::count(path, cell) > 0; });
      ASSERT_EQ(inspect(pawn_on(board), cell).through, static_cast<std::uint64_t>(through))
          << board;
    }
  }
}

}  // namespace
}  // namespace guohezu
