#include "count/count.hpp"

#include <array>
#include <cmath>
#include <set>

#include "boards.hpp"
#include "count/cluster.hpp"
#include "count/formula.hpp"
#include "count/paths.hpp"
#include "count/sweep.hpp"
#include "count/table.hpp"

namespace guohezu {
namespace {

Natural by_table(const Board& board) { return count_table(board).at(board.target); }

/// Every method that applies gives the table's count, exactly and modulo awkward numbers.
void expect_methods_agree(const Board& board) {
  const Natural expected = by_table(board);
  for (const Method* method : {&sweep, &formula, &cluster}) {
    Job job{board.target, blocked_cells(board)};
    if (std::isinf(method->seconds(job))) continue;
    ASSERT_EQ(method->count(job, {}), expected) << board;
    for (const std::uint32_t modulus :
         {1U, 2U, 360U, 1'000'000'007U, 4'294'967'291U, 4'294'967'295U}) {
      job.modulus = Modulus{modulus};
      ASSERT_EQ(method->count(job, {}), expected.remainder(modulus)) << board << " mod " << modulus;
    }
  }
}

TEST(Count, gives_the_published_answers) {
  EXPECT_EQ(plan(judge_board(6, 6, 3, 3)).count(), 6);
  EXPECT_EQ(plan(judge_board(8, 6, 0, 4)).count(), 1617);
  EXPECT_EQ(plan(judge_board(10, 10, 4, 4)).count(), 6802);
  EXPECT_EQ(plan(judge_board(14, 16, 7, 5)).count(), 39217645);
  EXPECT_EQ(plan(judge_board(19, 19, 1, 0)).count(), 2203961430);
  EXPECT_EQ(plan(judge_board(20, 20, 4, 0)).count(), 56477364570);
  EXPECT_EQ(
      plan({.target = {99999, 99999}, .walls = {{49999, 49999}}}, Modulus{1'000'000'007}).count(),
      123445622);
}

TEST(Count, controlled_start_or_target_has_no_paths) {
  for (const Cell horse : {Cell{1, 2}, Cell{0, 0}, Cell{3, 2}, Cell{4, 4}}) {
    EXPECT_EQ(plan({.target = {4, 4}, .horses = {horse}}).count(), 0);
  }
}

TEST(Count, a_horse_off_the_board_controls_what_it_reaches) {
  EXPECT_EQ(plan(judge_board(3, 3, 4, 0)).count(), 7);
  EXPECT_EQ(plan(judge_board(3, 3, 20, 20)).count(), 20);
  EXPECT_EQ(plan(judge_board(0, 5, 9, 9)).count(), 1);
  EXPECT_EQ(plan(judge_board(0, 0, 5, 5)).count(), 1);
  EXPECT_EQ(plan(judge_board(3, 3, largest_coordinate, largest_coordinate)).count(), 20);
}

// The oracle is one table of machine integers for each horse, sharing no code with the solver.
TEST(Count, all_176400_judge_inputs_match_an_independent_oracle) {
  int inputs = 0;
  int past_int = 0;
  for (const Cell horse : cells_up_to({20, 20})) {
    std::array<std::array<std::uint64_t, 22>, 22> oracle{};
    oracle[0][1] = 1;
    for (std::size_t n = 0; n <= 20; ++n) {
      for (std::size_t m = 0; m <= 20; ++m) {
        const Board board = judge_board(static_cast<int>(n), static_cast<int>(m), horse.x, horse.y);
        std::uint64_t& expected = oracle[n + 1][m + 1];
        if (may_stand(board, board.target.x, board.target.y))
          expected = oracle[n][m + 1] + oracle[n + 1][m];
        if (n == 0 || m == 0) continue;
        ASSERT_EQ(plan(board).count(), expected) << board;
        ++inputs;
        past_int += expected > 2147483647 ? 1 : 0;
      }
    }
  }
  EXPECT_EQ(inputs, 176'400);
  EXPECT_EQ(past_int, 7894);
}

TEST(Count, the_tables_and_the_kth_path_match_walking_every_path) {
  Random random(6);
  for (int round = 0; round < 400; ++round) {
    const Board board = random_board(random, 5, 1, 3);
    const auto paths = all_paths(board);
    const Table<Natural> counts = count_table(board);
    ASSERT_EQ(counts.at(board.target), paths.size()) << board;
    ASSERT_EQ(onward_table(board).at(start), paths.size()) << board;
    std::set<std::vector<Cell>> found;
    for (std::size_t k = 0; k < paths.size(); ++k) found.insert(path_at(counts, k));
    ASSERT_EQ(found, std::set(paths.begin(), paths.end())) << board;
  }
}

TEST(Count, methods_agree_with_horses_and_repeated_walls) {
  Random random(7);
  for (int round = 0; round < 300; ++round) expect_methods_agree(random_board(random, 12, 2, 6));
  for (int round = 0; round < 25; ++round) expect_methods_agree(random_board(random, 220, 2, 12));
}

TEST(Count, methods_agree_with_a_horse_anywhere_on_or_just_off_the_board) {
  for (const Cell target : {Cell{0, 0}, Cell{0, 7}, Cell{7, 1}, Cell{3, 3}, Cell{6, 8}}) {
    for (const Cell horse : cells_up_to(target + Cell{3, 3}))
      expect_methods_agree({.target = target, .horses = {horse}});
  }
  for (const int x : {0, 1, 3, 45, 88, 90, 91, 92}) {
    for (const int y : {0, 2, 3, 30, 67, 70, 71, 72})
      expect_methods_agree(judge_board(90, 70, x, y));
  }
}

TEST(Count, the_sweep_loses_no_carry_on_a_long_run) {
  const Job job{{1500, 900}, blocked_cells(judge_board(1500, 900, 700, 400))};
  EXPECT_EQ(sweep.count(job, {}), cluster.count(job, {}));
}

TEST(Count, the_plan_picks_the_method_that_suits_the_board) {
  Random random(8);
  const auto with_walls = [&](int side, int walls) {
    Board board{.target = {side, side}};
    for (int i = 0; i < walls; ++i)
      board.walls.push_back({random.between(1, side - 1), random.between(1, side - 1)});
    return board;
  };
  const Plan one_horse = plan(judge_board(largest_side, largest_side, 5000, 5000));
  const Plan crowded = plan(with_walls(2000, 40'000));
  const Plan sparse = plan(with_walls(100'000, 100));
  const Plan modular = plan(with_walls(100'000, 3000), Modulus{1'000'000'007});
  EXPECT_EQ(one_horse.method, &cluster);
  EXPECT_EQ(crowded.method, &sweep);
  EXPECT_EQ(sparse.method, &formula);
  EXPECT_EQ(modular.method, &formula);
  for (const Plan* promised : {&one_horse, &crowded, &sparse, &modular})
    EXPECT_LT(promised->seconds, 60);
  EXPECT_GT(plan(with_walls(100'000, 3000)).seconds, 60);

  // The dearest 100 cells: each can be reached from every one before it.
  Board chain{.target = {100'000, 100'000}};
  for (int i = 1; i <= 100; ++i) chain.walls.push_back({i * 990, i * 990});
  EXPECT_LT(plan(chain).seconds, 60);
}

TEST(Count, progress_only_moves_forward) {
  const Job job{{30'000, 30'000}, blocked_cells(judge_board(30'000, 30'000, 9, 9))};
  for (const auto& [method, chosen] : {std::pair{&formula, job},
                                       {&sweep, Job{{1500, 1500}, {}}},
                                       {&cluster, Job{{300'000, 300'000}, job.blocked}}}) {
    std::vector<double> heard;
    const Progress::Listener listener = [&](double fraction) { heard.push_back(fraction); };
    method->count(chosen, Progress(listener));
    ASSERT_GE(heard.size(), 3U);
    EXPECT_TRUE(std::ranges::is_sorted(heard));
    EXPECT_LE(heard.back(), 1.000001);
  }
}

}  // namespace
}  // namespace guohezu
