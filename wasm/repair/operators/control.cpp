// Which statements run, and in which order.
#include "repair/operator.hpp"

namespace guohezu::repair {
namespace {

bool is_exit(const Node& node) {
  return node.is("if") && node.children.size() == 2 &&
         node.has([](const Node& each) { return leaves(each); });
}

/// A test that leaves moves above an earlier one.
Proposals moved_up(const Node& node) {
  Proposals all;
  const Nodes earlier = earlier_siblings(node);
  for (auto other = earlier.rbegin(); other != earlier.rend() && !(*other)->is("declaration");
       ++other) {
    if ((*other)->is("if")) all.push_back({move_above(node, **other), node[0].text()});
  }
  return all;
}

Proposals blocked_walked(const Program& p, const Node& node) {
  return is_exit(node) && p.depends_on_horse(node[0]) ? moved_up(node) : Proposals{};
}

/// Also where one condition uses an index before it has checked it.
Proposals late_test(const Program& p, const Node& node) {
  if (is_exit(node)) return moved_up(node);
  if (!is_logical(node) || node.parent->is("binary", node.word)) return {};
  Nodes parts = operands(node, node.word);
  std::ranges::stable_partition(parts, [](const Node* part) { return elements_in(*part).empty(); });
  std::string text = parts[0]->text();
  for (const Node* part : std::span(parts).subspan(1)) text += p.code(" {} {}", node.word, *part);
  return parts == operands(node, node.word) ? Proposals{}
                                            : Proposals{{{replace(node, text)}, parts[0]->text()}};
}

/// The last statement of a body moves out of it, or the one after a body moves in.
Proposals misplaced_brace(const Program& p, const Node& node) {
  if ((!node.is_loop() && !node.is("if")) || node.is("do") || !node.is_written) return {};
  const Node& body = node.last();
  const Nodes inside = statements(body);
  Proposals all;
  if (inside.size() > 1 && node.parent->is("block") && !inside.back()->is("declaration") &&
      !inside.back()->has(leaves)) {
    const Node& last = *inside.back();
    const auto is_local = [&](const Node& each) {
      return each.declaration != nullptr && node.span.contains(each.declaration->span) &&
             !last.span.contains(each.declaration->span);
    };
    Edit edit = respell({body.span.end - 1, body.span.end}, "");
    edit.written.push_back({{last.span.begin, last.span.begin},
                            Wrap::neighbour,
                            "}\n" + p.tree.indent_at(node.span.begin)});
    edit.switched = remove(last).switched;
    std::ranges::copy(insert_after(node, p.tree.text(last.extent())).switched,
                      std::back_inserter(edit.switched));
    const bool is_suspicious = last.is_loop() || !printed_by(last).empty();
    if (!last.has(is_local)) all.push_back({{edit}, "", is_suspicious ? common - unusual : 0});
  }
  const Node* outer = node.enclosing([](const Node& each) { return each.parent->is("block"); });
  const auto next = std::ranges::find(outer->parent->children, outer) + 1;
  if (next == outer->parent->children.end() || outer->extent().end != node.extent().end) return all;
  const bool is_indented =
      p.tree.indent_at((*next)->span.begin).size() > p.tree.indent_at(node.span.begin).size() ||
      !p.tree.starts_line((*next)->span.begin);
  if (is_indented && !(*next)->is("declaration"))
    all.push_back(
        {{remove(**next), insert_after(*inside.back(), p.tree.text((*next)->extent()))}, "", -1});
  return all;
}

Proposals break_for_continue(const Program&, const Node& node) {
  if ((!node.is("break") && !node.is("continue")) || node.loop() == nullptr) return {};
  return {{{replace(node, node.is("break") ? "continue" : "break")}, node.text()}};
}

/// A branch that has dealt with its case runs on into the rest.
Proposals missing_exit(const Program&, const Node& node) {
  if (!node.is_statement() || !node.parent->is("if") || leaves(node)) return {};
  std::vector<std::string> exits{"continue;", "break;"};
  if (node.loop() == nullptr) exits = {node.function()->type == "void" ? "return;" : "return 0;"};
  const bool is_empty = node.is("empty") || (node.is("block") && node.children.empty());
  if (is_empty && exits[0] == "return 0;") exits.emplace_back("return 1;");
  Proposals all;
  for (const std::string& exit : exits) {
    all.push_back(is_empty ? Proposal{{replace_statement(node, exit)}, exit, -1}
                           : Proposal{{insert_after(*statements(node).back(), exit)}, exit});
  }
  return all;
}

/// The statement after an `if` was meant for the other case. The switched form tests that again.
Proposals missing_else(const Program& p, const Node& node) {
  const Nodes earlier =
      node.is_statement() && !node.is("declaration") ? earlier_siblings(node) : Nodes{};
  if (earlier.empty() || !earlier.back()->is("if") || !node.is_written) return {};
  const Node* last = earlier.back();
  while (last->children.size() == 3 && last->last().is("if")) last = &last->last();
  if (last->children.size() == 3 || leaves(last->last())) return {};
  Edit edit = respell({node.span.begin, node.span.begin}, "else ");
  edit.switched = remove(node).switched;
  std::ranges::copy(
      replace_statement(*last, p.tree.text(last->extent()) + " else " + p.tree.text(node.extent()))
          .switched,
      std::back_inserter(edit.switched));
  return {{{edit}}};
}

/// The second of two tests was meant to be made whatever the first said.
Proposals extra_else(const Program& p, const Node& node) {
  if (!node.is("if") || node.children.size() != 3 || !node.is_written || !node.parent->is("block"))
    return {};
  const Node& branch = node.last();
  const Span gap{node[1].extent().end, branch.span.begin};
  const std::size_t word = p.tree.text(gap).rfind("else");
  if (word == std::string::npos) return {};
  Edit edit = respell({gap.begin + static_cast<int>(word), gap.end}, "");
  edit.switched = remove(branch).switched;
  std::ranges::copy(insert_after(node, p.tree.text(branch.extent())).switched,
                    std::back_inserter(edit.switched));
  return {{{edit}}};
}

bool is_test(const Node& node) {
  return node.parent != nullptr && !is_logical(node) && !node.is("parentheses") &&
         (is_logical(*node.parent) || condition_of(node) == &node ||
          (is_comparison(node) && !node.parent->is("parentheses")));
}

/// What a test says of the rows, said of the columns: each of its names gives way to a twin.
std::vector<std::string> mirrored(const Program& p, const Node& test) {
  std::vector<std::string> texts{""};
  int copied = test.span.begin;
  for (const Node& name : test.subtree) {
    const bool is_number_of_jump = name.is("number") && is_one_of(name.word, {"1", "2"}) &&
                                   p.depends_on_horse(test) && name.parent == &test;
    std::vector<std::string> words;
    for (const Node* twin : is_number(name) ? p.twins_of(name) : Nodes{})
      words.push_back(twin->word);
    if (is_number_of_jump) words = {"1", "2"};
    if (words.empty() || name.span.begin < copied || texts.size() > 4) continue;
    const int begin = name.span.end - static_cast<int>(name.word.size());
    std::vector<std::string> longer;
    for (const std::string& text : texts) {
      for (const std::string& word : words)
        longer.push_back((text + p.tree.text({copied, begin})).append(word));
    }
    texts = longer;
    copied = name.span.end;
  }
  for (std::string& text : texts) text += p.tree.text({copied, test.span.end});
  return texts;
}

/// Half of a condition is missing: the half about the columns, or the test of a mark.
Proposals missing_condition(const Program& p, const Node& node) {
  if (!is_test(node) || node.parent->is("for")) return {};
  const Node& whole = *node.enclosing([](const Node& each) { return !is_logical(*each.parent); });
  std::vector<std::string> tests =
      is_comparison(node) ? mirrored(p, node) : std::vector<std::string>{};
  if (is_comparison(node) && p.depends_on_horse(node) && is_one_of(node[1].word, {"0", "5"}))
    tests.push_back(p.code("{} {} {}", node[0], node.word, node[1].word == "0" ? "5" : "0"));
  const std::vector<Element> used = &node == whole.subtree.data() + (is_logical(whole) ? 1 : 0)
                                        ? elements_in(*node.statement())
                                        : std::vector<Element>{};
  const auto cell =
      std::ranges::find_if(used, [](const Element& each) { return each.indices.size() >= 2; });
  Proposals all;
  for (const std::string& test : tests) {
    for (const char* link :
         whole.text().contains(test) ? std::vector<const char*>{} : std::vector{"&&", "||"})
      all.push_back(
          {{append_test(node.parent->is("binary", link) ? whole : node, link, test)}, test});
  }
  for (const BlockedTest& test :
       cell == used.end() ? std::vector<BlockedTest>{} : p.blocked_tests) {
    all.push_back(
        {{append_test(whole, "&&", test.asked_of(*cell, false))}, test.asked_of(*cell, false)});
    all.push_back(
        {{append_test(whole, "||", test.asked_of(*cell, true))}, test.asked_of(*cell, true)});
  }
  return all;
}

Proposals extra_condition(const Program&, const Node& node) {
  if (!is_logical(node)) return {};
  Proposals all{{{replace(node, node[0].text())}, node[1].text()}};
  if (!is_logical(node[0])) all.push_back({{replace(node, node[1].text())}, node[0].text()});
  return all;
}

Proposals extra_statement(const Program&, const Node& node) {
  if (!node.is_statement() || !node.parent->is("block") ||
      !(is_assignment(node) || node.is("unary") || node.is("if")))
    return {};
  return {{{remove(node)}}};
}

}  // namespace

Family control() {
  return {{"blocked-walked", common, blocked_walked},
          {"late-test", common, late_test},
          {"misplaced-brace", unusual, misplaced_brace},
          {"break-for-continue", common, break_for_continue},
          {"missing-exit", unusual, missing_exit},
          {"missing-else", likely, missing_else},
          {"extra-else", common, extra_else},
          {"missing-condition", unusual, missing_condition},
          {"extra-condition", unusual, extra_condition},
          {"extra-statement", rare, extra_statement}};
}

}  // namespace guohezu::repair
