// Indices that leave their array.
#include "repair/operator.hpp"

namespace guohezu::repair {
namespace {

/// The length of each dimension of an array or a vector, as the program writes it.
std::vector<std::string> written_lengths(const Node& array) {
  std::vector<std::string> lengths;
  for (const Span span : length_spans(array)) lengths.push_back(array.tree->text(span));
  for (const Node& made : array.subtree) {
    if (made.is("construct") && !made.children.empty() && is_integer(made[0]))
      lengths.push_back(made[0].text());
  }
  return lengths;
}

/// One side of "this index is inside", and its opposite.
struct Bound {
  std::string inside;
  std::string outside;
};

Bound lower_bound(const Program& p, const Node& index) {
  const auto [base, offset] = sum_of(index);
  if (offset == -1) return {p.code("{} > 0", base), p.code("{} <= 0", base)};
  if (offset < 0) return {p.code("{} >= {}", base, -offset), p.code("{} < {}", base, -offset)};
  return {p.code("{} >= 0", index), p.code("{} < 0", index)};
}

Bound upper_bound(const Program& p, const Node& index, const std::string& length) {
  const std::vector<std::string> tokens = tokens_of(length);
  if (tokens.size() == 3 && tokens[1] == "+" && tokens[2] == "1")
    return {p.code("{} <= {}", index, tokens[0]), p.code("{} > {}", index, tokens[0])};
  return {p.code("{} < {}", index, length), p.code("{} >= {}", index, length)};
}

/// Those that the indices of an element might pass. A loop's own counter is left to its loop.
std::vector<Bound> bounds_of(const Program& p, const Element& element) {
  const std::vector<std::string> lengths = written_lengths(*element.holder);
  std::vector<Bound> bounds;
  for (std::size_t i = 0; i < element.indices.size(); ++i) {
    const Node& index = *element.indices[i];
    const auto [base, offset] = sum_of(index);
    const std::optional<Counter> counter = counter_in(index);
    const bool is_counter = counter && base == counter->variable->word;
    if (base.empty() ||
        index.has([](const Node& each) { return each.is("unary") && each.word != "-"; }))
      continue;
    if (offset < 0 || !is_counter) bounds.push_back(lower_bound(p, index));
    if (is_counter && offset <= 0) continue;
    if (i < lengths.size() && !lengths[i].empty()) {
      bounds.push_back(upper_bound(p, index, lengths[i]));
    } else if (counter && counter->is_rising()) {
      bounds.push_back(
          upper_bound(p, index, plus(counter->bound(), counter->test->word == "<" ? 0 : 1)));
    } else if (i < 2 && p.depends_on_horse(index, i)) {
      bounds.push_back(upper_bound(p, index, plus(*p.inputs[i], 1)));
    }
  }
  return bounds;
}

/// The part of a condition, between its && and ||, that a node is in.
const Node* test_round(const Node& node) {
  const Node* test = node.enclosing([&](const Node& each) {
    return each.is_statement() || is_logical(*each.parent) || &each == condition_of(node);
  });
  return test->is_statement() ? nullptr : test;
}

/// A store is skipped, a test is `outside_is`, and a value is that of no path.
Edit guarded(const Program& p, const Element& element, const Bound& bound, bool outside_is) {
  const Node& node = *element.node;
  const Node& parent = *node.parent;
  if (const Node* test = test_round(node))
    return outside_is ? prepend_test(*test, "||", bound.outside)
                      : prepend_test(*test, "&&", bound.inside);
  const bool is_whole =
      parent.is_statement() && (!node.is_read || (is_assignment(parent) && parent.word != "="));
  // A test that turns back some stray indices already is made to turn back the rest.
  for (const Node* earlier : is_whole&& p.is_mark(parent) ? earlier_siblings(parent) : Nodes{}) {
    const bool is_guard =
        earlier->is("if") && leaves((*earlier)[1]) && p.depends_on_horse((*earlier)[0]);
    const auto is_same_index = [&](const Node& each) {
      return each.is("name") && bound.inside.starts_with(each.word);
    };
    if (is_guard &&
        ((*earlier)[0].has(is_same_index) || earlier == earlier_siblings(parent).back()))
      return append_test((*earlier)[0], "||", bound.outside);
  }
  return is_whole ? guard_statement(parent, bound.inside)
                  : guard_value(node, bound.inside, p.no_path());
}

/// Each store of `a[..] = a[..] = 1;` or `a[..] = 1, a[..] = 1;` as a statement of its own.
std::vector<std::pair<Element, std::string>> stores_in(const Program& p, const Node& statement) {
  std::vector<std::pair<Element, std::string>> stores;
  for (const Node* part : operands(statement, ",")) {
    const Node* value = part;
    while (value->is("binary", "=")) value = &value->last();
    for (const Node* each = part; each != value || each == part; each = &each->last()) {
      const auto target =
          p.is_mark(*each) && !each->is("call") ? element_of((*each)[0]) : std::nullopt;
      if (!target || target->holder == nullptr) return {};
      stores.emplace_back(*target, p.code("{} = {};", *target->node, *value));
    }
  }
  return stores;
}

/// `if (x > 0 && y >= 2) `, for a store that may leave its array.
std::string guard_for(const Program& p, const Element& target, bool has_upper_bounds) {
  const std::vector<std::string> lengths = written_lengths(*target.holder);
  std::string condition;
  const auto add = [&](const Bound& bound) {
    condition += condition.empty() ? bound.inside : p.code(" && {}", bound.inside);
  };
  for (std::size_t i = 0; i < 2; ++i) {
    if (sum_of(*target.indices[i]).offset < 0) add(lower_bound(p, *target.indices[i]));
    if (has_upper_bounds && i < lengths.size()) add(upper_bound(p, *target.indices[i], lengths[i]));
  }
  return condition.empty() ? "" : p.code("if ({})", condition) + " ";
}

/// The stores of some statements, each under the guard that it needs.
std::string each_guarded(const Program& p, const Nodes& all, bool has_upper_bounds) {
  std::string text;
  for (const Node* statement : all) {
    const auto stores = stores_in(p, *statement);
    if (stores.empty()) return "";
    for (const auto& [target, store] : stores)
      text += (text.empty() ? "" : "\n") + guard_for(p, target, has_upper_bounds) + store;
  }
  return text;
}

/// All the stores into one array, or all the reads of it, get every guard. The proof drops those
/// that are not needed.
Proposals out_of_bounds(const Program& p, const Node& node) {
  if ((!node.is("variable") && !node.is("parameter")) || is_number(node)) return {};
  std::array<Proposal, 3> all;
  auto& [stores, reads, other_reads] = all;
  for (const Element& element : elements_in(p.tree.root())) {
    if (element.holder != &node || element.node->statement() == nullptr) continue;
    if (stores_in(p, *element.node->statement()).size() > 1) continue;
    for (const Bound& bound : bounds_of(p, element)) {
      (element.node->is_read ? reads : stores).edits.push_back(guarded(p, element, bound, false));
      if (element.node->is_read) other_reads.edits.push_back(guarded(p, element, bound, true));
    }
  }
  for (Proposal& proposal : all) {
    proposal.subject = node.word;
    proposal.is_divisible = true;
  }
  return {all.begin(), all.end()};
}

/// Several marks in one statement are written out, so that each can have its guard.
Proposals chained_marks(const Program& p, const Node& node) {
  Proposals all;
  for (const bool has_upper_bounds :
       node.is("block") ? std::vector{false, true} : std::vector<bool>{}) {
    Proposal& proposal = all.emplace_back(
        Proposal{.edits = {}, .cost = int{has_upper_bounds}, .is_divisible = true});
    for (const Node* statement : node.children) {
      const auto stores = stores_in(p, *statement);
      if (stores.size() < 2) continue;
      proposal.subject = stores[0].first.holder->word;
      proposal.edits.push_back(
          replace_statement(*statement, each_guarded(p, {statement}, has_upper_bounds)));
    }
  }
  return all;
}

/// An `if` over several marks gives way to a guard for each.
Proposals shared_guard(const Program& p, const Node& node) {
  Proposals all;
  for (const bool has_upper_bounds :
       node.is("block") ? std::vector{false, true} : std::vector<bool>{}) {
    Proposal& proposal = all.emplace_back(
        Proposal{.edits = {}, .cost = int{has_upper_bounds}, .is_divisible = true});
    for (const Node* test : node.children) {
      if (!test->is("if") || test->children.size() != 2 || test->loop() != nullptr) continue;
      const std::string text = each_guarded(p, statements((*test)[1]), has_upper_bounds);
      if (text.contains('\n')) proposal.edits.push_back(replace_statement(*test, text));
    }
  }
  return all;
}

/// What a comparison of a jump with an edge of the board should be, if it is one.
std::optional<std::string> right_guard(const Program& p, const Node& test, int shift) {
  const bool is_row = p.depends_on_horse(test[0], 0);
  if (is_row == p.depends_on_horse(test[0], 1) || test.word == "==" || test.word == "!=")
    return std::nullopt;
  // Where it guards one mark, it is about that mark's own index.
  const Node& statement = *test.statement();
  const Nodes body = statement.is("if") ? statements(statement[1]) : Nodes{};
  const auto mark = body.size() == 1 && p.is_mark(*body[0])
                        ? element_of(body[0]->is("call") ? *body[0] : (*body[0])[0])
                        : std::nullopt;
  const Node& index = mark ? *mark->indices[is_row ? 0 : 1] : test[0];
  const bool is_less = test.word.starts_with('<');
  if (test[1].has([&](const Node& each) { return p.is_input(each.declaration); }))
    return p.code(is_less ? "{} <= {}" : "{} > {}", index,
                  plus(*p.inputs[is_row ? 0 : 1], sum_of(test[1]).offset == shift ? shift : 0));
  if (constant(test[1]).value_or(9) > (mark ? 3 : shift)) return std::nullopt;
  return p.code(is_less ? "{} < {}" : "{} >= {}", index, shift);
}

/// The tests that keep a jump on the board take in the whole of it, with each side on its own axis.
Proposals wrong_guard(const Program& p, const Node& node) {
  if (!node.is("function") || !p.has_horse() || p.inputs[0]->is("variable")) return {};
  Proposals all;
  for (const auto& [shift, has_lower] :
       std::set<std::pair<int, bool>>{{0, false}, {0, true}, {p.clues.marks_shift, true}}) {
    Proposal& proposal = all.emplace_back(Proposal{.edits = {}, .is_divisible = true});
    for (const Node* test : node.all(is_comparison)) {
      const auto text = test->statement() == nullptr ? std::nullopt : right_guard(p, *test, shift);
      if (text && tokens_of(*text) != tokens_of(test->text()) &&
          (has_lower || !constant((*test)[1])))
        proposal.edits.push_back(replace(*test, *text));
    }
  }
  return all;
}

}  // namespace

Family bounds() {
  return {{"out-of-bounds", unusual, out_of_bounds, Symptom::stray},
          {"out-of-bounds", likely, chained_marks, Symptom::stray},
          {"shared-guard", common, shared_guard},
          {"wrong-guard", common, wrong_guard}};
}

}  // namespace guohezu::repair
