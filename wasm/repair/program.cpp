#include "repair/program.hpp"

#include <tuple>

namespace guohezu::repair {
namespace {

/// The holders that an expression takes its value from directly. An index or a test is not one.
void add_holders(const Node& value, std::set<const Node*>& holders) {
  if (is_comparison(value) || is_logical(value) || value.is("unary", "!")) return;
  if (const Node* holder = value.is("parentheses") ? nullptr : holder_of(value)) {
    holders.insert(holder);
  } else if (is_assignment(value)) {
    add_holders(value[0], holders);
  } else {
    for (std::size_t i = value.is("conditional") ? 1 : 0; i < value.children.size(); ++i)
      add_holders(value[i], holders);
  }
}

std::vector<Flow> flows_in(const Tree& tree) {
  std::vector<Flow> flows;
  for (const Node& node : tree.root().subtree) {
    if (is_assignment(node)) flows.push_back({holder_of(node[0]), &node[1]});
    if (node.is("variable") && !node.children.empty()) flows.push_back({&node, &node[0]});
    if (node.is("return") && !node.children.empty()) flows.push_back({node.function(), &node[0]});
    const Node* callee = node.is("call") ? holder_of(node) : nullptr;
    for (std::size_t i = 0; callee != nullptr && i < node.children.size(); ++i) {
      if (i + 1 < callee->children.size()) flows.push_back({callee->children[i], &node[i]});
    }
  }
  std::erase_if(flows, [](const Flow& flow) { return flow.holder == nullptr; });
  return flows;
}

/// Also by a function of the learner's own, as in `n = read()` and `read(n)`.
Nodes inputs_in(const Tree& tree) {
  const auto is_reading = [](const Node& node) { return node.is("call", "read"); };
  Nodes inputs;
  for (const Node& node : tree.root().subtree) {
    Nodes targets = is_reading(node) ? node.children : read_by(node);
    if (is_reading(node) && node.parent->is("binary", "=")) targets = {node.parent->children[0]};
    if (is_reading(node) && node.parent->is("variable")) targets = {node.parent};
    std::ranges::copy_if(targets, std::back_inserter(inputs), [](const Node* target) {
      return !target->is("subscript") && is_integer(*target);
    });
  }
  return inputs;
}

const Node* variable_of(const Node& input) {
  return input.is("variable") ? &input : input.declaration;
}

const Node& scope_of(const Node& variable) {
  return variable.parent->is("declaration") ? *variable.parent->parent : *variable.parent;
}

bool is_constant(const Node& variable) { return variable.text().starts_with("const"); }

std::set<const Node*> dependents_of(const Node* variable, const std::vector<Flow>& flows) {
  std::set<const Node*> found{variable};
  const auto is_found = [&](const Node& node) {
    return node.declaration != nullptr && found.contains(node.declaration);
  };
  for (std::size_t known = 0; known < found.size();) {
    known = found.size();
    for (const auto& [holder, value] : flows) {
      if (is_number(*holder) && value->has(is_found)) found.insert(holder);
    }
  }
  return found;
}

/// The test that a use of an element in a condition makes, as far as the text shows it.
std::optional<BlockedTest> test_made_by(const Element& use) {
  const Node& parent = *use.node->parent;
  if (use.indices.size() < 2 || use.holder == nullptr) return std::nullopt;
  if (is_comparison(parent) && constant(parent[1]) && is_one_of(parent.word, {"==", "!="}))
    return BlockedTest{.use = use, .value = constant(parent[1]) == 0 ? "" : parent[1].text()};
  const bool is_truth =
      parent.is("unary", "!") || is_logical(parent) || condition_of(*use.node) == use.node;
  return is_truth ? std::optional(BlockedTest{use}) : std::nullopt;
}

std::vector<BlockedTest> blocked_tests_in(const Program& program) {
  const Clues& clues = program.clues;
  std::vector<BlockedTest> tests;
  const auto add = [&](const BlockedTest& test) {
    const auto is_same = [&](const BlockedTest& other) {
      return std::tie(other.use.holder, other.value, other.is_direct) ==
             std::tie(test.use.holder, test.value, test.is_direct);
    };
    if (std::ranges::none_of(tests, is_same)) tests.push_back(test);
  };
  for (const Element& use : elements_in(program.tree.root())) {
    if (!is_number(*use.node) && !use.node->type.contains("bit_ref")) continue;
    if (use.holder != nullptr && use.holder->word == clues.marks && use.indices.size() == 2) {
      const bool is_truth = clues.mark == 0 || (clues.mark == 1 && !program.is_table(use.holder));
      const int shift = clues.table.empty() ? 0 : clues.marks_shift - clues.table_shift;
      add({use, shift, is_truth ? "" : std::to_string(clues.mark), clues.mark != 0});
    } else if (auto test = test_made_by(use); test && !is_recursive(*use.holder)) {
      // Which way round it is, the search finds out.
      add(*test);
      test->is_direct = false;
      add(*test);
    }
  }
  return tests;
}

}  // namespace

std::string BlockedTest::asked_of(const Element& cell, bool is_blocked, Cell step) const {
  return asked_at(plus(*cell.indices[0], shift + step.x), plus(*cell.indices[1], shift + step.y),
                  is_blocked);
}

std::string BlockedTest::asked_at(const std::string& row, const std::string& column,
                                  bool is_blocked) const {
  const std::string element = use.at({row, column});
  const bool is_met = is_blocked == is_direct;
  if (value.empty()) return is_met ? element : "!" + element;
  return use.node->tree->code(is_met ? "{} == {}" : "{} != {}", element, value);
}

Program::Program(const Tree& parsed, const problems::Rules& problem, Clues seen)
    : tree(parsed),
      rules(problem),
      clues(std::move(seen)),
      inputs(inputs_in(tree)),
      prints(tree.root().all([](const Node& node) { return !printed_by(node).empty(); })),
      variables(tree.root().all(
          [](const Node& node) { return node.is("variable") || node.is("parameter"); })),
      flows(flows_in(tree)) {
  for (const Node* assignment : tree.root().all(is_assignment)) {
    const std::optional<Element> target = element_of((*assignment)[0]);
    if (!target || !sources_of((*assignment)[1]).contains(target->holder)) continue;
    std::vector<Element> sources = elements_in((*assignment)[1]);
    std::erase_if(sources, [&](const Element& source) { return source.holder != target->holder; });
    recurrences.push_back({assignment, *target, sources});
  }
  for (std::size_t axis = 0; has_horse() && axis < 2; ++axis)
    horse[axis] = dependents_of(variable_of(*inputs[2 + axis]), flows);
  if (rules.is_blocked != nullptr) blocked_tests = blocked_tests_in(*this);
}

std::optional<std::array<const Node*, 2>> Program::sides() const {
  const std::size_t first = first_side();
  if (inputs.size() <= first || inputs[first]->is("variable")) return std::nullopt;
  const std::size_t second = std::min(first + (rules.has_two_sides() ? 1 : 0), inputs.size() - 1);
  return std::array{inputs[first], inputs[second]};
}

std::set<const Node*> Program::sources_of(const Node& value) const {
  std::set<const Node*> found;
  add_holders(value, found);
  for (std::size_t known = 0; known < found.size();) {
    known = found.size();
    for (const Flow& flow : flows) {
      if (found.contains(flow.holder)) add_holders(*flow.value, found);
    }
  }
  return found;
}

bool Program::depends_on_horse(const Node& node, std::size_t axis) const {
  return node.has([&](const Node& each) {
    return each.declaration != nullptr && horse[axis].contains(each.declaration);
  });
}

bool Program::depends_on_horse(const Node& node) const {
  const auto is_asked = [&](const Node& each) {
    return std::ranges::any_of(
        blocked_tests, [&](const BlockedTest& test) { return holder_of(each) == test.use.holder; });
  };
  return depends_on_horse(node, 0) || depends_on_horse(node, 1) || node.has(is_asked);
}

bool Program::is_mark(const Node& node) const {
  const Node* value = &node;
  while (value->is("binary", "=")) value = &value->last();
  const bool is_store = value != &node && constant(*value);
  const auto element = is_store                                 ? element_of(node[0])
                       : node.is("call") && node.is_statement() ? element_of(node)
                                                                : std::nullopt;
  return element && element->indices.size() >= 2 && depends_on_horse(*element->indices[0], 0) &&
         depends_on_horse(*element->indices[1], 1);
}

bool Program::is_table(const Node* holder) const {
  return holder != nullptr && (holder->word == clues.table || is_recursive(*holder) ||
                               std::ranges::any_of(recurrences, [&](const Recurrence& each) {
                                 return each.target.holder == holder;
                               }));
}

bool Program::is_input(const Node* holder) const {
  return std::ranges::any_of(inputs,
                             [&](const Node* input) { return variable_of(*input) == holder; });
}

std::optional<Element> Program::board_numbers() const {
  for (const Node& node : rules.counts_paths() ? std::span<const Node>{} : tree.root().subtree) {
    for (const Node* target : read_by(node)) {
      if (auto element = element_of(*target)) return element;
    }
  }
  return std::nullopt;
}

Nodes Program::visible_at(const Node& node) const {
  Nodes visible;
  for (const Node* each : variables) {
    if (&node <= &each->subtree.back() || &node > &scope_of(*each).subtree.back()) continue;
    std::erase_if(visible, [&](const Node* outer) { return outer->word == each->word; });
    visible.push_back(each);
  }
  return visible;
}

bool Program::is_hidden(const std::string& name, Span span) const {
  const auto is_seen = [&](const Node* each) {
    const Node& scope = scope_of(*each);
    const bool is_inside =
        scope.is("program") || (scope.span.begin < span.begin && span.end <= scope.extent().end);
    return each->word == name && each->name_span.begin <= span.end && is_inside;
  };
  return std::ranges::count(variables, name, &Node::word) > 0 &&
         std::ranges::none_of(variables, is_seen);
}

Nodes Program::twins_of(const Node& name) const {
  const Node* own = name.declaration;
  if (own == nullptr || (!own->is("variable") && !own->is("parameter")) ||
      (is_number(*own) && is_constant(*own)))
    return {};
  const Nodes visible = name.is("member") ? own->parent->children : visible_at(name);
  // The first four numbers are two pairs, whatever the order in which they are declared.
  for (std::size_t i = first_side(); i + 1 < inputs.size(); i += 2) {
    const Node* first = variable_of(*inputs[i]);
    const Node* second = variable_of(*inputs[i + 1]);
    const Node* other = own == first ? second : own == second ? first : own;
    if (other != own && std::ranges::count(visible, other) > 0) return {other};
  }
  Nodes alike = visible;
  std::erase_if(alike, [&](const Node* other) {
    return other->type != own->type || is_constant(*other) != is_constant(*own) ||
           other->kind != own->kind || scope_of(*other).kind != scope_of(*own).kind ||
           (other != own && is_input(other) && !is_input(own));
  });
  const auto place = std::ranges::find(alike, own);
  Nodes twins;
  if (place == alike.end()) return twins;
  if (place != alike.begin()) twins.push_back(place[-1]);
  if (place + 1 != alike.end()) twins.push_back(place[1]);
  return twins;
}

bool is_recursive(const Node& function) {
  return function.is("function") &&
         function.has([&](const Node& node) { return node.is("call", function.word); });
}

}  // namespace guohezu::repair
