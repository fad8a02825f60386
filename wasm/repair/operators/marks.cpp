// Which cells the horse controls.
#include "board/board.hpp"
#include "repair/operator.hpp"

namespace guohezu::repair {
namespace {

/// A store of a fixed value into the marks, or a call that makes one.
std::optional<Element> marked_by(const Program& p, const Node& node) {
  if (p.is_mark(node)) return element_of(node.is("call") ? node : node[0]);
  const bool is_store = node.is("binary", "=") && constant(node[1]) && node.parent != nullptr;
  const Node* test = node.enclosing(
      [&](const Node& each) { return each.is("if") && p.depends_on_horse(each[0], 0); });
  const auto target = is_store && test != nullptr ? element_of(node[0]) : std::nullopt;
  return target && target->indices.size() == 2 ? target : std::nullopt;
}

/// The numbers of a list, if there are at least eight and each could be a part of a jump.
Nodes jump_numbers(const Node& variable) {
  const Nodes numbers =
      variable.all([](const Node& each) { return each.parent->is("list") && !each.is("list"); });
  const auto is_small = [](const Node* number) {
    return std::abs(constant(*number).value_or(9)) <= 3;
  };
  return variable.is("variable") && numbers.size() >= 8 && std::ranges::all_of(numbers, is_small)
             ? numbers
             : Nodes{};
}

/// The same mark for another cell.
std::string mark_at(const Program& p, const Node& mark, const Element& element, Cell offset) {
  const std::string cell = element.at({plus(*p.inputs[2], offset.x), plus(*p.inputs[3], offset.y)});
  const Node* value = &mark;
  while (value->is("binary", "=")) value = &value->last();
  return mark.is("call") ? cell + ";" : p.code("{} = {};", cell, *value);
}

/// The marks of a block that are written out, as `b[x + 1][y - 2] = 1`, by their offsets.
std::vector<std::pair<Cell, const Node*>> written_jumps(const Program& p, const Node& function) {
  std::vector<std::pair<Cell, const Node*>> jumps;
  for (const Node* mark : function.all([&](const Node& node) { return p.is_mark(node); })) {
    const Element element = marked_by(p, *mark).value_or(Element{});
    const Sum row = sum_of(*element.indices[0]);
    const Sum column = sum_of(*element.indices[1]);
    if (row.base == p.inputs[2]->text() && column.base == p.inputs[3]->text())
      jumps.emplace_back(Cell{row.offset, column.offset}, mark);
  }
  return jumps;
}

bool marks_own_cell(const Program& p, const Node& function) {
  return std::ranges::any_of(written_jumps(p, function),
                             [](const auto& jump) { return jump.first == Cell{0, 0}; });
}

Proposals own_cell_unmarked(const Program& p, const Node& node) {
  const auto element =
      p.has_horse() && !p.inputs[2]->is("variable") ? marked_by(p, node) : std::nullopt;
  if (!element) return {};
  // It goes with the first mark.
  const auto is_earlier = [&](const Node& other) { return &other < &node && marked_by(p, other); };
  if (node.function()->has(is_earlier)) return {};
  const Node* place =
      nest_of(node).enclosing([](const Node& each) { return each.parent->parent->is("function"); });
  // A list of nine jumps has the horse's own cell, so the loop over it is the likelier slip.
  const bool is_listed = std::ranges::any_of(p.variables, [](const Node* each) {
    return !jump_numbers(*each).empty() && jump_numbers(*each).size() % 9 == 0;
  });
  Proposals all;
  for (const int shift : {0, 1, 2})
    all.push_back({{insert_before(*place, mark_at(p, node, *element, {shift, shift}))},
                   "",
                   is_listed ? 1 : 0});
  return all;
}

/// The lists of jumps start with the horse's own cell, and the loop over them starts after it.
Proposals own_cell_skipped(const Program& p, const Node& node) {
  const auto counter =
      marked_by(p, node) && node.loop() != nullptr ? counter_of(*node.loop()) : std::nullopt;
  const auto starts_at_horse = [](const Node* list) {
    const Nodes numbers = jump_numbers(*list);
    return !numbers.empty() && numbers.size() % 9 == 0 && constant(*numbers[0]) == 0;
  };
  if (!counter || constant(*counter->first) != 1 ||
      std::ranges::none_of(p.variables, starts_at_horse))
    return {};
  return {{{replace(*counter->first, "0")}}};
}

/// "The row is the horse's", from a difference such as `i - x` or a comparison such as `i == x +
/// 1`.
std::optional<std::string> is_on_horse(const Program& p, const Node& function, std::size_t axis) {
  for (const Node& node : function.subtree) {
    if (!node.is("binary") || !p.depends_on_horse(node, axis) || p.depends_on_horse(node, 1 - axis))
      continue;
    if (node.word == "==" && node[0].is("name") && !sum_of(node[1]).base.empty())
      return p.code("{} == {}", node[0], sum_of(node[1]).base);
    const bool is_difference =
        node.word == "-" && node.all([](const Node& each) { return each.is("name"); }).size() == 2;
    if (is_difference)
      return node[1].is("name") ? p.code("{} == {}", node[0], node[1]) : p.code("{} == 0", node);
  }
  return std::nullopt;
}

/// The same, where a condition tells the controlled cells.
Proposals own_cell_untested(const Program& p, const Node& node) {
  const bool is_test = condition_of(node) == &node ||
                       (node.parent != nullptr && (is_logical(node) || is_comparison(node)) &&
                        !is_logical(*node.parent) && !node.parent->is("parentheses"));
  if (!is_test || node.function() == nullptr || node.parent->is_loop() ||
      !p.depends_on_horse(node, 0) || !p.depends_on_horse(node, 1))
    return {};
  const auto row = is_on_horse(p, *node.function(), 0);
  const auto column = is_on_horse(p, *node.function(), 1);
  if (!row || !column || marks_own_cell(p, *node.function())) return {};
  return {{{append_test(node, "||", p.code("({} && {})", *row, *column))}},
          {{append_test(node, "&&", p.code("!({} && {})", *row, *column))}}};
}

/// The horse's jumps that are not among `offsets`, and the places of those that are none or repeat.
std::pair<std::vector<Cell>, std::vector<std::size_t>> audit(const std::vector<Cell>& offsets) {
  std::vector<Cell> missing(horse_reach.begin(), horse_reach.end() - 1);
  std::vector<std::size_t> astray;
  for (std::size_t i = 0; i < offsets.size(); ++i) {
    if (std::erase(missing, offsets[i]) == 0 && offsets[i] != start) astray.push_back(i);
  }
  return {missing, astray};
}

/// Takes from `missing` the jump that a wrong one is most like.
Cell take_nearest(std::vector<Cell>& missing, Cell wrong) {
  const auto nearest = std::ranges::max_element(
      missing, {}, [&](Cell jump) { return int{jump.x == wrong.x} + int{jump.y == wrong.y}; });
  const Cell jump = *nearest;
  missing.erase(nearest);
  return jump;
}

/// A new mark is guarded where the learner's own are.
std::string guarded_mark(const Program& p, const std::string& mark, Cell offset, bool is_guarded) {
  std::string condition;
  if (offset.x < 0) condition = p.code("{} >= {}", *p.inputs[2], -offset.x);
  if (offset.y < 0)
    condition += p.code(offset.x < 0 ? " && {} >= {}" : "{} >= {}", *p.inputs[3], -offset.y);
  return is_guarded && !condition.empty() ? p.code("if ({})", condition) + " " + mark : mark;
}

/// Gives the missing jumps to the marks that are astray. Without those, it adds marks.
Proposals written_marks(const Program& p, const Node& node, bool wants_additions) {
  const auto jumps = node.is("function") && p.has_horse() ? written_jumps(p, node)
                                                          : decltype(written_jumps(p, node)){};
  Proposals all;
  for (int shift = 0; jumps.size() >= 4 && shift <= 2; ++shift) {
    std::vector<Cell> offsets(jumps.size());
    for (std::size_t i = 0; i < jumps.size(); ++i) offsets[i] = jumps[i].first - Cell{shift, shift};
    auto [missing, astray] = audit(offsets);
    if (missing.size() > 3 || astray.size() > missing.size() || wants_additions != astray.empty())
      continue;
    Proposal& proposal = all.emplace_back();
    for (const std::size_t i : astray) {
      const Element element = marked_by(p, *jumps[i].second).value_or(Element{});
      const Cell step = take_nearest(missing, offsets[i]) - offsets[i];
      proposal.edits.push_back(replace(*element.node, element.moved(step.x, step.y)));
      proposal.subject = element.node->text();
    }
    const Node& last = *jumps.back().second;
    const Element element = marked_by(p, last).value_or(Element{});
    const Node* place = last.enclosing([](const Node& each) {
      return each.parent->is("block") && !each.parent->parent->is("if");
    });
    for (const Cell jump : wants_additions ? missing : std::vector<Cell>{}) {
      proposal.edits.push_back(
          insert_after(*place, guarded_mark(p, mark_at(p, last, element, jump + Cell{shift, shift}),
                                            jump + Cell{shift, shift}, place->is("if"))));
      proposal.subject = element.moved(jump.x - offsets.back().x, jump.y - offsets.back().y);
    }
  }
  return all;
}

Proposals unmarked(const Program& p, const Node& node) { return written_marks(p, node, true); }
Proposals miswritten_jump(const Program& p, const Node& node) {
  return written_marks(p, node, false);
}

/// In `dx` and `dy`, or in one list of pairs.
Proposals wrong_jump(const Program& p, const Node& node) {
  const Nodes lists = node.is("program") ? node.all([](const Node& each) {
    return each.is("variable") && !jump_numbers(each).empty();
  })
                                         : Nodes{};
  if (lists.empty()) return {};
  Nodes numbers = jump_numbers(*lists[0]);
  if (lists.size() > 1) std::ranges::copy(jump_numbers(*lists[1]), std::back_inserter(numbers));
  const std::size_t half = numbers.size() / 2;
  const bool is_paired = lists.size() == 1 && !lists[0]->type.contains("[2][");
  const auto number = [&](std::size_t i, std::size_t axis) {
    return numbers[is_paired ? 2 * i + axis : axis * half + i];
  };
  std::vector<Cell> offsets(half);
  for (std::size_t i = 0; i < half; ++i)
    offsets[i] = {constant(*number(i, 0)).value_or(0), constant(*number(i, 1)).value_or(0)};
  auto [missing, astray] = audit(offsets);
  if (astray.size() != missing.size() || astray.size() > 4 || !p.has_horse()) return {};
  Proposal proposal{.edits = {}, .is_called_for = [](const Failure&) { return true; }};
  for (const std::size_t i : astray) {
    const Cell jump = take_nearest(missing, offsets[i]);
    if (jump.x != offsets[i].x)
      proposal.edits.push_back(respell(number(i, 0)->span, std::to_string(jump.x)));
    if (jump.y != offsets[i].y)
      proposal.edits.push_back(respell(number(i, 1)->span, std::to_string(jump.y)));
    proposal.subject =
        "(" + std::to_string(offsets[i].x) + ", " + std::to_string(offsets[i].y) + ")";
  }
  return {proposal};
}

/// `dx + dy == 3` also takes in the cells that are three away in a straight line.
Proposals jump_by_sum(const Program& p, const Node& node) {
  if (!node.is("binary", "==") || constant(node[1]) != 3) return {};
  const Node& sum = bare(node[0]);
  if (!sum.is("binary", "+") || !p.depends_on_horse(sum, 0) || !p.depends_on_horse(sum, 1))
    return {};
  return {{{replace(node, p.code("{} * {} == 2", sum[0], sum[1]))}, node.text()}};
}

/// A 1 for the first cell goes before the marks, which it would otherwise write over.
Proposals mark_erased(const Program& p, const Node& node) {
  const bool is_seed = node.is_statement() && (node.is("binary", "=") || node.is("call")) &&
                       !node.children.empty() && constant(node.last()) == 1;
  for (const Node* earlier : is_seed && !p.is_mark(node) ? earlier_siblings(node) : Nodes{}) {
    const auto marks = [&](const Node& each) {
      return (each.is("call") || each.is("binary", "=")) && each.is_statement() &&
             p.depends_on_horse(each, 0) && p.depends_on_horse(each, 1) && read_by(each).empty();
    };
    if (earlier->has(marks)) return {{move_above(node, *earlier)}};
  }
  return {};
}

/// n for m and m for n, or x for y and y for x, all through one statement or all the guards.
Proposals swapped_sides(const Program& p, const Node& node) {
  const bool is_guards = node.is("function");
  if (!is_guards && !node.is_statement()) return {};
  Proposals all;
  for (std::size_t i = p.first_side(); i + 1 < p.inputs.size(); i += 2) {
    const Node& first = *p.inputs[i];
    const Node& second = *p.inputs[i + 1];
    Proposal proposal{.edits = {}, .subject = first.word + ", " + second.word};
    std::set<std::string> met;
    for (const Node& name : node.subtree) {
      const bool is_side = name.declaration != nullptr && name.is_read &&
                           (name.text() == first.text() || name.text() == second.text());
      const Node* test = condition_of(name);
      if (!is_side || (is_guards && (test == nullptr || !p.depends_on_horse(*test)))) continue;
      proposal.edits.push_back(
          replace(name, name.text() == first.text() ? second.text() : first.text()));
      met.insert(name.text());
    }
    if (met.size() == 2) all.push_back(proposal);
  }
  return all;
}

/// How much a statement such as `n += 2`, `n = n + 2` or `n++` adds to one of the input's numbers.
int shift_made_by(const Program& p, const Node& node) {
  if (node.children.empty() || !p.is_input(node[0].declaration) || node.loop() != nullptr) return 0;
  if (node.is("binary", "="))
    return sum_of(node[1]).base == node[0].text() ? sum_of(node[1]).offset : 0;
  return node.is("binary", "+=") ? constant(node[1]).value_or(0) : int{node.is("unary", "++")};
}

/// The table is shifted, and some of the four numbers are not.
Proposals missing_shift(const Program& p, const Node& node) {
  if (!p.has_horse() || &node != p.inputs[3]->statement() || p.inputs[3]->is("variable")) return {};
  const Nodes made =
      p.tree.root().all([&](const Node& each) { return shift_made_by(p, each) != 0; });
  const int shift = made.empty() ? std::max(p.clues.table_shift, 1) : shift_made_by(p, *made[0]);
  const auto shifting = [&](const Nodes& inputs, int cost) {
    Proposal proposal{.edits = {}, .cost = cost};
    std::string text;
    for (const Node* input : inputs) {
      if (std::ranges::any_of(made,
                              [&](const Node* each) { return (*each)[0].text() == input->text(); }))
        continue;
      text += (text.empty() ? "" : " ") + p.code("{} += {};", *input, shift);
      proposal.subject += (proposal.subject.empty() ? "" : ", ") + input->text();
    }
    if (!text.empty())
      proposal.edits = {insert_after(made.empty() ? node : *made.back()->statement(), text)};
    return proposal;
  };
  const int doubt = made.empty() ? 2 : 0;
  return {shifting({p.inputs[0], p.inputs[1]}, doubt), shifting({p.inputs[2], p.inputs[3]}, doubt)};
}

}  // namespace

Family marks() {
  return {{"own-cell-unmarked", certain, own_cell_skipped},
          {"own-cell-unmarked", common, own_cell_unmarked},
          {"own-cell-unmarked", common, own_cell_untested},
          {"unmarked", common, unmarked},
          {"wrong-jump", certain, miswritten_jump},
          {"wrong-jump", certain, wrong_jump},
          {"wrong-jump", common, jump_by_sum},
          {"mark-erased", common, mark_erased},
          {"swapped-sides", likely, swapped_sides},
          {"missing-shift", common, missing_shift}};
}

}  // namespace guohezu::repair
