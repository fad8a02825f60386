#include <set>

#include "boards.hpp"
#include "lessons/search.hpp"
#include "mistakes/diagnose.hpp"
#include "mistakes/inputs.hpp"
#include "mistakes/pack.hpp"

namespace guohezu {
namespace {

std::string name_of(const Suspect& suspect) {
  return suspect[0].id + (suspect.size() > 1 ? " + " + suspect[1].id : "");
}

/// Those that no judge input can show.
bool is_beyond_the_judge(const Fault& fault) {
  return fault.id == "int64" || fault == Fault{"double", 1};
}

TEST(Mistakes, models_print_what_real_programs_printed_and_are_explained) {
  struct Seen {
    Suspect faults;
    Board board;
    std::string printed;
  };
  const std::vector<Seen> seen{
      {{{"start-unchecked"}}, judge_board(4, 4, 1, 2), "2"},
      {{{"int32"}}, judge_board(20, 20, 4, 0), "642789722"},
      {{{"marker-printed"}}, judge_board(4, 4, 3, 2), "-1"},
      {{{"edge-ones"}}, judge_board(20, 20, 4, 0), "57050531010"},
      {{{"edge-ones"}}, judge_board(4, 5, 1, 4), "12"},
      {{{"target-unchecked"}}, judge_board(4, 4, 3, 2), "2"},
      {{{"bounds-swapped"}}, judge_board(8, 6, 0, 4), "0"},
      {{{"horse-ignored"}}, judge_board(6, 6, 3, 3), "924"},
      {{{"origin-overwritten"}}, judge_board(6, 6, 3, 3), "0"},
      {{{"row-wrap"}}, judge_board(2, 1, 2, 19), "2"},
      {{{"edge-ones"}, {"int32"}}, judge_board(20, 20, 4, 0), "1215956162"},
      {{{"double"}}, judge_board(20, 20, 4, 0), "5.64774e+10"},
      {{{"int64"}}, {.target = {34, 34}}, "-8440446672178526492"},
  };
  for (const auto& [faults, board, printed] : seen) {
    EXPECT_EQ(output(program_with(faults), board), printed) << name_of(faults);
    EXPECT_EQ(std::ranges::count(explain({{board, printed}}), faults), 1) << name_of(faults);
  }
}

TEST(Mistakes, a_right_output_or_an_unknown_one_has_no_explanation) {
  EXPECT_TRUE(explain({{judge_board(6, 6, 3, 3), "6"}}).empty());
  EXPECT_TRUE(explain({{judge_board(20, 20, 4, 0), "56477364571"}}).empty());
  EXPECT_TRUE(explain({{judge_board(6, 6, 3, 3), "six"}}).empty());
}

TEST(Mistakes, singles_come_first_then_the_commonest_and_no_pair_has_a_half_that_suffices) {
  for (int printed = 0; printed <= 40; ++printed) {
    const auto suspects = explain({{judge_board(6, 6, 3, 2), std::to_string(printed)}});
    std::set<std::string> singles;
    std::vector<std::pair<std::size_t, int>> ranks;
    for (const Suspect& suspect : suspects) {
      int seen = 0;
      for (const Fault& fault : suspect) seen += mistake_of(fault).seen;
      ranks.emplace_back(suspect.size(), -seen);
      if (suspect.size() == 1) singles.insert(suspect[0].id);
      EXPECT_TRUE(suspect.size() == 1 ||
                  !(singles.contains(suspect[0].id) || singles.contains(suspect[1].id)));
    }
    EXPECT_TRUE(std::ranges::is_sorted(ranks)) << printed;
  }
}

TEST(Mistakes, the_first_wrong_cell_is_where_the_mistake_acts) {
  EXPECT_EQ(first_wrong_cell(program_with({{"edge-ones"}}), judge_board(4, 5, 1, 4)), (Cell{0, 3}));
  EXPECT_EQ(first_wrong_cell(program_with({{"marker-printed"}}), judge_board(4, 4, 3, 2)),
            (Cell{4, 4}));
  EXPECT_EQ(first_wrong_cell(program_with({{"int32"}}), judge_board(6, 6, 3, 3)), std::nullopt);
}

TEST(Mistakes, every_model_runs_on_any_board) {
  Random random(12);
  std::vector<Board> boards{judge_board(0, 0, 0, 0),
                            judge_board(0, 3, largest_coordinate, largest_coordinate),
                            judge_board(3, 3, 0, largest_coordinate)};
  for (int i = 0; i < 12; ++i) boards.push_back(random_board(random, 25, 2, 3));
  for (const Board& board : boards) {
    for (const Suspect& suspect : single_suspects())
      EXPECT_FALSE(output(program_with(suspect), board).empty());
  }
}

/// Answers each question as the faulty program would.
Diagnosis interview(const Suspect& faults, std::vector<Observation>& observations) {
  Diagnosis diagnosis = diagnose(observations);
  while (diagnosis.next) {
    observations.push_back({*diagnosis.next, output(program_with(faults), *diagnosis.next)});
    diagnosis = diagnose(observations);
  }
  return diagnosis;
}

TEST(Mistakes, an_interview_names_each_single_mistake_in_a_few_questions) {
  for (const Suspect& suspect : single_suspects()) {
    if (is_beyond_the_judge(suspect[0])) continue;
    std::vector<Observation> observations;
    const Diagnosis diagnosis = interview(suspect, observations);
    ASSERT_FALSE(diagnosis.suspects.empty()) << name_of(suspect);
    EXPECT_EQ(diagnosis.suspects.front(), suspect) << name_of(suspect);
    // A program that only ever prints 0 leaves no fingerprint.
    EXPECT_EQ(diagnosis.status, suspect[0].id == "origin-overwritten" ? "likely" : "confirmed")
        << name_of(suspect);
    EXPECT_TRUE(diagnosis.example && first_wrong_cell(program_with(suspect), *diagnosis.example));
    const auto first_wrong = std::ranges::find_if_not(observations, is_right);
    EXPECT_LE(observations.end() - first_wrong, 3) << name_of(suspect);
    EXPECT_LE(observations.size(), 6U) << name_of(suspect);
  }
}

TEST(Mistakes, one_fit_is_never_a_confirmation_even_if_it_is_given_twice) {
  const Observation once{judge_board(20, 20, 4, 0), "57050531010"};
  EXPECT_EQ(diagnose({once}).status, "possible");
  EXPECT_EQ(diagnose({once, once}).status, "possible");
}

TEST(Mistakes, an_interview_finds_a_pair_and_clears_a_right_program) {
  std::vector<Observation> observations;
  EXPECT_EQ(name_of(interview({{"edge-ones"}, {"int32"}}, observations).suspects.at(0)),
            "edge-ones + int32");
  observations.clear();
  EXPECT_EQ(interview({}, observations).status, "right");
  EXPECT_LE(observations.size(), 5U);
}

void expect_a_good_pack(std::uint32_t seed, bool ruled_out) {
  const Pack pack = make_pack(seed, ruled_out);
  ASSERT_EQ(pack.tests.size(), 10U);
  EXPECT_EQ(pack.uncaught,
            ruled_out ? std::vector<std::string>{} : std::vector<std::string>{"start-unchecked"});
  EXPECT_EQ(std::ranges::any_of(pack.tests, is_ruled_out), ruled_out);
  EXPECT_EQ(std::ranges::count_if(
                pack.tests, [](const Board& b) { return !may_stand(b, b.target.x, b.target.y); }),
            1);
  EXPECT_GT(search_steps(pack.tests.back()), 10'000'000'000);
  for (const Board& board : pack.tests) {
    EXPECT_TRUE((board.target - Cell{1, 1}).within({19, 19}) && board.horses.at(0).within({20, 20}))
        << board;
  }

  std::vector<Suspect> programs = single_suspects();
  std::erase_if(programs, [&](const Suspect& s) {
    return is_beyond_the_judge(s[0]) || std::ranges::count(pack.uncaught, s[0].id) > 0;
  });
  programs.emplace_back();
  std::set<std::string> lists;
  for (const Suspect& faults : programs) {
    std::string list;
    for (const Board& board : pack.tests) list += output(program_with(faults), board) + "\n";
    lists.insert(list);
  }
  EXPECT_EQ(lists.size(), programs.size());
}

TEST(Pack, tells_every_mistake_apart_for_any_seed) {
  for (const std::uint32_t seed : {0U, 1U, 2U, 3U, 4U, 2002U, 4'294'967'295U}) {
    expect_a_good_pack(seed, false);
    expect_a_good_pack(seed, true);
  }
}

TEST(Pack, is_the_same_for_the_same_seed) {
  EXPECT_EQ(make_pack(7, false).tests, make_pack(7, false).tests);
  EXPECT_NE(make_pack(7, false).tests, make_pack(8, false).tests);
}

}  // namespace
}  // namespace guohezu
