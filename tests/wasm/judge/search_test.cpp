#include "judge/search.hpp"

#include <gtest/gtest.h>

#include <set>

#include "problems/exams.hpp"

namespace guohezu::judge {
namespace {

using namespace problems;

TEST(Search, inputs_in_order_all_differ_and_seeded_ones_reach_the_limit) {
  EXPECT_EQ(search_of(Pawn::exam).in_order, 20 * 20 * 21 * 21);
  EXPECT_EQ(search_of(Pawn15::exam).in_order, 15 * 15 * 16 * 16);
  EXPECT_EQ(search_of(Stairs::exam).in_order, 5000);
  EXPECT_EQ(search_of(Triangle::exam).in_order, 2 + 8 + 64);
  for_each_exam([](const Exam& exam) {
    const auto [is_exhaustive, in_order, seeded] = search_of(exam);
    EXPECT_EQ(is_exhaustive, seeded == 0);
    std::set<std::pair<Cell, std::vector<std::int16_t>>> seen;
    Input input;
    for (int place = 0; place < in_order + seeded; ++place) {
      input = searched_input(exam, place);
      ASSERT_TRUE(is_allowed(exam.rules, input)) << place;
      if (place < in_order) seen.insert({input[0].corner, input[0].numbers});
    }
    EXPECT_EQ(std::ssize(seen), in_order);
    EXPECT_TRUE(is_exhaustive || longest_side(exam.rules, input) == exam.rules.sides.high);
  });
}

}  // namespace
}  // namespace guohezu::judge
