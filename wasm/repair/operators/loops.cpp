// Where a loop starts and ends, and which way it goes.
#include "repair/operator.hpp"

namespace guohezu::repair {
namespace {

/// The loop and those directly inside it, as long as each is all that its parent does.
std::vector<Counter> nest_from(const Node& loop) {
  std::vector<Counter> nest;
  for (auto counter = counter_of(loop); counter;) {
    nest.push_back(*counter);
    const Nodes body = statements(counter->loop->last());
    counter = body.size() == 1 && nest.size() < 2 ? counter_of(*body[0]) : std::nullopt;
  }
  return nest;
}

std::string names_of(const std::vector<Counter>& nest) {
  return nest[0].variable->word + (nest.size() > 1 ? ", " + nest[1].variable->word : "");
}

/// One loop, or a nest of two, starts a step sooner or later. Its seed may move with it.
Proposals loop_start(const Program& p, const Node& node) {
  const std::vector<Counter> nest = nest_from(node);
  Proposals all;
  for (const int step : nest.empty() ? std::vector<int>{} : std::vector{-1, 1}) {
    Proposal both{.edits = {}, .subject = names_of(nest), .cost = 1};
    for (const Counter& counter : nest) {
      if (constant(*counter.first) != 0 || step > 0)
        both.edits.push_back(replace(*counter.first, plus(*counter.first, step)));
    }
    if (both.edits.size() < nest.size()) continue;
    // A start that is worked out is more likely to have a wrong part.
    const bool is_plain =
        nest[0].first->all([](const Node& each) { return each.is("name"); }).size() < 2;
    all.push_back({{both.edits[0]}, nest[0].variable->word, is_plain ? 0 : likely});
    if (nest.size() < 2) continue;
    all.push_back(both);
    for (const Node* earlier : earlier_siblings(node)) {
      const auto seed = earlier->is("binary", "=") && constant((*earlier)[1]) == 1
                            ? element_of((*earlier)[0])
                            : std::nullopt;
      if (seed && p.is_table(seed->holder))
        both.edits.push_back(replace(*seed->node, seed->moved(step, step)));
    }
    all.push_back(both);
  }
  return all;
}

/// A loop goes round once more or once less.
Edit with_rounds(const Counter& counter, int more) {
  const bool is_strict = counter.test->word.size() == 1;
  if (counter.test->is_written && counter.test->word != "!=" && is_strict == (more > 0))
    return replace(*counter.test, operator_span(*counter.test),
                   counter.test->word.substr(0, 1) + (is_strict ? "=" : ""));
  return replace(counter.bound(), plus(counter.bound(), counter.is_rising() ? more : -more));
}

/// Whether a loop ends on the board's last row or column, and the program never looks past that.
/// One more round could then pass only with the whole table moved along, which is no repair.
bool ends_with_board(const Program& p, const Counter& counter) {
  const auto is_past_side = [&](const Node& each) {
    return each.is("binary", "+") && constant(each[1]) && p.is_input(each[0].declaration) &&
           !p.depends_on_horse(each, 0) && !p.depends_on_horse(each, 1);
  };
  const Node& bound = counter.bound();
  return counter.test->word == "<=" && p.is_input(bound.declaration) &&
         !p.tree.root().has(is_past_side);
}

Proposals loop_bound(const Program& p, const Node& node) {
  const std::vector<Counter> nest = nest_from(node);
  Proposals all;
  for (const int more : nest.empty() ? std::vector<int>{} : std::vector{1, -1}) {
    if (more > 0 && ends_with_board(p, nest[0])) continue;
    all.push_back({{with_rounds(nest[0], more)}, nest[0].variable->word});
    if (nest.size() > 1)
      all.push_back({{with_rounds(nest[0], more), with_rounds(nest[1], more)}, names_of(nest), 1});
  }
  return all;
}

/// A row of the triangle is taken to be as long as the last one.
Proposals square_for_triangle(const Program& p, const Node& node) {
  const std::vector<Counter> nest = nest_from(node);
  if (p.rules.shape != "triangle" || nest.size() < 2) return {};
  const Node& bound = nest[1].bound();
  if (!p.is_input(bound.declaration)) return {};
  const std::string& row = nest[0].variable->word;
  return {
      {{replace(bound, nest[1].test->word == "<" ? p.code("{} + 1", row) : row)}, bound.text()}};
}

/// It steps away from its bound, or goes through the right numbers in the wrong order.
Proposals loop_direction(const Program& p, const Node& node) {
  const std::optional<Counter> counter = counter_of(node);
  if (!counter || !node[2].is("unary") || counter->test != &node[1] ||
      !is_one_of(counter->test->word, {"<", "<=", ">", ">="}))
    return {};
  const std::string& name = counter->variable->word;
  const bool rises = counter->is_rising();
  const Edit turn = replace(node[2], operator_span(node[2]), node[2].word == "++" ? "--" : "++");
  if (rises != (node[2].word == "++")) return {{{turn}, name, -2}};
  // Reading the board from its far end may pass the tests, but it is not what was meant.
  if (node.has([](const Node& each) { return !read_by(each).empty(); })) return {};
  const int short_by = counter->test->word.size() == 1 ? 1 : 0;
  return {{{replace(*counter->first, plus(counter->bound(), rises ? -short_by : short_by)),
            replace(node[1], p.code(rises ? "{} >= {}" : "{} <= {}", name, *counter->first)), turn},
           name}};
}

/// Nothing in a while loop changes the variable of its condition, or a for steps another.
Proposals endless_loop(const Program& p, const Node& node) {
  if (const auto counter = counter_of(node);
      counter && node[2].is("unary") && node[2][0].declaration != counter->variable)
    return {{{replace(node[2][0], counter->variable->word)}, counter->variable->word}};
  if (!node.is("while") || !is_comparison(node[0]) || !node[0][0].is("name")) return {};
  const Node& name = node[0][0];
  if (node[1].has(
          [&](const Node& each) { return each.declaration == name.declaration && !each.is_read; }))
    return {};
  return {{{insert_after(*statements(node[1]).back(),
                         p.code(node[0].word.starts_with('>') ? "{}--;" : "{}++;", name))},
           name.word}};
}

/// One loop fills both edges, which are not as long as each other. The second gets its own.
Proposals shared_loop(const Program& p, const Node& node) {
  const std::optional<Counter> counter = counter_of(node);
  if (!counter || !node[1].is_written || statements(node.last()).size() != 2) return {};
  Proposals all;
  for (const Node* side :
       counter->bound().all([&](const Node& each) { return p.is_input(each.declaration); })) {
    for (const Node* other : p.twins_of(*side)) {
      const Span header = counter->header();
      const std::string loop = p.tree.text({header.begin, side->span.begin}) + other->word +
                               p.tree.text({side->span.end, header.end});
      for (const Node* moved : statements(node.last()))
        all.push_back(
            {{remove(*moved), insert_after(node, loop + " " + p.tree.text(moved->extent()))},
             side->word + ", " + other->word});
    }
  }
  return all;
}

}  // namespace

Family loops() {
  return {{"loop-bound", common, loop_bound},
          {"loop-start", common, loop_start},
          {"wrong-variable", common, square_for_triangle},
          {"loop-direction", likely, loop_direction},
          {"endless-loop", certain, endless_loop, Symptom::slowness},
          {"shared-loop", likely, shared_loop}};
}

}  // namespace guohezu::repair
