// The switchboard, the search and the proof, with a made-up program in place of a compiler.
#include "repair/search.hpp"

#include <gtest/gtest.h>

#include <bitset>
#include <sstream>

#include "numbers/random.hpp"
#include "problems/pawn.hpp"

namespace guohezu::repair {
namespace {

const Tests& tests() {
  static const Tests kept(problems::Pawn::exam);
  return kept;
}

/// What may be wrong with the made-up program. The first two each spoil nearly every answer.
enum Fault : std::uint8_t { double_seed, wrong_output, own_cell_free, jump_left_out, fault_count };
using Faults = std::bitset<fault_count>;

/// The usual solution, with some faults.
judge::Outcome solve(Faults faults, const std::string& input, const Conditions& conditions) {
  Cell target, horse;
  std::istringstream(input) >> target.x >> target.y >> horse.x >> horse.y;
  Table<std::int64_t> f(target);
  if (conditions.values != nullptr) conditions.values->assign(page_bytes, 0);
  for (const Cell cell : cells_up_to(target)) {
    const Cell jump = cell - horse;
    const bool is_missed =
        (faults[own_cell_free] && jump == start) || (faults[jump_left_out] && jump == Cell{-1, -2});
    if (std::ranges::count(horse_reach, jump) > 0 && !is_missed) continue;
    f[cell] = cell == start ? 1 + int{faults[double_seed]} : f.at(cell.above()) + f.at(cell.left());
    if (conditions.values != nullptr)
      (*conditions.values)[static_cast<std::size_t>(f[cell] % page_bytes)] = 1;
  }
  return {std::to_string(f[target] * (faults[wrong_output] ? -1 : 1)), "normal", 1000};
}

/// A program with `faults`, and patches that each mend some and may bring in others.
struct Fake {
  Faults faults{};
  std::vector<Patch> patches{};
  std::vector<Faults> mended{};
  std::vector<Faults> added{};
  Compiler compiler{};
  Tree tree{std::string(40, ';'), {{"program"}}};

  void offer(int cost, Faults mends, Faults adds = {}, const std::string& text = "") {
    const int place = static_cast<int>(patches.size());
    const std::vector<Wrap> wraps{{{place, place + 1}, Wrap::replacement, text}};
    patches.push_back({{.edits = {{wraps, wraps}}, .cost = cost}, "wrong-number"});
    mended.push_back(mends);
    added.push_back(adds);
  }

  Faults faults_with(std::span<const int> switches) const {
    Faults left = faults, more;
    for (const int place : switches) {
      left &= ~mended[static_cast<std::size_t>(place)];
      more |= added[static_cast<std::size_t>(place)];
    }
    return left | more;
  }

  /// A text does not compile if it has the word "error".
  Build build(const std::string& text) const {
    const std::size_t error = text.find("error");
    Build made;
    if (error != std::string::npos) {
      made.error_lines = {static_cast<int>(std::ranges::count(text.substr(0, error), '\n')) + 1};
      return made;
    }
    made.run = [this](const std::string& input, const Conditions& conditions) {
      return solve(faults_with(conditions.switches), input, conditions);
    };
    return made;
  }

  Switchboard switchboard() {
    Choices offers;
    for (const Patch& patch : patches) offers.push_back({&patch, {patch.edits.data()}});
    Task<Switchboard> task = Switchboard::compile(compiler, tree, {}, offers);
    while (const Request* request = compiler.request()) compiler.answer(build(request->text));
    return task.await_resume();
  }

  /// The cost of the set that the search finds, which must leave no fault.
  std::optional<int> searched_cost(double budget = 1e10) {
    const Switchboard board = switchboard();
    std::vector<Trial> trials;
    for (const judge::TestCase& test : tests().small) trials.push_back({&test});
    const auto found =
        Search(board, tests(), trials, budget).find({}, [](const Patch&) { return true; });
    if (!found) return std::nullopt;
    std::vector<int> switches;
    for (const Choice& choice : *found)
      switches.push_back(static_cast<int>(choice.patch - patches.data()));
    EXPECT_EQ(faults_with(switches), Faults());
    return cost_of(*found);
  }

  /// The same, by trying every set.
  std::optional<int> least_cost() const {
    std::optional<int> least;
    for (unsigned set = 0; set < 1U << patches.size(); ++set) {
      std::vector<int> switches;
      int cost = 0;
      for (std::size_t place = 0; place < patches.size(); ++place) {
        if ((set >> place & 1U) == 0) continue;
        switches.push_back(static_cast<int>(place));
        cost += patches[place].cost;
      }
      if (faults_with(switches).none()) least = std::min(cost, least.value_or(cost));
    }
    return least;
  }
};

Faults only(int fault) { return Faults().set(static_cast<std::size_t>(fault)); }

/// A right program, whose outcome `spoil` may change.
Build spoilt(const std::function<void(judge::Outcome&, const Conditions&)>& spoil) {
  Build build;
  build.run = [spoil](const std::string& input, const Conditions& conditions) {
    judge::Outcome outcome = solve({}, input, conditions);
    spoil(outcome, conditions);
    return outcome;
  };
  return build;
}

TEST(Switchboard, offer_that_does_not_compile_is_left_out) {
  Fake fake;
  for (const char* text : {"a", "error", "b"}) fake.offer(common, {}, {}, text);
  const Switchboard board = fake.switchboard();
  ASSERT_EQ(board.offers().size(), 2U);
  EXPECT_EQ(board.offers()[0].patch, &fake.patches.front());
  EXPECT_EQ(board.offers()[1].patch, &fake.patches.back());
}

TEST(Switchboard, only_a_divisible_patch_gives_way_in_a_clash) {
  const Patch whole{{.edits = {respell({0, 2}, "a")}}, "wrong-number"};
  Patch pair{{.edits = {respell({1, 3}, "b"), respell({5, 6}, "c")}}, "wrong-number"};
  const Choice first{&whole, {&whole.edits.front()}};
  const Choice both{&pair, {&pair.edits.front(), &pair.edits.back()}};
  const Choice rest{&pair, {&pair.edits.back()}};
  EXPECT_FALSE(with({first}, both));
  pair.is_divisible = true;
  EXPECT_EQ(with({first}, both), (Choices{first, rest}));
  EXPECT_EQ(with({both}, first), (Choices{rest, first}));
}

TEST(Switchboard, pruning_drops_the_costlier_of_two_patches_that_do_the_same) {
  Fake fake;
  for (const int cost : {common, rare}) fake.offer(cost, {});
  const Choices both = fake.switchboard().offers();
  EXPECT_EQ(cost_of(pruned(both, [](const Choices& left) { return !left.empty(); })), common);
}

TEST(PatchSearch, cheapest_set_is_the_one_that_trying_every_set_finds) {
  Random random(1);
  int mendable = 0;
  for (int round = 0; round < 40; ++round) {
    const auto any_fault = [&] { return only(random.between(0, fault_count - 1)); };
    Fake fake{.faults = any_fault()};
    fake.faults |= any_fault();
    // The operators' patches come cheapest first.
    for (const int cost : {certain, common, common, likely, likely, unusual, unusual, rare}) {
      const Faults mends = any_fault();
      // Of sets that print the same only one is followed, so a patch's own harm must be new.
      const Faults harm = any_fault() & ~fake.faults;
      fake.offer(cost, mends, random.between(0, 3) == 0 ? harm : Faults());
    }
    EXPECT_EQ(fake.searched_cost(), fake.least_cost())
        << "faults " << fake.faults << ", mended " << testing::PrintToString(fake.mended)
        << ", added " << testing::PrintToString(fake.added);
    if (fake.least_cost()) ++mendable;
  }
  EXPECT_GT(mendable, 10);
}

TEST(PatchSearch, faults_that_hide_each_other_are_all_mended_if_the_budget_lasts) {
  Fake fake{.faults = Faults().set()};
  for (int fault = 0; fault < fault_count; ++fault) fake.offer(common, only(fault));
  EXPECT_EQ(fake.searched_cost(), fault_count * common);
  EXPECT_FALSE(fake.searched_cost(1e6));
}

TEST(Proof, right_program_passes) {
  const Proof proof{tests(), tests().probe};
  const Build build = spoilt([](judge::Outcome&, const Conditions&) {});
  EXPECT_TRUE(proof.small_failures(build).empty());
  EXPECT_FALSE(proof.large_failure(build));
}

TEST(Proof, program_that_needs_luck_with_an_unset_variable_fails) {
  const Proof proof{tests(), tests().probe};
  for (int fill = 0; fill < fills; ++fill) {
    const Build build = spoilt([=](judge::Outcome& outcome, const Conditions& conditions) {
      if (conditions.fill == fill) outcome.printed = "-1";
    });
    EXPECT_EQ(proof.small_failures(build).at(0).fill, fill);
  }
}

TEST(Proof, stray_index_fails_a_right_answer_and_is_quoted) {
  Build build = spoilt(
      [](judge::Outcome& outcome, const Conditions&) { outcome.stray = {.line = 2, .column = 5}; });
  build.text = "int f[3];\nx = f[i - 1];\n";
  const Proof proof{tests(), tests().probe};
  EXPECT_EQ(proof.small_failures(build).at(0).stray_text, "f[i - 1];");
}

TEST(Proof, small_inputs_stop_at_the_first_that_runs_out_of_time) {
  const Build build =
      spoilt([](judge::Outcome& outcome, const Conditions&) { outcome.ending = "out-of-time"; });
  EXPECT_EQ((Proof{tests(), tests().probe}.small_failures(build).size()), 1U);
}

TEST(Proof, failure_on_large_inputs_counts_only_if_the_method_can_do_them) {
  const Build build = spoilt([](judge::Outcome& outcome, const Conditions&) {
    if (outcome.printed.size() > 9) outcome.ending = "out-of-time";
  });
  Proof proof{tests(), tests().probe};
  EXPECT_TRUE(proof.small_failures(build).empty());
  EXPECT_TRUE(proof.large_failure(build));
  proof.method = {.kind = "plain-search", .largest_size = 20, .most_paths = 1e6};
  EXPECT_FALSE(proof.large_failure(build));
}

}  // namespace
}  // namespace guohezu::repair
