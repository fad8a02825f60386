// The recurrence itself: its terms, its modulus, and the carry of a big integer.
#include "repair/operator.hpp"

namespace guohezu::repair {
namespace {

/// `f[i - 1][j]` alone gets `f[i][j - 1]` beside it.
Proposals missing_source(const Program& p, const Node& node) {
  const auto source = element_of(node);
  if (!source || !p.is_table(source->holder) || !node.is_read || condition_of(node) != nullptr)
    return {};
  const bool is_alone = is_assignment(*node.parent) || node.parent->is("return") ||
                        node.parent->is("variable") || node.parent->is("parentheses") ||
                        node.parent->is("conditional");
  if (!is_alone || !p.rules.counts_paths() ||
      (node.loop() == nullptr && !is_recursive(*node.function())))
    return {};
  Proposals all;
  for (const int way : {-1, 1}) {
    const std::string other =
        source->moved(way, p.rules.shape == "row" || source->indices.size() == 1 ? way : -way);
    all.push_back({{replace(node, p.code("{} + {}", node, other))}, other});
    if (p.rules.shape == "row" && source->indices.size() == 2)
      all.push_back(
          {{replace(node, p.code("{} + {}", node, source->moved(way, 0)))}, source->moved(way, 0)});
  }
  return all;
}

/// The best of a cell's sources is taken, and its own number is not added.
Proposals own_number(const Program& p, const Node& node) {
  const auto numbers = p.board_numbers();
  const auto target = node.is("binary", "=") ? element_of(node[0]) : std::nullopt;
  if (!numbers || !target || target->indices.size() != 2 || !p.is_table(target->holder) ||
      constant(node[1]))
    return {};
  const std::string own = numbers->at({target->indices[0]->text(), target->indices[1]->text()});
  if (node[1].text().contains(own) || node[1].is("conditional")) return {};
  return {{{replace(node[1], p.code("{} + {}", node[1], own))}, own}};
}

/// A cell's sources are taken from the board's numbers, and not from the table.
Proposals numbers_for_table(const Program& p, const Node& node) {
  const auto numbers = p.board_numbers();
  const auto target = node.is("binary", "=") ? element_of(node[0]) : std::nullopt;
  if (!numbers || !target || target->holder == nullptr || target->holder == numbers->holder ||
      target->indices.size() != 2)
    return {};
  const std::string own = numbers->at({target->indices[0]->text(), target->indices[1]->text()});
  Proposal proposal{.edits = {}};
  // An `if` may choose between them.
  const Node* choice =
      node.enclosing([](const Node& each) { return each.is("if") || each.is_loop(); });
  std::vector<Element> sources = elements_in(node[1]);
  if (choice != nullptr && choice->is("if"))
    std::ranges::copy(elements_in((*choice)[0]), std::back_inserter(sources));
  for (const Element& source : sources) {
    if (source.holder != numbers->holder || source.indices.size() != 2) continue;
    const auto [row, column] = std::pair(source.indices[0]->text(), source.indices[1]->text());
    if (numbers->at({row, column}) == own) continue;
    proposal.edits.push_back(replace(*source.node, target->at({row, column})));
    proposal.subject = source.node->text();
  }
  return {proposal};
}

/// The program's own name for the modulus, or else its digits.
std::string modulus_of(const Program& p) {
  for (const Node& node : p.tree.root().subtree) {
    const bool is_named = node.is("variable") && is_integer(node) && node.function() == nullptr &&
                          !node.children.empty();
    if (is_named &&
        (node[0].text().starts_with("1e9") || constant(node[0]) == p.rules.transition.modulus))
      return node.word;
  }
  return std::to_string(p.rules.transition.modulus);
}

Proposals unreduced(const Program& p, const Node& node) {
  if (p.rules.transition.modulus == 0 || !node.is("program")) return {};
  const std::string modulus = modulus_of(p);
  const auto is_count = [&](const Node& value) {
    return std::ranges::any_of(p.sources_of(value),
                               [&](const Node* source) { return p.is_table(source); });
  };
  Proposal proposal{.edits = {}, .subject = modulus, .is_divisible = true};
  for (const Node& sum : node.subtree) {
    if (sum.is("binary", "+=") && sum.is_statement() && is_count(sum[1]))
      proposal.edits.push_back(insert_after(sum, p.code("{} %= {};", sum[0], modulus)));
    const bool is_kept = sum.is("binary", "+") && !sum.parent->is("binary", "+") &&
                         !sum.parent->is("subscript") && is_count(sum);
    // In `a + b % mod`, the modulus was meant for the whole sum.
    if (is_kept && sum[1].is("binary", "%"))
      proposal.edits.push_back(
          replace(sum, p.code("({} + {}) % {}", sum[0], sum[1][0], sum[1][1])));
    else if (is_kept && sum.parent->is("parentheses"))
      proposal.edits.push_back(replace(*sum.parent, p.code("{} % {}", *sum.parent, modulus)));
    else if (is_kept)
      proposal.edits.push_back(replace(sum, p.code("({}) % {}", sum, modulus)));
  }
  return {proposal};
}

/// What `% 10` takes off a digit goes nowhere.
Proposals no_carry(const Program& p, const Node& node) {
  const bool is_digit = node.is("binary", "%") || node.is("binary", "%=");
  if (p.rules.shape != "row" || !is_digit || node.loop() == nullptr) return {};
  const Node& statement = *node.statement();
  const std::string carry = p.code("{} / {}", node[0], node[1]);
  Proposals all;
  if (const auto digit = element_of(node[0])) {
    for (const int way : {1, -1}) {
      for (const char* assign : {"+=", "="})
        all.push_back(
            {{insert_before(statement, p.code("{} {} {};", digit->moved(0, way), assign, carry))},
             node[0].text()});
    }
  }
  for (const Node* variable : p.visible_at(node)) {
    if (!is_integer(*variable) || !mentions(node.loop()->last(), variable) ||
        p.is_input(variable) || variable->loop() == node.loop())
      continue;
    const std::string text = variable == node[0].declaration
                                 ? p.code("{} /= {};", node[0], node[1])
                                 : p.code("{} = {};", variable->word, carry);
    all.push_back(
        {{node.word == "%=" ? insert_before(statement, text) : insert_after(statement, text)},
         node[0].text()});
  }
  return all;
}

/// The carry is not the rest of the sum whose remainder has just been kept.
Proposals wrong_carry(const Program& p, const Node& node) {
  if (p.rules.shape != "row" || !node.is("binary", "=") || !node.is_statement()) return {};
  for (const Node* earlier : earlier_siblings(node)) {
    if (!earlier->is("binary", "=") || !(*earlier)[1].is("binary", "%")) continue;
    const Node& digit = (*earlier)[1];
    return {{{replace(node[1], p.code("{} / {}", digit[0], digit[1]))}, bare(digit[0]).text()}};
  }
  return {};
}

/// A digit is assigned, though the step before has put its carry there.
Proposals lost_carry(const Program& p, const Node& node) {
  const auto digit = node.is("binary", "=") ? element_of(node[0]) : std::nullopt;
  if (p.rules.shape != "row" || !digit || node.loop() == nullptr || constant(node[1])) return {};
  const auto takes_carry = [&](const Node& each) {
    if (!is_assignment(each) && !each.is("unary", "++")) return false;
    return each[0].text() == digit->moved(0, 1) || each[0].text() == digit->moved(0, -1);
  };
  if (!node.loop()->has(takes_carry)) return {};
  return {{{replace(node, operator_span(node), "+=")}, node[0].text()}};
}

/// The carry is taken after `%=` has dropped it, and moves up.
Proposals late_carry(const Program&, const Node& node) {
  const bool is_carry = node.is("binary", "/") && node.statement() != nullptr;
  for (const Node* earlier : is_carry ? earlier_siblings(*node.statement()) : Nodes{}) {
    const bool drops = is_assignment(*earlier) && earlier->text().contains('%');
    if (drops && (*earlier)[0].text() == node[0].text())
      return {{move_above(*node.statement(), *earlier), node[0].text()}};
  }
  return {};
}

/// After the loop over its digits, a sum gets one more whether anything is carried or not.
Proposals needless_carry(const Program& p, const Node& node) {
  const Nodes earlier = p.rules.shape == "row" && node.is_statement() && !node.type.empty()
                            ? earlier_siblings(node)
                            : Nodes{};
  if (earlier.empty() || !earlier.back()->is_loop()) return {};
  Proposals all;
  for (const Node* variable : p.visible_at(node)) {
    const auto is_set = [&](const Node& each) {
      return is_assignment(each) && each[0].declaration == variable;
    };
    if (is_integer(*variable) && earlier.back()->has(is_set))
      all.push_back({{guard_statement(node, variable->word)}, variable->word});
  }
  return all;
}

}  // namespace

Family sums() {
  return {{"missing-source", unusual, missing_source},
          {"unreduced", common, unreduced},
          {"no-carry", likely, no_carry},
          {"wrong-carry", common, wrong_carry},
          {"lost-carry", certain, lost_carry},
          {"late-carry", common, late_carry},
          {"needless-carry", likely, needless_carry},
          {"own-number", likely, own_number},
          {"wrong-variable", common, numbers_for_table}};
}

}  // namespace guohezu::repair
