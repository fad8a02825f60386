// Where a table begins: its first cell, its edges, and what lies beyond them.
#include "repair/operator.hpp"

namespace guohezu::repair {
namespace {

/// `f[i][j] = 1`, for a table f.
std::optional<Element> set_to_one(const Program& p, const Node& node) {
  const auto target =
      node.is("binary", "=") && constant(node[1]) == 1 ? element_of(node[0]) : std::nullopt;
  return target && target->indices.size() == 2 && p.is_table(target->holder) &&
                 node.loop() != nullptr
             ? target
             : std::nullopt;
}

/// For an element on an edge, such as `f[i][0]`: the step back along that edge.
std::optional<Cell> step_back(const Element& cell) {
  const auto rows = counter_in(*cell.indices[0]);
  const auto columns = counter_in(*cell.indices[1]);
  if (rows.has_value() == columns.has_value()) return std::nullopt;
  const int step = (rows ? rows : columns).value_or(Counter{}).is_rising() ? -1 : 1;
  return rows ? Cell{step, 0} : Cell{0, step};
}

/// After `if (free) f[i][0] = 1;`. Empty for any other store.
Edit else_break(const Node& store) {
  const Node& test = *store.parent;
  return test.is("if") && test.children.size() == 2 ? add_else(test, "break;") : Edit{};
}

/// The ways to mend `f[i][0] = 1`: stop at the first blocked cell, or copy the cell before.
std::vector<Edit> edge_edits(const Program& p, const Node& store, const Element& cell, Cell back) {
  const Counter counter = counter_in(*cell.indices[back.x == 0 ? 1 : 0]).value_or(Counter{});
  const std::string before = cell.moved(back.x, back.y);
  const std::string copy =
      p.code("{} == {} ? 1 : {}", counter.variable->word, *counter.first, before);
  std::vector<Edit> edits{else_break(store)};
  for (const BlockedTest& test : p.blocked_tests) {
    const std::string blocked = test.asked_of(cell, true);
    edits.push_back(insert_before(*statements(counter.loop->last())[0],
                                  p.code("if ({})", blocked) + " break;"));
    edits.push_back(replace(store[1], p.code("{} ? 0 : {}", blocked, before)));
    edits.push_back(replace(store[1], p.code("{} ? 0 : {}", blocked, copy)));
  }
  edits.push_back(replace(store[1], before));
  edits.push_back(replace(store[1], copy));
  return edits;
}

/// Both edges are mended in the same way, or each in its own.
Proposals edges_of_ones(const Program& p, const Node& node) {
  Proposals both;
  Proposals all;
  for (const Node& store : node.is("function") && p.rules.is_blocked != nullptr
                               ? node.subtree
                               : std::span<const Node>{}) {
    const auto cell = set_to_one(p, store);
    const auto back = cell ? step_back(*cell) : std::nullopt;
    if (!cell || !back) continue;
    const std::vector<Edit> edits = edge_edits(p, store, *cell, *back);
    both.resize(edits.size(), {.edits = {}, .subject = cell->holder->word, .is_divisible = true});
    for (std::size_t way = 0; way < edits.size(); ++way) {
      both[way].edits.push_back(edits[way]);
      all.push_back({{edits[way]}, cell->holder->word, 1});
    }
  }
  all.insert(all.begin(), both.begin(), both.end());
  return all;
}

/// `f[1][j] = a[1][j]` on an edge gets the total before it.
Proposals edge_unsummed(const Program& p, const Node& node) {
  if (!node.is("function") || p.rules.counts_paths()) return {};
  Proposal proposal{.edits = {}, .is_divisible = true};
  for (const Node* store : node.all([](const Node& each) { return each.is("binary", "="); })) {
    const auto cell = element_of((*store)[0]);
    const auto own = element_of((*store)[1]);
    if (!cell || !own || cell->indices.size() != 2 || !p.is_table(cell->holder)) continue;
    if (const auto back = step_back(*cell); back && own->holder != cell->holder) {
      proposal.edits.push_back(
          replace(*own->node, p.code("{} + {}", cell->moved(back->x, back->y), *own->node)));
      proposal.subject = cell->holder->word;
    }
  }
  return {proposal};
}

/// `if (i == 0 || j == 0) f[i][j] = 1`, in the loop over the whole board.
Proposals ones_in_the_loop(const Program& p, const Node& node) {
  const auto cell = p.rules.is_blocked != nullptr ? set_to_one(p, node) : std::nullopt;
  const auto rows = cell ? counter_in(*cell->indices[0]) : std::nullopt;
  const auto columns = cell ? counter_in(*cell->indices[1]) : std::nullopt;
  if (!cell || !rows || !columns) return {};
  const int back = rows->is_rising() ? -1 : 1;
  const auto is_past_first = [&](const Counter& counter) {
    return p.code(back < 0 ? "{} > {}" : "{} < {}", counter.variable->word, *counter.first);
  };
  const auto is_first = [&](const Counter& counter) {
    return p.code("{} == {}", counter.variable->word, *counter.first);
  };
  const std::string above = cell->moved(back, 0);
  const std::string left = cell->moved(0, back);
  const bool is_tested =
      !node.statement()->parent->is_loop() && !node.statement()->parent->parent->is_loop();
  // Where every cell is first set to 1, only those on an edge are to copy another.
  const std::string copy =
      is_tested || node.parent->is("if")
          ? p.code("{} ? {} : {} ? {} : 1", is_past_first(*rows), above, is_past_first(*columns),
                   left)
          : p.code("{} && {} ? {} : {} && {} ? {} : 1", is_first(*columns), is_past_first(*rows),
                   above, is_first(*rows), is_past_first(*columns), left);
  Proposals all{{{replace(node[1], copy)}, cell->holder->word}};
  for (const BlockedTest& test : p.blocked_tests)
    all.push_back({{replace(node[1], p.code("{} ? 0 : {}", test.asked_of(*cell, true), copy))},
                   cell->holder->word});
  return all;
}

/// `if (i == 0 || j == 0) return 1`.
Proposals ones_in_a_recursion(const Program& p, const Node& node) {
  if (!node.is("if") || !node[0].is("binary", "||") || !is_recursive(*node.function())) return {};
  const Node& last = *statements(node[1]).back();
  if (!last.is("return") || last.children.empty() || constant(last[0]) != 1 ||
      p.rules.is_blocked == nullptr)
    return {};
  return {{{replace(node[0], operator_span(node[0]), "&&")}, node.function()->word}};
}

/// The loops over the board of a recurrence `f[i][j] = ...`.
struct Sweep {
  const Recurrence* recurrence;
  Counter rows;
  Counter columns;

  int back() const { return rows.is_rising() ? -1 : 1; }
  /// An index of the first cell that is worked out, and `more`.
  std::string first(std::size_t axis, int more) const {
    return plus(*(axis == 0 ? rows : columns).first,
                sum_of(*recurrence->target.indices[axis]).offset + more);
  }
};

std::optional<Sweep> sweep_of(const Program& p, const Node& assignment) {
  const auto recurrence = std::ranges::find(p.recurrences, &assignment, &Recurrence::assignment);
  if (recurrence == p.recurrences.end() || recurrence->target.indices.size() != 2)
    return std::nullopt;
  const auto rows = counter_in(*recurrence->target.indices[0]);
  const auto columns = counter_in(*recurrence->target.indices[1]);
  return rows && columns ? std::optional(Sweep{&*recurrence, *rows, *columns}) : std::nullopt;
}

/// The sums leave out the first row and the first column, so each gets a loop before them.
Proposals edge_loops(const Program& p, const Node& node, bool wants_ones) {
  const auto sweep = p.rules.is_blocked != nullptr ? sweep_of(p, node) : std::nullopt;
  if (!sweep || !sweep->rows.loop->is_written) return {};
  const Element& cell = sweep->recurrence->target;
  const bool has_ones =
      node.function()->has([&](const Node& each) { return set_to_one(p, each).has_value(); });
  Proposals all;
  for (const BlockedTest& test :
       has_ones == wants_ones ? p.blocked_tests : std::vector<BlockedTest>{}) {
    Proposal& proposal =
        all.emplace_back(Proposal{.edits = {}, .subject = cell.holder->word, .is_divisible = true});
    for (const std::size_t axis : {0U, 1U}) {
      const auto at = [&](int step, int shift) {
        std::vector index{sweep->first(0, sweep->back() + shift),
                          sweep->first(1, sweep->back() + shift)};
        index[axis] = plus(*cell.indices[axis], step + shift);
        return index;
      };
      const std::string header = p.tree.text((axis == 0 ? sweep->rows : sweep->columns).header());
      const std::string own = cell.at(at(0, 0));
      std::string loop = header;
      loop +=
          " " + p.code("if ({})", test.asked_at(at(0, test.shift)[0], at(0, test.shift)[1], false));
      loop += " " + p.code("{} = {};", own, cell.at(at(sweep->back(), 0)));
      // Where the marks are kept apart, a blocked cell of an edge still holds its 1.
      if (has_ones && test.use.holder != cell.holder) loop += " " + p.code("else {} = 0;", own);
      proposal.edits.push_back(insert_before(nest_of(node), loop));
    }
  }
  return all;
}

Proposals edges_left_as_ones(const Program& p, const Node& node) {
  return edge_loops(p, node, true);
}
Proposals no_edges(const Program& p, const Node& node) { return edge_loops(p, node, false); }

/// The statements that might give a recurrence its first number: at the cell where its sums begin,
/// or just before it.
std::vector<std::pair<std::string, std::string>> seeds_for(const Program& p, const Element& cell) {
  const auto numbers = p.board_numbers();
  std::vector<std::pair<std::string, std::string>> seeds;
  for (const Cell step : {Cell{0, 0}, Cell{-1, 0}, Cell{0, -1}, Cell{-1, -1}, Cell{1, 0},
                          Cell{0, 1}, Cell{1, 1}, Cell{0, -2}}) {
    std::vector<std::string> first;
    for (std::size_t i = 0; i < cell.indices.size(); ++i) {
      const Node& index = *cell.indices[i];
      const int more = i + 1 == cell.indices.size() ? step.y : step.x;
      const auto counter = counter_in(index);
      first.push_back(counter ? plus(*counter->first, sum_of(index).offset + more)
                              : plus(index, more));
    }
    if (std::ranges::any_of(first, [](const std::string& index) { return index.starts_with('-'); }))
      continue;
    // Where all else is "infinity", a 0 beside the first cell is the way in.
    if (numbers && step == Cell{-1, 0}) seeds.emplace_back(cell.at(first), "0");
    seeds.emplace_back(cell.at(first), numbers ? numbers->at(first) : "1");
  }
  return seeds;
}

/// `f[1][1] = 1`, outside every loop.
bool is_seed(const Program& p, const Node& node) {
  const bool is_store = node.is("binary", "=") && node[0].is("subscript") && node.is_statement() &&
                        node.loop() == nullptr;
  return is_store && constant(node[1]) >= 0 && p.is_table(holder_of(node[0])) &&
         !p.depends_on_horse(node[0], 0);
}

/// It goes before the loops of the sums, but after those that read the board.
Proposals no_seed(const Program& p, const Node& node) {
  const auto recurrence = std::ranges::find(p.recurrences, &node, &Recurrence::assignment);
  if (recurrence == p.recurrences.end() || node.loop() == nullptr || !is_number(node)) return {};
  const Node* place = node.loop();
  const auto reads_elsewhere = [&](const Node& each) {
    return !read_by(each).empty() && !place->span.contains(each.span);
  };
  while (place->loop() != nullptr && !place->loop()->has(reads_elsewhere)) place = place->loop();
  const bool has_seed = node.function()->has([&](const Node& each) { return is_seed(p, each); });
  Proposals all;
  for (const auto& [cell, value] : seeds_for(p, recurrence->target))
    all.push_back({{insert_before(*place, p.code("{} = {};", cell, value))},
                   cell,
                   (has_seed ? 2 : 0) + (all.empty() ? 0 : 1)});
  return all;
}

/// The first number is there, but is 0, or is in the wrong cell.
Proposals wrong_seed(const Program& p, const Node& node) {
  const Node* test = node.enclosing([](const Node& each) { return each.is("if"); });
  const bool is_at_one_cell =
      test != nullptr && (*test)[0].text().contains("==") && !p.depends_on_horse((*test)[0]);
  const bool is_given =
      is_seed(p, node) ||
      (is_at_one_cell && ((node.is("return") && is_recursive(*node.function())) ||
                          (node.is("binary", "=") && p.is_table(holder_of(node[0])))));
  if (!p.rules.counts_paths() || !is_given || node.children.empty()) return {};
  if (constant(node.last()) == 0) return {{{replace(node.last(), "1")}}};
  Proposals all;
  for (const Recurrence& recurrence :
       is_seed(p, node) ? p.recurrences : std::vector<Recurrence>{}) {
    for (const auto& [cell, value] : seeds_for(p, recurrence.target)) {
      if (recurrence.target.holder == holder_of(node[0]))
        all.push_back({{replace(node[0], cell)}, "", 1});
    }
  }
  return all;
}

/// The first cell is kept from the recurrence, which would make it 0.
Proposals overwritten(const Program& p, const Node& node) {
  const auto sweep = node.is("binary", "=") ? sweep_of(p, node) : std::nullopt;
  if (!sweep) return {};
  const std::string is_first =
      p.code("if ({} == {} && {} == {})", sweep->rows.variable->word, *sweep->rows.first,
             sweep->columns.variable->word, *sweep->columns.first);
  const Node* place = node.enclosing([&](const Node& each) {
    return each.parent == node.loop() ||
           (each.parent->is("block") && each.parent->parent == node.loop());
  });
  const std::string seed = sweep->recurrence->target.at({sweep->first(0, 0), sweep->first(1, 0)});
  return {{{insert_before(*place, is_first + " continue;")}, seed}};
}

/// A recursion gets a way out: off the board, or at the cell where it ends.
Proposals no_base_case(const Program& p, const Node& node) {
  if (!node.is("function") || !is_recursive(node)) return {};
  const Nodes indices =
      node.all([](const Node& each) { return each.is("parameter") && is_integer(each); });
  const auto sides = p.sides();
  if (indices.size() < 2 || !sides) return {};
  const Node& rows = *sides->front();
  const Node& columns = *sides->back();
  const auto numbers = p.board_numbers();
  const std::string& row = indices[0]->word;
  const std::string& column = indices[1]->word;
  const std::string own = numbers ? numbers->at({row, column}) : "1";
  std::vector<std::pair<std::string, std::string>> cases;
  for (const int shift : {0, 1}) {
    cases.emplace_back(p.code("{} < {} || {} < {}", row, shift, column, shift), p.no_path());
    cases.emplace_back(p.code("{} == {} && {} == {}", row, shift, column, shift), own);
    cases.emplace_back(
        p.code("{} > {} || {} > {}", row, plus(rows, -shift), column, plus(columns, -shift)),
        p.no_path());
    cases.emplace_back(p.rules.shape == "triangle"
                           ? p.code("{} == {}", row, plus(rows, -shift))
                           : p.code("{} == {} && {} == {}", row, plus(rows, -shift), column,
                                    plus(columns, -shift)),
                       own);
  }
  std::erase_if(cases, [&](const auto& each) { return node.text().contains(each.first); });
  Proposals all;
  for (const Node* statement : node.last().children) {
    for (const auto& [test, value] : cases)
      all.push_back(
          {{insert_before(*statement,
                          p.code("if ({})", test) +
                              (node.type == "void" ? " return;" : " return " + value + ";"))},
           node.word});
    if (!statement->is("if") && !statement->is("declaration")) break;
  }
  return all;
}

/// Under min, what stands for "off the board" must lose to every real path.
Proposals cheap_outside(const Program& p, const Node& node) {
  if (p.rules.transition.combine != "min" || !node.is("call", "min") || node.children.size() != 2)
    return {};
  const auto inner = node.loop() != nullptr ? counter_of(*node.loop()) : std::nullopt;
  const auto outer =
      inner && inner->loop->loop() != nullptr ? counter_of(*inner->loop->loop()) : std::nullopt;
  if (!inner || !outer) return {};
  const std::string top = p.code("{} == {}", outer->variable->word, *outer->first);
  const std::string side = p.code("{} == {}", inner->variable->word, *inner->first);
  const Node* first = node[0].declaration;
  const Node* second = node[1].declaration;
  if (first != nullptr && second != nullptr && !first->children.empty() &&
      !second->children.empty())
    return {{{replace((*first)[0], p.no_path()),
              replace((*second)[0], p.code("{} && {} ? 0 : {}", top, side, p.no_path()))},
             node.text()}};
  const bool is_above_first =
      mentions(node[0], outer->variable) &&
      element_of(node[0])
          .transform([](const Element& e) { return sum_of(*e.indices[0]).offset != 0; })
          .value_or(true);
  const Node& above = node[is_above_first ? 0 : 1];
  const Node& left = node[is_above_first ? 1 : 0];
  return {{{replace_loosely(node, p.code("{} ? {} : {} ? {} : {}", top, left, side, above, node))},
           node.text()},
          {{replace_loosely(node, p.code("{} && {} ? 0 : {} ? {} : {} ? {} : {}", top, side, top,
                                         left, side, above, node))},
           node.text(),
           // It also gives the first cell its number, which may be all that was missing.
           2}};
}

/// The same, where the program has a number for it that is too small.
Proposals small_infinity(const Program& p, const Node& node) {
  if (p.rules.transition.combine != "min" || node.parent == nullptr) return {};
  if (node.parent->is("call", "memset") && &node == node.parent->children[1])
    return {{{replace(node, "0x3f")}, node.text()}};
  const bool is_kept = node.parent->is("return") || node.parent->is("variable") ||
                       node.parent->is("construct") || node.parent->is("conditional") ||
                       (node.parent->is("binary", "=") && node.is_read);
  if (!is_kept || !node.is("number") ||
      (node.function() != nullptr && node.function()->word == "main" && node.parent->is("return")))
    return {};
  Edit edit = replace(node, p.no_path());
  // A constant is switched wherever it is used.
  for (const Node& use : edit.switched.empty() ? p.tree.root().subtree : std::span<const Node>{}) {
    if (use.declaration == node.parent)
      std::ranges::copy(replace(use, p.no_path()).switched, std::back_inserter(edit.switched));
  }
  Proposals all{{{edit}, node.text()}};
  // A recursion may have ended only there. Neither edit gains anything without the other.
  for (Proposal& base : node.parent->is("return") ? no_base_case(p, *node.function()) : Proposals{})
    all.push_back({{edit, std::move(base.edits[0])}, node.text(), unusual});
  return all;
}

/// The best so far starts from the first cell, which is the answer when there is no other.
Proposals lone_cell(const Program& p, const Node& node) {
  if (p.rules.counts_paths() || !node.is("variable") || !is_integer(node) ||
      node.children.empty() || node.function() == nullptr)
    return {};
  Proposals all;
  for (const Recurrence& recurrence : p.recurrences) {
    const auto is_fed = [&](const Flow& flow) {
      return flow.holder == &node && mentions(*flow.value, recurrence.target.holder);
    };
    for (const char* index :
         std::ranges::any_of(p.flows, is_fed) ? std::vector{"1", "0"} : std::vector<const char*>{})
      all.push_back({{replace(node[0], recurrence.target.at({index, index}))}, node.word});
  }
  return all;
}

}  // namespace

Family edges() {
  return {{"constant-count", common, edges_of_ones},
          {"constant-count", common, ones_in_the_loop},
          {"constant-count", common, ones_in_a_recursion},
          {"constant-count", likely, edges_left_as_ones},
          {"no-edges", unusual, no_edges},
          {"edge-unsummed", common, edge_unsummed},
          {"no-seed", likely, no_seed},
          {"wrong-seed", common, wrong_seed},
          {"overwritten", common, overwritten},
          {"no-base-case", unusual, no_base_case},
          {"off-board", likely, small_infinity},
          {"off-board", likely, cheap_outside},
          {"lone-cell", likely, lone_cell}};
}

}  // namespace guohezu::repair
