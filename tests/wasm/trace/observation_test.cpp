#include "trace/observation.hpp"

#include <gtest/gtest.h>

#include "trace/usual.hpp"

namespace guohezu::trace {
namespace {

Case sample() { return horse_case(6, 6, 3, 3); }

/// What is seen of a program, which should be of this kind and on this line.
Observation expect_seen(const Lab& lab, const Case& given, std::string_view kind, int line) {
  const Observation seen = observe(Subject(lab), given, false).value_or(Observation{"huge-array"});
  EXPECT_EQ(seen.kind.name(), kind);
  EXPECT_EQ(seen.line, line);
  return seen;
}

/// main calls f(n) on line 9. f calls itself on line 3, and works something out on line 4.
SiteMap recursive_program() {
  return {{{"enter", 8, {}, 0, 2},
           {"call", 9},
           {"parameter", 1},
           {"enter", 1, {2}, 1, 7},
           {"call", 3},
           {"compute", 4},
           {"leave", 5}},
          {{"main", true}, {"f", true}}};
}
enum Step : std::uint8_t { enter_main, first_call, argument, enter, call_again, compute, leave };

TEST(Observe, right_program_shows_nothing) {
  const Usual right({});
  const Subject subject(right.lab);
  for (const Case& trial : stock().trials) EXPECT_FALSE(observe(subject, trial, true));
  EXPECT_FALSE(observe(subject, horse_case(20, 20, 4, 0), true));
}

TEST(Observe, index_past_a_small_array_is_out_of_bounds) {
  const Observation seen =
      expect_seen(Usual({.side = 16}).lab, horse_case(1, 15, 9, 9), "out-of-bounds", summing);
  EXPECT_EQ(seen.index, (Cell{1, 16}));
  EXPECT_EQ(seen.lengths, (Cell{16, 16}));
}

TEST(Observe, stray_mark_is_seen_though_the_answer_is_right) {
  const Usual lucky({.shift = 1});
  const Case given = horse_case(4, 4, 0, 4);
  EXPECT_TRUE(lucky.lab.run(given, {.is_padded = false}).is_right);
  EXPECT_EQ(expect_seen(lucky.lab, given, "out-of-bounds", marking).index.x, -1);
}

TEST(Observe, variable_that_is_read_before_it_is_set_is_uninitialised) {
  Simulated p;
  const Place set = p.variable(), unset = p.variable();
  std::vector code{p.declare(set, -77), p.declare(unset, -77), p.set(set, p.number(5)), p.get(set)};
  p.line = 2;
  code.push_back(p.print(p.get(unset)));
  EXPECT_EQ(expect_seen(p.lab(code), sample(), "uninitialised", 2).variable, unset.variable);
}

TEST(Observe, sum_past_32_bits_overflows) {
  const Observation seen =
      expect_seen(Usual({.bits = 32}).lab, horse_case(20, 20, 4, 0), "overflow", summing);
  EXPECT_EQ(seen.truth - seen.value, Value{1} << 32);
}

TEST(Observe, loop_that_changes_nothing_is_endless_unless_the_judge_saw_it_end) {
  const Usual stuck({.column_stride = 0});
  EXPECT_GE(expect_seen(stuck.lab, sample(), "endless-loop", columns).value, 1000);
  EXPECT_FALSE(observe(Subject(stuck.lab), sample(), true));
}

TEST(Observe, long_loop_that_counts_is_not_endless) {
  Simulated p;
  const Lab lab = p.lab({p.loop(p.variable(), p.number(1'000'000'000), p.number(0))});
  EXPECT_FALSE(observe(Subject(lab), sample(), false));
}

TEST(Observe, recursion_far_deeper_than_any_path_is_endless) {
  const SiteMap site_map = recursive_program();
  std::vector<std::pair<int, Value>> steps{{enter_main, 0}, {first_call, 0}};
  for (int depth = 1; depth < 1000; ++depth)
    steps.insert(steps.end(), {{argument, depth}, {enter, 0}, {call_again, 0}});
  const Observation seen =
      expect_seen(scripted(site_map, steps, "crash"), sample(), "endless-recursion", 3);
  EXPECT_EQ(seen.variable, 1);
  EXPECT_EQ(seen.value, seen.index.y);
}

TEST(Observe, missing_return_is_that_of_the_call_under_way) {
  const SiteMap site_map = recursive_program();
  std::vector<std::pair<int, Value>> steps{{enter_main, 0}, {first_call, 0}, {argument, 7},
                                           {enter, 0},      {call_again, 0}, {argument, 6},
                                           {enter, 0},      {compute, 0}};
  const auto failed_call = [&] {
    return expect_seen(scripted(site_map, steps, "missing-return"), sample(), "no-return", 0).index;
  };
  EXPECT_EQ(failed_call(), (Cell{0, 6}));
  steps.emplace_back(leave, 0);
  EXPECT_EQ(failed_call(), (Cell{0, 7}));
}

TEST(Observe, division_by_zero_is_on_the_line_of_the_last_step) {
  const SiteMap site_map = recursive_program();
  const Lab lab = scripted(site_map, {{enter_main, 0}, {first_call, 0}, {enter, 0}, {compute, 0}},
                           "divided-by-zero");
  expect_seen(lab, sample(), "divided-by-zero", 4);
}

TEST(Observe, count_on_a_controlled_cell_is_wrong) {
  const Observation seen =
      expect_seen(Usual({.marked_jumps = 8}).lab, horse_case(1, 2, 1, 0), "wrong-count", summing);
  EXPECT_EQ(seen.cell, (Cell{1, 0}));
  EXPECT_EQ(seen.index, (Cell{3, 2}));
  EXPECT_EQ(seen.value, 1);
  EXPECT_EQ(seen.truth, 0);
}

TEST(Observe, column_that_the_loop_stops_short_of_is_skipped) {
  const Observation seen =
      expect_seen(Usual({.columns_past_m = 0}).lab, horse_case(1, 1, 5, 5), "skipped", 0);
  EXPECT_EQ(seen.cell, (Cell{0, 1}));
  EXPECT_EQ(seen.truth, 1);
}

}  // namespace
}  // namespace guohezu::trace
