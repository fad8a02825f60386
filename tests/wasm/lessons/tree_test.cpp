#include "lessons/tree.hpp"

#include <set>

#include "lessons/dfs.hpp"
#include "lessons/memo.hpp"
#include "lessons/plain_runs.hpp"

namespace guohezu {
namespace {

struct PlainCall {
  std::string_view kind;
  Cell cell;
  int parent;
  std::uint64_t step;
  std::uint64_t size;

  bool operator==(const PlainCall&) const = default;
};

/// Every call of a real search, and under each that recalls, those that it would have made.
std::vector<PlainCall> plain_tree(const Board& board, bool remembers) {
  std::vector<PlainCall> calls;
  std::set<Cell> known;
  std::uint64_t made = 0;
  const std::function<void(Cell, int, bool)> call = [&](Cell cell, int parent, bool is_saved) {
    const std::size_t place = calls.size();
    const std::uint64_t before = made;
    const bool recalls = known.contains(cell);
    if (is_saved) calls.push_back({"saved", cell, parent, made - 1, 0});
    if (!is_saved) calls.push_back({recalls ? "recalled" : "open", cell, parent, made++, 0});
    for (const Cell next : {cell.below(), cell.right()}) {
      if (may_stand(board, next)) call(next, static_cast<int>(place), is_saved || recalls);
    }
    if (remembers && cell != board.target) known.insert(cell);
    calls[place].size = made - before;
  };
  if (may_stand(board, start)) call(start, -1, false);
  return calls;
}

/// Keeps the calls on the way to `step`, and those that they make.
std::vector<PlainCall> folded(const std::vector<PlainCall>& whole, std::uint64_t step) {
  std::vector<PlainCall> calls;
  std::map<int, int> opened{{-1, -1}};
  int place = -1;
  for (PlainCall call : whole) {
    ++place;
    if (call.kind == "saved" || !opened.contains(call.parent)) continue;
    call.parent = opened[call.parent];
    if (call.step <= step && step < call.step + call.size) {
      opened[place] = static_cast<int>(calls.size());
    } else if (call.size > 1) {
      call.kind = "folded";
    }
    calls.push_back(call);
  }
  return calls;
}

std::vector<PlainCall> plainly(const Board& board, const CallTree& tree) {
  std::vector<PlainCall> calls;
  for (const Call& call : tree.calls) {
    EXPECT_EQ(call.repeats, paths_to(board, call.cell) > 1) << board;
    calls.push_back(
        {call.kind.name(), call.cell, call.parent, call.step.low_bits(), call.size.low_bits()});
  }
  return calls;
}

void expect_every_tree_matches(bool remembers) {
  Random random(12);
  std::set<bool> sizes_seen;
  for (int round = 0; round < 120; ++round) {
    const Board board = random_board(random, 5, 1, 2);
    const std::vector<PlainCall> whole = plain_tree(board, remembers);
    for (std::uint64_t step = 0; step < (whole.empty() ? 1 : whole[0].size); ++step) {
      const CallTree tree = call_tree(pawn_on(board), remembers, step);
      sizes_seen.insert(tree.is_whole);
      ASSERT_EQ(tree.searched, whole.size()) << board;
      ASSERT_EQ(plainly(board, tree), tree.is_whole ? whole : folded(whole, step))
          << board << " step " << step;
    }
  }
  EXPECT_EQ(sizes_seen.size(), 2U);
}

TEST(CallTree, of_a_search_matches_a_plain_run) { expect_every_tree_matches(false); }
TEST(CallTree, of_a_memo_matches_a_plain_run) { expect_every_tree_matches(true); }

TEST(CallTree, of_the_sample_is_whole) {
  const CallTree tree = call_tree(pawn_on(judge_board(6, 6, 3, 3)), false, 0);
  EXPECT_TRUE(tree.is_whole);
  EXPECT_EQ(tree.calls.size(), 61U);
}

template <Lesson Method>
void expect_the_way_is_the_frames_path(const Board& board, bool remembers) {
  const Natural steps = Method::steps(pawn_on(board));
  Random random(13);
  for (const Natural& step : {Natural(0), random.below(steps), random.below(steps), steps - 1}) {
    const CallTree tree = call_tree(pawn_on(board), remembers, step);
    std::vector<Cell> way;
    Natural before;
    for (const Call& call : tree.calls) {
      if (call.step + call.size <= step) before += call.size;
      if (call.step <= step && step < call.step + call.size) way.push_back(call.cell);
    }
    EXPECT_EQ(way, Method::frame(pawn_on(board), step).path);
    EXPECT_EQ(before + (way.size() - 1), step);
    EXPECT_EQ(tree.calls[0].size, steps);
  }
}

TEST(CallTree, follows_any_step_of_the_largest_searches) {
  for (const Board& board : {judge_board(20, 20, 4, 0), Board{.target = {40, 40}}}) {
    expect_the_way_is_the_frames_path<Dfs>(board, false);
    expect_the_way_is_the_frames_path<Memo>(board, true);
  }
}

}  // namespace
}  // namespace guohezu
