// One token for another: the slips of the hand that no larger mistake explains.
#include <climits>

#include "repair/operator.hpp"

namespace guohezu::repair {
namespace {

/// A row for each operator that another may have been meant for, with what that adds to the cost.
struct Swap {
  std::string_view written;
  std::string_view meant;
  int cost = 0;
};

Proposals swapped(const Node& node, std::initializer_list<Swap> swaps) {
  Proposals all;
  for (const auto& [written, meant, cost] : swaps) {
    if ((node.is("binary", written) || node.is("unary", written)) && node[0].is_written)
      all.push_back({{replace(node, operator_span(node), std::string(meant))}, node.text(), cost});
  }
  return all;
}

Proposals wrong_comparison(const Program&, const Node& node) {
  return swapped(node, {{"<", "<="},
                        {"<=", "<"},
                        {">", ">="},
                        {">=", ">"},
                        {"==", "!=", 1},
                        {"!=", "==", 1},
                        {"<", ">", 1},
                        {">", "<", 1},
                        {"<=", ">=", 2},
                        {">=", "<=", 2},
                        {"==", ">=", 4},
                        {"==", "<=", 4}});
}

Proposals wrong_logic(const Program&, const Node& node) {
  if (node.is("unary", "!")) return {{{replace(node, node[0].text())}, node.text()}};
  const bool is_truth = node.parent != nullptr &&
                        (is_logical(*node.parent) || condition_of(node) == &node) &&
                        (node.is("name") || element_of(node));
  if (is_truth) return {{{replace(node, "!" + node.text())}, node.text()}};
  Proposals all = swapped(node, {{"&&", "||"}, {"||", "&&"}});
  if (condition_of(node) == &node && is_logical(node))
    all.push_back({{replace(node, "!(" + node.text() + ")")}, node.text(), 2});
  return all;
}

Proposals wrong_operator(const Program& p, const Node& node) {
  if (node.is("call", "max") || node.is("call", "min")) {
    const int name = node.span.begin + static_cast<int>(node.text().find(node.word));
    const Edit other = replace(node, {name, name + 3}, node.word == "max" ? "min" : "max");
    Proposals all{{{other}, node.word, -1}};
    // The best so far then starts from the other end too.
    const Node* best = node.parent->is("binary", "=") ? (*node.parent)[0].declaration : nullptr;
    if (best != nullptr && !best->children.empty())
      all.push_back({{other, replace((*best)[0], p.no_path())}, node.word});
    return all;
  }
  const bool gathers =
      node.is("binary", "=") && is_number(node) && !constant(node[1]) && !node.parent->is("for");
  if (gathers) return swapped(node, {{"=", "+="}});
  return node.is("binary") && is_integer(node) ? swapped(node, {{"+=", "="},
                                                                {"+", "-"},
                                                                {"-", "+"},
                                                                {"*", "+", 2},
                                                                {"+", "*", 2},
                                                                {"%", "/", 1},
                                                                {"/", "%", 1}})
                                               : Proposals{};
}

/// An index is a step or two out, both are, or they have changed places.
Proposals wrong_index(const Program& p, const Node& node) {
  const auto element = element_of(node);
  if (!element || node.statement() == nullptr || node.word == "read") return {};
  Proposals all;
  for (const Node* index : element->indices) {
    const auto [base, offset] = sum_of(*index);
    for (const int step :
         std::set{-1, 1, -offset, -2 * offset, offset == 0 ? p.clues.table_shift : 0}) {
      if (step != 0 && (!base.empty() || offset + step >= 0) && std::abs(step) <= 4)
        all.push_back({{replace(*index, plus(*index, step))}, node.text()});
    }
  }
  if (element->indices.size() < 2) return all;
  const Node& row = *element->indices[0];
  const Node& column = *element->indices[1];
  all.push_back({{replace(node, element->at({column.text(), row.text()}))}, node.text(), 1});
  for (const int step : {-1, 1, -2, 2}) {
    const bool is_plausible =
        std::abs(step) == 1 || node.loop() == nullptr || p.clues.table_shift == 2;
    if (is_plausible && constant(row).value_or(2) + step >= 0 &&
        constant(column).value_or(2) + step >= 0)
      all.push_back({{replace(node, element->moved(step, step))},
                     node.text(),
                     node.loop() == nullptr ? 0 : 1});
  }
  return all;
}

/// A variable for its twin, or less often for another of the input's numbers or the loops'
/// counters.
Proposals wrong_variable(const Program& p, const Node& node) {
  if (node.declaration == nullptr || node.statement() == nullptr ||
      node.declaration->is("function"))
    return {};
  const Span name{node.span.end - static_cast<int>(node.word.size()), node.span.end};
  const Nodes twins = p.twins_of(node);
  Proposals all;
  for (const Node* twin : twins) all.push_back({{replace(node, name, twin->word)}, node.word});
  const bool is_read_into = std::ranges::count(p.inputs, &node) > 0;
  for (const Node* other : node.is("name") && (is_read_into || p.is_input(node.declaration))
                               ? p.visible_at(node)
                               : Nodes{}) {
    const bool is_unread =
        is_read_into && is_integer(*other) && !p.is_input(other) && other->children.empty();
    if (is_unread || (!is_read_into && p.is_input(other)))
      all.push_back({{replace(node, other->word)}, node.word, is_unread ? 0 : 3});
  }
  // A test of a term against itself, or of one that it already has, is no repair.
  const Node* test = node.enclosing([](const Node& each) { return is_comparison(each); });
  std::erase_if(all, [&](const Proposal& each) {
    return test != nullptr && !each.edits[0].written.empty() && node.parent == test &&
           std::ranges::any_of(test->children, [&](const Node* side) {
             return side->text() == each.edits[0].written[0].open;
           });
  });
  return all;
}

bool is_value(const Node& node) {
  return node.parent != nullptr && node.is_read && node.statement() != nullptr &&
         !node.parent->is("list");
}

/// A number is one out, or a truth value is the other one.
Proposals number_one_out(const Program&, const Node& node) {
  const std::optional<int> value = node.is("number") ? constant(node) : std::nullopt;
  if (!value || *value == INT_MAX || !is_value(node) || node.type == "char") return {};
  if (node.type == "bool") return {{{replace(node, *value == 0 ? "true" : "false")}, node.text()}};
  const Node& parent = *node.parent;
  Proposals all;
  // 4 may be the ways to go, of which two lead back.
  for (const int step : std::set{1, -1, *value == 4 ? -2 : 1}) {
    const int meant = *value + step;
    const bool is_idle = meant == 0 && (parent.is("binary", "+") || parent.is("binary", "-"));
    const Edit edit =
        is_idle ? replace(parent, parent[0].text()) : replace(node, std::to_string(meant));
    if (meant >= 0) all.push_back({{edit}, node.text()});
  }
  return all;
}

/// A number stands for one of the input: a side of the board, or the answer of a special case.
Proposals number_for_input(const Program& p, const Node& node) {
  if (!node.is("number") || !is_value(node) || is_one_of(node.type, {"char", "bool"})) return {};
  const Node& parent = *node.parent;
  const bool is_side = is_comparison(parent) && constant(node) >= 10;
  const bool is_printed = parent.is("binary", "<<") || parent.is("call", "printf") ||
                          (parent.is("return") && node.function()->word != "main");
  Proposals all;
  for (const Node* input : is_side || (is_printed && p.rules.shape == "row") ? p.inputs : Nodes{})
    all.push_back({{replace(node, input->text())}, node.text()});
  return all;
}

/// A number of the input is one or two out, where it is compared or passed on.
Proposals input_one_out(const Program& p, const Node& node) {
  if (!is_value(node) || !p.is_input(node.declaration)) return {};
  const Node& parent = *node.parent;
  const bool is_operand = is_comparison(parent)
                              ? !constant(parent[1]) && !parent.parent->is("for")
                              : parent.is("construct") || parent.is("variable") ||
                                    parent.is("binary", "=") || parent.is("binary", "+");
  // One more in a test for equality may only switch it off, which extra-condition says better.
  const int doubt = is_one_of(parent.word, {"==", "!="}) ? 1 : 0;
  Proposals all;
  for (const int step : is_operand ? std::vector{1, -1, 2} : std::vector<int>{})
    all.push_back({{replace(node, plus(node, step))}, node.text(), doubt});
  return all;
}

}  // namespace

Family tokens() {
  return {
      {"wrong-comparison", common, wrong_comparison}, {"wrong-logic", likely, wrong_logic},
      {"wrong-index", likely, wrong_index},           {"wrong-variable", likely, wrong_variable},
      {"wrong-operator", likely, wrong_operator},     {"wrong-number", unusual, number_one_out},
      {"wrong-number", likely, number_for_input},     {"wrong-number", unusual, input_one_out}};
}

}  // namespace guohezu::repair
