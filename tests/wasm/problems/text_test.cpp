#include "problems/engine/text.hpp"

#include <gtest/gtest.h>

#include "problems/exams.hpp"

namespace guohezu::problems {
namespace {

/// "cause line text expected found".
std::string refusal_of(const Rules& rules, std::string_view text) {
  const auto input = read_input(rules, text);
  if (input) return "read";
  const auto& why = input.error();
  return std::string(why.cause.name()) + " " + std::to_string(why.line) + " " + why.text + " " +
         std::to_string(why.expected) + " " + std::to_string(why.found);
}

std::string with_each(std::string_view text, const std::function<std::string(char)>& change) {
  std::string changed;
  for (const char c : text) changed += change(c);
  return changed;
}

TEST(ProblemText, what_is_written_reads_back) {
  for_each_exam([](const Exam& exam) {
    EXPECT_EQ(written(exam.rules, sample_of(exam)), exam.sample);
    for (const Input& input : trials(exam)) {
      EXPECT_EQ(read_input(exam.rules, written(exam.rules, input)).value(), input);
    }
  });
}

std::string widened(char c) {
  if (c == ' ') return "　";
  return c < '0' || c > '9' ? std::string{c} : std::string("\xEF\xBC") + char(0x90 + c - '0');
}

TEST(ProblemText, a_sample_copied_whole_reads_as_the_bare_sample) {
  for_each_exam([](const Exam& exam) {
    const std::string in(exam.sample);
    std::string out;
    for (const std::string& line : answers_to(exam, sample_of(exam))) out += line + "\n";
    const auto page = [&](const char* before, const char* between, const char* after) {
      return std::string(before).append(in).append(between).append(out).append(after);
    };
    for (const std::string& text : {
             "\uFEFF" + with_each(in, [](char c) { return c == '\n' ? " \r\n" : std::string{c}; }),
             with_each(in, [](char c) { return c == '\n' ? "\n\n" : std::string{c}; }) + "\x1a",
             with_each(in, [](char c) { return c == ' ' ? "\t" : std::string{c}; }),
             with_each(in, widened),
             with_each(in, [](char c) { return c == '\n' ? " " : std::string{c}; }),
             page("输入输出样例\n输入 #1复制\n", "输出 #1复制\n",
                  "说明/提示\n对于 100% 的数据，1≤r≤1000，所有输入在 [0,100] 范围内。\n"),
             page("【输入样例】\n", "【输出样例】\n", "【来源】\nNo\n"),
             page("Sample Input 1\nCopy\n", "\nSample Output 1\nCopy\n", ""),
         }) {
      ASSERT_EQ(refusal_of(exam.rules, text), "read") << text;
      EXPECT_EQ(*read_input(exam.rules, text), sample_of(exam)) << text;
    }
  });
}

TEST(ProblemText, a_number_past_its_limit_is_refused_with_the_limit) {
  EXPECT_EQ(refusal_of(Stairs::rules, "5001"), "out-of-range 1 5001 5000 1");
  EXPECT_EQ(refusal_of(Stairs::rules, "0"), "out-of-range 1 0 5000 1");
  EXPECT_EQ(refusal_of(Stairs::rules, "4294967300"), "out-of-range 1 4294967300 5000 1");
  EXPECT_EQ(refusal_of(Toll::rules, "100\n1"), "out-of-range 1 100 99 1");
  EXPECT_EQ(refusal_of(Triangle::rules, "2\n1\n2 101"), "out-of-range 3 101 100 0");
  EXPECT_EQ(refusal_of(Peanuts::rules, "101\n1 1\n1"), "out-of-range 1 101 100 1");
  EXPECT_EQ(refusal_of(Pawn15::rules, "15 16 3 3"), "out-of-range 1 16 15 1");
  EXPECT_EQ(refusal_of(Pawn15::rules, "6 6\n3 16"), "out-of-range 2 16 15 0");
  EXPECT_EQ(refusal_of(Pawn::rules, "99999999 6 3 3"), "out-of-range 1 99999999 20 1");
}

TEST(ProblemText, a_malformed_input_is_refused_with_its_line) {
  EXPECT_EQ(refusal_of(Toll::rules, " \n"), "empty 1  0 0");
  EXPECT_EQ(refusal_of(Toll::rules, "2\n1\n3 4"), "too-few 2  2 1");
  EXPECT_EQ(refusal_of(Toll::rules, "2\n1 2\n3 4 5"), "too-many 3  2 3");
  EXPECT_EQ(refusal_of(Toll::rules, "6 6 3 3"), "too-few 1  6 3");
  EXPECT_EQ(refusal_of(Toll::rules, "2\n1 2 3\n4"), "too-many 2  2 3");
  EXPECT_EQ(refusal_of(Toll::rules, "2\n1 -2\n3 4"), "negative 2 -2 0 0");
  EXPECT_EQ(refusal_of(Triangle::rules, "3\n1\n2 3\n输出\n6"), "missing-rows 1  3 2");
  EXPECT_EQ(refusal_of(Triangle::rules, "1\n1\n2 3"), "left-over 3  0 0");
  EXPECT_EQ(refusal_of(Stairs::rules, "4\n5"), "left-over 2  0 0");
  EXPECT_EQ(refusal_of(Stairs::rules, "4.5"), "fraction 1 4.5 0 0");
  EXPECT_EQ(refusal_of(Peanuts::rules, "2\n1 1\n5"), "case-count 1  2 1");
  EXPECT_EQ(refusal_of(Pawn::rules, "6 6 3"), "too-few 1  4 3");
  EXPECT_EQ(refusal_of(Stairs::rules, "#include <cstdio>\nint main() {}"), "program 1  0 0");
  EXPECT_EQ(refusal_of(Stairs::rules, "4\n\uFFFD\uFFFD"), "encoding 2  0 0");
}

TEST(ProblemText, a_lone_number_may_stand_on_the_line_of_its_heading) {
  for (const char* text :
       {"输入 4\n输出 5", "输入4", "Input 4", "Input 1\n4\nOutput 1\n5", "样例输入 1\n4"})
    EXPECT_EQ(read_input(Stairs::rules, text).value(), sample_of(Stairs::exam)) << text;
  EXPECT_EQ(refusal_of(Triangle::rules, "输入 2\n1\n2 3\n输出 4"), "read");
  EXPECT_EQ(refusal_of(Stairs::rules, "Input 4\n5"), "left-over 2  0 0");
}

TEST(ProblemText, a_row_of_letters_is_checked_too) {
  EXPECT_EQ(refusal_of(Maze::rules, "2 3\n.x.\n..."), "unknown-cell 2 x 0 0");
  EXPECT_EQ(refusal_of(Maze::rules, "2 3\n...\n.马."), "unknown-cell 3 马 0 0");
  EXPECT_EQ(refusal_of(Maze::rules, "2 3\n....\n..."), "row-length 2  3 4");
  EXPECT_EQ(refusal_of(Maze::rules, "2 3\n...\n..#"), "blocked-end 3  0 0");
}

}  // namespace
}  // namespace guohezu::problems
