#include "repair/edit.hpp"

#include <gtest/gtest.h>

#include "numbers/random.hpp"
#include "repair/rewrite.hpp"

namespace guohezu::repair {
namespace {

constexpr std::string_view source =
    "int main() {\n"
    "  if (a || b)\n"
    "    x = y + 1;\n"
    "  z = 2;\n"
    "}\n";

/// The nodes that clang would list for `source`, each found by its text inside its parent.
std::vector<Listed> listed_nodes() {
  std::vector<Listed> nodes{{"program", {0, static_cast<int>(source.size())}}};
  const auto add = [&](int parent, NodeKind kind, std::string_view text, const char* word = "",
                       const char* type = "", bool is_read = false) {
    const int from = nodes[static_cast<std::size_t>(parent)].span.begin;
    const int begin = static_cast<int>(source.find(text, static_cast<std::size_t>(from)));
    const Span span{begin, begin + static_cast<int>(text.size())};
    nodes.push_back({kind, span, word, {}, type, parent, -1, is_read});
    return static_cast<int>(nodes.size()) - 1;
  };
  const std::string_view function = source.substr(0, source.size() - 1);
  const int block = add(add(0, "function", function, "main"), "block", function.substr(11));
  const int branch = add(block, "if", "if (a || b)\n    x = y + 1");
  const int test = add(branch, "binary", "a || b", "||", "bool", true);
  add(test, "name", "a", "a", "int", true);
  add(test, "name", "b", "b", "int", true);
  const int first = add(branch, "binary", "x = y + 1", "=", "int");
  add(first, "name", "x", "x", "int");
  const int sum = add(first, "binary", "y + 1", "+", "int", true);
  add(sum, "name", "y", "y", "int", true);
  add(sum, "number", "1", "1", "int", true);
  const int second = add(block, "binary", "z = 2", "=", "int");
  add(second, "name", "z", "z", "int");
  add(second, "number", "2", "2", "int", true);
  return nodes;
}

const Tree& tree() {
  static const Tree kept(std::string(source), listed_nodes());
  return kept;
}

const Node& node(std::string_view text) {
  return *tree().root().all([&](const Node& each) { return each.text() == text; }).at(0);
}

Edits pointers_to(const std::vector<Edit>& edits) {
  Edits pointers;
  pointers.reserve(edits.size());
  for (const Edit& edit : edits) pointers.push_back(&edit);
  return pointers;
}

/// Each line that the edits change, after its number.
std::string changes(const std::vector<Edit>& edits) {
  std::string all;
  for (const auto& [line, text] : edited_lines(tree(), pointers_to(edits)))
    all.append(std::to_string(line)).append(":").append(text).append("|");
  return all;
}

TEST(Edit, only_the_lines_that_change_are_listed_and_in_their_order) {
  EXPECT_EQ(edited_text(tree(), {}), source);
  EXPECT_EQ(changes({replace(node("2"), "3"), replace(node("a"), "!a")}),
            "2:  if (!a || b)|4:  z = 3;|");
}

TEST(Edit, replacement_of_several_lines_leaves_the_later_ones_empty) {
  EXPECT_EQ(changes({replace_statement(*node("a || b").parent, "x = 0;")}), "2:  x = 0;|3:|");
}

TEST(Edit, removed_body_leaves_a_semicolon) {
  EXPECT_EQ(changes({remove(node("z = 2"))}), "4:|");
  EXPECT_EQ(changes({remove(node("x = y + 1"))}), "3:    ;|");
}

TEST(Edit, inserted_statement_is_indented_and_braced_where_it_joins_a_lone_body) {
  EXPECT_EQ(changes({insert_before(node("z = 2"), "f();")}), "4:  f();\n  z = 2;|");
  EXPECT_EQ(changes({insert_after(node("x = y + 1"), "f();")}),
            "3:    {\n    x = y + 1;\n    f();\n    }|");
}

TEST(Edit, parentheses_are_added_only_where_they_are_needed) {
  EXPECT_EQ(changes({append_test(node("a || b"), "||", "c")}), "2:  if (a || b || c)|");
  EXPECT_EQ(changes({prepend_test(node("a || b"), "&&", "c")}), "2:  if (c && (a || b))|");
  EXPECT_EQ(changes({guard_value(node("y"), "c", "0")}), "3:    x = (c ? y : 0) + 1;|");
  EXPECT_EQ(changes({guard_value(node("y + 1"), "c", "0")}), "3:    x = c ? y + 1 : 0;|");
}

TEST(Edit, guards_of_one_statement_become_one_test) {
  EXPECT_EQ(changes({guard_statement(node("z = 2"), "p"), guard_statement(node("z = 2"), "q")}),
            "4:  if (p && q) z = 2;|");
  EXPECT_EQ(changes({guard_statement(node("x = y + 1"), "p")}), "2:  if ((a || b) && p)|");
}

TEST(Edit, guard_goes_round_a_replacement_in_either_order) {
  const Edit guard = guard_value(node("y"), "c", "0");
  const Edit rename = replace(node("y"), "w");
  EXPECT_FALSE(guard.clashes_with(rename));
  EXPECT_EQ(changes({guard, rename}), "3:    x = (c ? w : 0) + 1;|");
  EXPECT_EQ(changes({rename, guard}), changes({guard, rename}));
}

TEST(Edit, replacement_clashes_with_what_works_on_its_text) {
  const Edit sum = replace(node("y + 1"), "0");
  for (const Edit& other : {sum, replace(node("1"), "2"), guard_value(node("y"), "c", "0"),
                            remove(node("x = y + 1"))}) {
    EXPECT_TRUE(sum.clashes_with(other));
    EXPECT_TRUE(other.clashes_with(sum));
  }
  EXPECT_FALSE(sum.clashes_with(replace(node("2"), "3")));
  EXPECT_FALSE(sum.clashes_with(insert_after(node("x = y + 1"), "f();")));
}

TEST(Edit, replacements_made_together_are_those_made_one_by_one_from_the_end) {
  Random random(1);
  const std::string letters = "abcdefghijklmnopqrstuvwxyz";
  const Tree line(letters, {{"program"}});
  for (int round = 0; round < 200; ++round) {
    std::vector<Edit> edits;
    std::map<int, std::pair<int, std::string>, std::greater<>> from_the_end;
    std::vector<bool> is_taken(letters.size());
    for (int attempt = 0; attempt < 8; ++attempt) {
      const int begin = random.between(0, 21), length = random.between(1, 4);
      const std::string text(static_cast<std::size_t>(random.between(0, 3)), "01234567"[attempt]);
      const Edit edit = respell({begin, begin + length}, text);
      const auto first = is_taken.begin() + begin;
      const bool is_free = std::count(first, first + length, true) == 0;
      ASSERT_EQ(std::ranges::none_of(edits, [&](const Edit& e) { return e.clashes_with(edit); }),
                is_free);
      if (!is_free) continue;
      std::fill_n(first, length, true);
      edits.push_back(edit);
      from_the_end[begin] = {length, text};
    }
    std::string expected = letters;
    for (const auto& [begin, change] : from_the_end)
      expected.replace(static_cast<std::size_t>(begin), static_cast<std::size_t>(change.first),
                       change.second);
    ASSERT_EQ(edited_text(line, pointers_to(edits)), expected);
  }
}

TEST(Edit, line_of_a_switched_text_leads_back_to_its_edit_and_has_its_switch) {
  const std::vector edits{replace(node("2"), "second"), guard_value(node("y"), "guard", "0"),
                          insert_before(node("z = 2"), "call();")};
  const std::string text = switched_text(tree(), {}, pointers_to(edits));
  for (std::size_t place = 0; const char* word : {"second", "guard", "call"}) {
    const std::string before = text.substr(0, text.find(word));
    const int line = static_cast<int>(std::ranges::count(before, '\n')) + 1;
    EXPECT_EQ(edit_on_line(text, line), place);
    EXPECT_TRUE(
        before.substr(before.rfind('\n')).contains(std::to_string(switches_address + place)));
    ++place;
  }
  EXPECT_FALSE(edit_on_line(text, 2));
}

}  // namespace
}  // namespace guohezu::repair
