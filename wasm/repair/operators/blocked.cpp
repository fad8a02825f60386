// A blocked cell has no paths, and its mark is not a count.
#include "repair/operator.hpp"

namespace guohezu::repair {
namespace {

bool is_on_board(const Element& element) { return element.indices.size() >= 2; }

/// Every sum into the table is made only for a free cell.
Proposals sums_into_blocked(const Program& p, const Node& node) {
  Proposals all;
  for (const BlockedTest& test :
       node.is("function") ? p.blocked_tests : std::vector<BlockedTest>{}) {
    Proposal proposal{.edits = {}, .is_divisible = true};
    for (const auto& [assignment, target, sources] : p.recurrences) {
      if (assignment->function() != &node || !is_on_board(target)) continue;
      proposal.edits.push_back(
          guard_statement(*assignment->statement(), test.asked_of(target, false)));
      proposal.subject = target.holder->word;
    }
    all.push_back(proposal);
  }
  return all;
}

/// The row and the column that a loop over the board is at, as the table's indices have them.
struct Turn {
  const Recurrence* recurrence;
  std::string row;
  std::string column;
};

std::optional<Turn> turn_of(const Program& p, const Node& loop, int shift) {
  const auto inner = counter_of(loop);
  const auto outer = inner && loop.loop() != nullptr ? counter_of(*loop.loop()) : std::nullopt;
  const auto is_here = [&](const Recurrence& each) { return each.assignment->loop() == &loop; };
  const auto recurrence = std::ranges::find_if(p.recurrences, is_here);
  if (!inner || !outer || recurrence == p.recurrences.end()) return std::nullopt;
  const auto index = [&](const Counter& counter) {
    return shift == 0
               ? counter.variable->word
               : p.code(shift < 0 ? "{} - {}" : "{} + {}", counter.variable->word, std::abs(shift));
  };
  const bool is_transposed =
      is_on_board(recurrence->target) && mentions(*recurrence->target.indices[0], inner->variable);
  return Turn{&*recurrence, index(is_transposed ? *inner : *outer),
              index(is_transposed ? *outer : *inner)};
}

/// A blocked cell is passed over, and cleared if it may hold something.
Proposals loop_over_blocked(const Program& p, const Node& node) {
  Proposals all;
  for (const BlockedTest& test : node.is("for") ? p.blocked_tests : std::vector<BlockedTest>{}) {
    const auto turn = turn_of(p, node, test.shift);
    if (!turn) break;
    const Node& first = *statements(node.last())[0];
    const Element& target = turn->recurrence->target;
    const std::string head = p.code("if ({})", test.asked_at(turn->row, turn->column, true));
    if (node.text().contains(head)) continue;
    all.push_back({{insert_before(first, head + " continue;")}, target.holder->word});
    all.push_back({{insert_before(first, head + p.code(" { {} = 0; continue; }", *target.node))},
                   target.holder->word,
                   1});
  }
  return all;
}

/// A recursion gives up at a blocked cell, before any of its first few statements.
Proposals call_on_blocked(const Program& p, const Node& node) {
  if (!node.is("function") || !is_recursive(node)) return {};
  const Nodes indices =
      node.all([](const Node& each) { return each.is("parameter") && is_integer(each); });
  Proposals all;
  for (const BlockedTest& test :
       indices.size() < 2 ? std::vector<BlockedTest>{} : p.blocked_tests) {
    const std::string head =
        p.code("if ({})", test.asked_at(indices[0]->word, indices[1]->word, true));
    for (const Node* statement : node.last().children) {
      all.push_back(
          {{insert_before(*statement, head + (node.type == "void" ? " return;" : " return 0;"))},
           node.word});
      if (!statement->is("if")) break;
    }
  }
  return all;
}

/// The element of the table that an answer is printed from, or is first kept in a variable from.
std::optional<Element> answer_element(const Program& p, const Node& node) {
  auto element = element_of(node);
  if (!element || !p.is_table(element->holder) || !node.is_read || node.loop() != nullptr)
    return std::nullopt;
  const bool is_outside = node.function() != nullptr && !is_recursive(*node.function());
  return is_outside && condition_of(node) == nullptr ? element : std::nullopt;
}

Proposals blocked_answer(const Program& p, const Node& node) {
  const auto answer = answer_element(p, node);
  if (!answer || !is_on_board(*answer)) return {};
  Proposals all;
  for (const BlockedTest& test : p.blocked_tests)
    all.push_back(
        {{guard_value(node, test.asked_of(*answer, false), "0")}, answer->holder->word, 1});
  // The program may have a function that gives an element, or 0 if it is blocked.
  for (const auto& [function, value] : p.flows) {
    const bool is_getter = function->is("function") && function->children.size() == 3 &&
                           holder_of(*value) == answer->holder;
    if (is_getter && !is_recursive(*function))
      all.push_back({{replace(node, p.code("{}({}, {})", function->word, *answer->indices[0],
                                           *answer->indices[1]))},
                     answer->holder->word,
                     1});
  }
  return all;
}

/// A 1 for the first cell of a table that is filled from the target.
Proposals blocked_seed(const Program& p, const Node& node) {
  const bool is_one = node.is("binary", "=") && constant(node[1]) == 1 && node.is_statement();
  const auto seed = is_one && node.loop() == nullptr ? element_of(node[0]) : std::nullopt;
  if (!seed || !is_on_board(*seed) || !p.is_table(seed->holder)) return {};
  Proposals all;
  for (const BlockedTest& test : p.blocked_tests)
    all.push_back({{guard_statement(node, test.asked_of(*seed, false))}, seed->holder->word});
  return all;
}

/// Where the program passes over a cell, it leaves there what an earlier row or a mark put.
Proposals stale(const Program& p, const Node& node) {
  const bool is_skip =
      node.is("continue") || (node.is("if") && node.children.size() == 2 && node.is_written);
  const Node* loop = is_skip && p.rules.is_blocked != nullptr ? node.loop() : nullptr;
  Proposals all;
  for (const auto& [assignment, target, sources] :
       loop == nullptr ? std::vector<Recurrence>{} : p.recurrences) {
    if (assignment->loop() != loop) continue;
    // Where counts are pushed on, the cell in hand is the source.
    const auto is_plain = [](const Node* index) { return sum_of(*index).offset == 0; };
    const bool is_pushed = sources.size() == 1 &&
                           std::ranges::all_of(sources[0].indices, is_plain) &&
                           !std::ranges::all_of(target.indices, is_plain);
    const Node& cell = *(is_pushed ? sources[0] : target).node;
    const std::string clearing = p.code("{} = 0;", cell);
    if (node.is("continue")) all.push_back({{insert_before(node, clearing)}, cell.text()});
    if (node.is("continue") || !node.span.contains(assignment->span)) continue;
    all.push_back({{add_else(node, clearing)}, cell.text()});
  }
  return all;
}

/// The values other than 0 and 1 that stand for something in a table, such as -1.
std::set<std::string> markers_in(const Program& p, const Node* table) {
  std::set<std::string> markers;
  for (const BlockedTest& test : p.blocked_tests) {
    if (test.use.holder == table && !test.value.empty()) markers.insert(test.value);
  }
  for (const auto& [holder, value] : p.flows) {
    if (holder == table && constant(*value) < 0 && constant(*value)) markers.insert(value->text());
  }
  return markers;
}

Proposals marker_printed(const Program& p, const Node& node) {
  const auto answer = answer_element(p, node);
  if (!answer || !node.is("subscript")) return {};
  Proposals all;
  for (const std::string& marker : markers_in(p, answer->holder))
    all.push_back({{guard_value(node, p.code("{} != {}", node, marker), "0")}, marker});
  return all;
}

Proposals marker_added(const Program& p, const Node& node) {
  Proposals all;
  for (const std::string& marker :
       node.is("variable") ? markers_in(p, &node) : std::set<std::string>{}) {
    Proposal& proposal =
        all.emplace_back(Proposal{.edits = {}, .subject = marker, .is_divisible = true});
    for (const Recurrence& recurrence : p.recurrences) {
      for (const Element& source :
           recurrence.target.holder == &node ? recurrence.sources : std::vector<Element>{})
        proposal.edits.push_back(
            guard_value(*source.node, p.code("{} != {}", *source.node, marker), "0"));
    }
  }
  return all;
}

}  // namespace

Family blocked() {
  return {{"marker-printed", common, marker_printed},
          {"marker-added", likely, marker_added},
          {"blocked-counted", common, loop_over_blocked},
          {"blocked-counted", likely, call_on_blocked},
          {"blocked-counted", common, blocked_seed},
          {"blocked-counted", likely, sums_into_blocked},
          {"blocked-counted", common, blocked_answer},
          {"stale", common, stale}};
}

}  // namespace guohezu::repair
