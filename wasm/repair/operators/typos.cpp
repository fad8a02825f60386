// Slips in writing C++ that still compile.
#include "repair/operator.hpp"

namespace guohezu::repair {
namespace {

Proposals unused_comparison(const Program&, const Node& node) {
  const bool is_unused = node.is_statement() || (node.parent != nullptr && node.parent->is("for") &&
                                                 condition_of(node) != &node);
  if (!node.is("binary", "==") || !is_unused || holder_of(node[0]) == nullptr) return {};
  return {{{replace(node, operator_span(node), "=")}, node[0].text()}};
}

Proposals assigning_test(const Program&, const Node& node) {
  if (!node.is("binary", "=") || condition_of(node) == nullptr) return {};
  return {{{replace(node, operator_span(node), "==")}, node[0].text()}};
}

/// `0 <= x <= n`.
Proposals chained_comparison(const Program& p, const Node& node) {
  if (!is_comparison(node) || !is_comparison(node[0])) return {};
  return {{{replace(node, p.code("{} && {} {} {}", node[0], node[0][1], node.word, node[1]))},
           node.text()}};
}

/// `if (a); b;` takes b back. The switched form moves it there.
Proposals empty_body(const Program&, const Node& node) {
  if (!node.is("empty") || node.parent->is("block")) return {};
  const Node* head = node.enclosing([](const Node& each) { return each.parent->is("block"); });
  const Nodes& siblings = head->parent->children;
  const auto next = std::ranges::find(siblings, head) + 1;
  if (next == siblings.end()) return {};
  Edit edit = respell(node.span, "");
  edit.switched = insert_before(node, node.tree->text((*next)->extent())).switched;
  std::ranges::copy(remove(**next).switched, std::back_inserter(edit.switched));
  return {{{edit}, std::string(node.parent->kind.name())}};
}

/// `f[n, m]`.
Proposals comma_in_index(const Program&, const Node& node) {
  if (!node.is("binary", ",") || !node.parent->is("subscript")) return {};
  return {
      {{replace(*node.parent, {node[0].span.end, node[1].span.begin}, "][")}, node.parent->text()}};
}

bool has_result(const Node& function) { return function.type != "void" && function.word != "main"; }

/// The last thing that a branch works out was meant to be returned.
Proposals unused_result(const Program& p, const Node& node) {
  if (!node.is_statement() || !is_number(node) || !is_number(*node.function()) ||
      !has_result(*node.function()))
    return {};
  const bool is_last = !node.parent->is("block") || &node == &node.parent->last();
  if (!is_last && is_assignment(node)) return {};
  Edit edit = respell({node.span.begin, node.span.begin}, "return ");
  edit.switched = insert_before(node, p.code("return {};", node)).switched;
  return {{{edit}, node.function()->word, is_assignment(node) ? 1 : 0}};
}

/// A function whose result is never used needs only some return at its end.
Proposals missing_return(const Program& p, const Node& node) {
  if (!node.is("function") || node.children.empty() || !has_result(node)) return {};
  const Node& body = node.last();
  if (!body.is("block") || body.children.empty() || leaves(body)) return {};
  if (!is_number(node)) return {};
  const auto uses_result = [&](const Node& call) {
    return call.is("call", node.word) && !call.is_statement();
  };
  const auto is_return = [](const Node& each) { return each.is("return"); };
  Proposals all;
  if (!p.tree.root().has(uses_result) && !node.has(is_return)) {
    Edit edit = respell({node.span.begin, node.name_span.begin}, "void ");
    edit.switched = insert_after(body.last(), "return 0;").switched;
    all.push_back({{edit}, node.word});
  }
  for (const char* value : {"0", "1"})
    all.push_back({{insert_after(body.last(), p.code("return {};", value))}, node.word, 2});
  return all;
}

/// The same for every assignment operator of a struct.
Proposals missing_this(const Program&, const Node& node) {
  Proposal proposal{.edits = {}, .subject = "operator=", .is_divisible = true};
  for (const Node& each : node.is("program") ? node.subtree : std::span<const Node>{}) {
    if (each.is("function", "operator=") && has_result(each) && !each.last().children.empty() &&
        !leaves(each.last()))
      proposal.edits.push_back(insert_after(each.last().last(), "return *this;"));
  }
  return {proposal};
}

/// A comment that ends in a backslash takes the next line with it. In GBK, 運 ends in that byte.
Proposals swallowed_line(const Program& p, const Node& node) {
  if (!node.is("program")) return {};
  const std::string& source = p.tree.source();
  Proposals all;
  for (std::size_t at = source.find("//"); at != std::string::npos; at = source.find("//", at)) {
    at = source.find('\n', at);
    const int last = static_cast<int>(source.find_last_not_of(" \t\n", at));
    if (at != std::string::npos && p.tree.text({last, last + 1}) == "\\")
      all.push_back({.edits = {respell({last, last + 1}, "")},
                     .is_called_for = [](const Failure&) { return true; }});
  }
  return all;
}

}  // namespace

Family typos() {
  return {{"unused-comparison", certain, unused_comparison},
          {"assigning-test", certain, assigning_test},
          {"chained-comparison", certain, chained_comparison},
          {"empty-body", certain, empty_body},
          {"comma-in-index", certain, comma_in_index},
          {"unused-result", certain, unused_result, Symptom::crash},
          {"missing-return", certain, missing_return, Symptom::crash},
          {"missing-return", certain, missing_this, Symptom::crash},
          {"swallowed-line", certain, swallowed_line}};
}

}  // namespace guohezu::repair
