#include <gtest/gtest.h>

#include "trace/progress.hpp"
#include "trace/replay.hpp"
#include "trace/usual.hpp"

namespace guohezu::trace {
namespace {

Case sample() { return horse_case(6, 6, 3, 3); }

Replay replayed(const Style& style, const Case& given) {
  return replay(Subject(Usual(style).lab), given);
}

std::string stages_done(const Style& style, bool is_accepted = false) {
  std::string done;
  for (const Milestone& each : find_progress(Subject(Usual(style).lab), is_accepted)) {
    if (each.is_done) done.append(done.empty() ? "" : " ").append(each.stage.name());
  }
  return done;
}

TEST(Recorder, right_program_passes_the_trials_and_a_wrong_one_does_not) {
  const Usual right({});
  for (const Case& trial : stock().trials) EXPECT_TRUE(right.lab.run(trial).is_right);
  EXPECT_FALSE(Usual({.columns_past_m = 0}).lab.run(sample()).is_right);
}

TEST(Recorder, printed_value_leads_back_to_the_store_that_set_it) {
  const Usual right({});
  const Case given = sample();
  const auto run = right.lab.run(given);
  const int store = run.origin(run.size() - 1, [](const Event& e) { return e.is("store"); });
  ASSERT_NE(store, none);
  EXPECT_EQ(run[store].line(), summing);
  EXPECT_EQ(run[store].index, (Cell{8, 8}));
  EXPECT_EQ(run[store].value, 6);
}

TEST(Recorder, padding_keeps_a_stray_store_from_the_next_row) {
  Simulated p;
  const Place f = p.variable(4);
  const Place stray = f(p.number(0), p.number(4));
  const Lab lab = p.lab({p.set(stray, p.number(7)), p.print(p.get(f(p.number(1), p.number(0)))),
                         p.print(p.get(stray))});
  EXPECT_EQ(lab.run(sample()).printed, "0\n7");
  EXPECT_EQ(lab.run(sample(), {.is_padded = false}).printed, "7\n7");
}

TEST(Recorder, recursive_call_leaves_the_operands_of_its_caller_as_they_were) {
  const SiteMap site_map{
      {{"enter", 1, {}, 0, 5}, {"compute", 2}, {"call", 2}, {"add", 2, {1, 1}}, {"leave", 3}},
      {{"f", true}}};
  const Case given = sample();
  const auto run =
      scripted(site_map, {{0, 0}, {1, 10}, {2, 0}, {0, 0}, {1, 99}, {4, 0}, {3, 20}}).run(given);
  EXPECT_EQ(run[run.events.back().first].value, 10);
  EXPECT_EQ(run.events.back().frame, 0);
}

TEST(Layout, table_and_marks_are_found_at_any_shift_and_either_way_round) {
  for (const Style& style : {Style{}, Style{.shift = 100}, Style{.is_transposed = true}}) {
    const Board board{{5, 7}, {{4, 2}}};
    const Case given = horse_case(5, 7, 4, 2);
    const Replay shown = replayed(style, given);
    EXPECT_EQ(shown.layout, (Layout{.variable = 0,
                                    .is_transposed = style.is_transposed,
                                    .shift = {style.shift, style.shift}}));
    EXPECT_EQ(shown.marks, blocked_cells(board));
    EXPECT_EQ(shown.writes.size(), 48 - blocked_cells(board).size());
    for (const Held& entry : shown.entries) EXPECT_EQ(entry.value, given.from_start.at(entry.cell));
    EXPECT_EQ(shown.first_wrong_write, none);
  }
}

TEST(Layout, program_without_sums_has_marks_and_no_table) {
  const Usual half({.last_line = seeding});
  const Subject subject(half.lab);
  EXPECT_FALSE(subject.layouts.fullest());
  EXPECT_TRUE(subject.marks);
}

TEST(Marks, missing_mark_is_found_and_healing_it_makes_the_run_right) {
  const Usual wrong({.marked_jumps = 8});
  const Marks marks = Subject(wrong.lab).marks.value_or(Marks{});
  const Case given = horse_case(1, 2, 1, 0);
  const auto run = wrong.lab.run(given);
  EXPECT_FALSE(run.is_right);
  EXPECT_EQ(marks.wrong_in(run), (std::vector<Cell>{{1, 0}}));
  EXPECT_TRUE(wrong.lab.rerun(run, marks.healings(run)).is_right);
}

TEST(Replay, a_write_knows_its_line_and_the_cells_that_it_read) {
  const Held last = replayed({}, sample()).writes.back();
  EXPECT_EQ(last.line, summing);
  EXPECT_EQ(last.reads, (std::vector<Cell>{{5, 6}, {6, 5}}));
}

TEST(Replay, unmarked_cell_is_the_first_wrong_write) {
  const Replay shown = replayed({.marked_jumps = 8}, horse_case(1, 2, 1, 0));
  EXPECT_EQ(shown.first_wrong_cell, (Cell{1, 0}));
  EXPECT_EQ(shown.writes.at(static_cast<std::size_t>(shown.first_wrong_write)).cell, (Cell{1, 0}));
}

TEST(Progress, each_part_of_the_program_finishes_its_stage) {
  EXPECT_EQ(stages_done({.last_line = 0}), "");
  EXPECT_EQ(stages_done({.last_line = reading}), "input");
  EXPECT_EQ(stages_done({.last_line = marking}), "input marks");
  EXPECT_EQ(stages_done({.last_line = seeding}), "input marks boundary");
  EXPECT_EQ(stages_done({.last_line = rows}), "input marks boundary row transition");
  EXPECT_EQ(stages_done({}), "input marks boundary row transition output");
  EXPECT_EQ(stages_done({}, true), "input marks boundary row transition output large");
}

TEST(Progress, wrong_marks_do_not_count_against_the_sums) {
  EXPECT_EQ(stages_done({.marked_jumps = 8}), "input boundary row transition");
}

}  // namespace
}  // namespace guohezu::trace
