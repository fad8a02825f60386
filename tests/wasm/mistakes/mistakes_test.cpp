#include <map>
#include <set>

#include "boards.hpp"
#include "mistakes/diagnose.hpp"
#include "mistakes/inputs.hpp"
#include "mistakes/pack.hpp"

namespace guohezu {
namespace {

std::string name_of(const Suspect& suspect) {
  return suspect[0].id + (suspect.size() > 1 ? " + " + suspect[1].id : "");
}

/// `a > 0` and `b > 0` in a guard print just what edges of ones print.
std::string shown_as(const Fault& fault) {
  return fault.id == "guard-off-by-one" && fault.variant < 3 ? "edge-ones" : fault.id;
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
      {{{"edge-ones", 1}}, judge_board(19, 20, 3, 1), "9335045190"},
      {{{"edge-ones", 1}, {"int32"}}, judge_board(19, 20, 3, 1), "745110598"},
      {{{"guard-swapped", 1}}, judge_board(4, 1, 4, 3), "5"},
      {{{"row-wrap", 4}}, judge_board(1, 1, 0, 20), "0"},
      {{{"memo-forgets-zero", 0}}, judge_board(20, 20, 2, 2), "TLE"},
      {{{"memo-forgets-zero", 1}}, judge_board(20, 20, 18, 18), "TLE"},
      {{{"double"}}, judge_board(20, 20, 4, 0), "5.64774e+10"},
      {{{"int64"}}, {.target = {34, 34}}, "-8440446672178526492"},
      {{{"horse-ignored"}}, judge_board(50, 50, 3, 3), "100891344545564193334812497256"},
  };
  for (const auto& [faults, board, printed] : seen) {
    EXPECT_EQ(output(model_with(faults), board), printed) << name_of(faults);
    EXPECT_EQ(std::ranges::count(explain({{board, printed}}), faults), 1) << name_of(faults);
  }
}

TEST(Mistakes, only_the_forms_in_the_catalogue_are_known) {
  EXPECT_TRUE(is_known({"jump-missing", 7}));
  EXPECT_FALSE(is_known({"jump-missing", 8}));
  EXPECT_FALSE(is_known({"jump-missing", -1}));
  EXPECT_FALSE(is_known({"greedy"}));
}

/// Counts each call of a real recursion from `cell`, one `step` at a time, to `end`.
struct Recursing {
  const Board& board;
  Cell end;
  int step;
  bool has_memo;
  Table<int> f{board.target};
  int calls = 0;

  int paths(Cell cell) {
    if (!may_stand(board, cell.x, cell.y)) return 0;
    ++calls;
    if (cell == end) return 1;
    if (has_memo && f[cell] != 0) return f[cell];
    return f[cell] = paths(cell + Cell{step, 0}) + paths(cell + Cell{0, step});
  }
};

TEST(Mistakes, a_model_makes_as_many_calls_as_the_real_recursion) {
  Random random(5);
  for (int i = 0; i < 200; ++i) {
    const Board board = random_board(random, 7, 2, 2);
    const auto expect_calls = [&](const Fault& fault, Cell from, Recursing real) {
      real.paths(from);
      EXPECT_EQ(calls(model_with({fault}), board), real.calls) << fault.id << ' ' << board;
    };
    expect_calls({"plain-search"}, start, {board, board.target, 1, false});
    expect_calls({"memo-forgets-zero", 0}, board.target, {board, start, -1, true});
    expect_calls({"memo-forgets-zero", 1}, start, {board, board.target, 1, true});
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
  EXPECT_EQ(first_wrong_cell(model_with({{"edge-ones"}}), judge_board(4, 5, 1, 4)), (Cell{0, 3}));
  EXPECT_EQ(first_wrong_cell(model_with({{"marker-printed"}}), judge_board(4, 4, 3, 2)),
            (Cell{4, 4}));
  EXPECT_EQ(first_wrong_cell(model_with({{"int32"}}), judge_board(6, 6, 3, 3)), std::nullopt);
}

TEST(Mistakes, every_model_runs_on_any_board) {
  Random random(12);
  std::vector<Board> boards{judge_board(0, 0, 0, 0),
                            judge_board(0, 3, largest_coordinate, largest_coordinate),
                            judge_board(3, 3, 0, largest_coordinate)};
  for (int i = 0; i < 12; ++i) boards.push_back(random_board(random, 25, 2, 3));
  for (const Board& board : boards) {
    for (const Suspect& suspect : single_suspects())
      EXPECT_FALSE(output(model_with(suspect), board).empty());
  }
}

/// Answers each question as the faulty program would.
Diagnosis interview(const Suspect& faults, std::vector<Observation>& observations) {
  Diagnosis diagnosis = diagnose(observations);
  while (diagnosis.next) {
    observations.push_back({*diagnosis.next, output(model_with(faults), *diagnosis.next)});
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
    EXPECT_EQ(diagnosis.suspects.front()[0].id, shown_as(suspect[0]));
    EXPECT_EQ(std::ranges::count(diagnosis.suspects, suspect), 1) << name_of(suspect);
    // A program that only ever prints 0, or never ends, leaves no fingerprint.
    const bool is_slow = mistake_of(suspect[0]).part == Part::recursion;
    const bool is_vague = is_slow || suspect[0].id == "origin-overwritten";
    EXPECT_EQ(diagnosis.status, is_vague ? "likely" : "confirmed") << name_of(suspect);
    EXPECT_EQ(diagnosis.is_warning, suspect[0].id == "start-unchecked") << name_of(suspect);
    const Board example = diagnosis.example.value_or(Board{});
    EXPECT_NE(output(model_with(suspect), example), output({}, example)) << name_of(suspect);
    EXPECT_EQ(first_wrong_cell(model_with(suspect), example).has_value(), !is_slow);
    const auto first_wrong = std::ranges::find_if_not(observations, is_right);
    EXPECT_LE(observations.end() - first_wrong, 4) << name_of(suspect);
    EXPECT_LE(observations.size(), 10U) << name_of(suspect);
  }
}

TEST(Mistakes, an_interview_goes_on_after_a_ruled_out_input_fails) {
  std::vector<Observation> observations{{judge_board(4, 4, 1, 2), "2"}};
  const Diagnosis diagnosis =
      interview({{"start-unchecked"}, {"memo-forgets-zero", 1}}, observations);
  EXPECT_EQ(name_of(diagnosis.suspects.at(0)), "memo-forgets-zero");
  EXPECT_FALSE(diagnosis.is_warning);
}

TEST(Mistakes, a_program_that_ends_on_nothing_is_not_called_a_search) {
  std::vector<Observation> observations{{probes().front(), "TLE"}};
  observations.push_back({diagnose(observations).next.value_or(Board{}), "TLE"});
  EXPECT_EQ(diagnose(observations).status, "unknown");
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
  EXPECT_LE(observations.size(), 8U);
}

void expect_a_good_pack(std::uint32_t seed, bool ruled_out) {
  const Pack pack = make_pack(seed, {.has_ruled_out = ruled_out});
  ASSERT_EQ(pack.tests.size(), 10U);
  EXPECT_EQ(std::ranges::count(pack.uncaught, "start-unchecked"), ruled_out ? 0 : 1);
  for (const std::string& id : pack.uncaught)
    EXPECT_TRUE(id == "start-unchecked" || id == "memo-forgets-zero") << id;
  EXPECT_EQ(std::ranges::any_of(pack.tests, is_ruled_out), ruled_out);
  EXPECT_EQ(std::ranges::count_if(
                pack.tests, [](const Board& b) { return !may_stand(b, b.target.x, b.target.y); }),
            1);
  EXPECT_GT(calls(model_with({{"plain-search"}}), pack.tests.back()), 10'000'000'000);
  for (const Board& board : pack.tests) {
    EXPECT_TRUE((board.target - Cell{1, 1}).within({19, 19}) && board.horses.at(0).within({20, 20}))
        << board;
  }

  std::vector<Suspect> programs = single_suspects();
  std::erase_if(programs, [&](const Suspect& s) {
    return is_beyond_the_judge(s[0]) || std::ranges::count(pack.uncaught, s[0].id) > 0;
  });
  programs.emplace_back();
  std::map<std::string, std::set<std::string>> mistakes_by_outputs;
  for (const Suspect& faults : programs) {
    std::string list;
    for (const Board& board : pack.tests) list += output(model_with(faults), board) + "\n";
    mistakes_by_outputs[list].insert(faults.empty() ? "none" : shown_as(faults[0]));
  }
  for (const auto& [list, ids] : mistakes_by_outputs) EXPECT_EQ(ids.size(), 1U) << *ids.begin();
}

TEST(Pack, tells_every_mistake_apart_for_any_seed) {
  for (const std::uint32_t seed : {0U, 1U, 2U, 3U, 4U, 2002U, 4'294'967'295U}) {
    expect_a_good_pack(seed, false);
    expect_a_good_pack(seed, true);
  }
}

TEST(Pack, is_the_same_for_the_same_seed) {
  EXPECT_EQ(make_pack(7, {}).tests, make_pack(7, {}).tests);
  EXPECT_NE(make_pack(7, {}).tests, make_pack(8, {}).tests);
}

}  // namespace
}  // namespace guohezu
