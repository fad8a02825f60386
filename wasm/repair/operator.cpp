#include "repair/operator.hpp"

#include <set>

#include "repair/rewrite.hpp"

namespace guohezu::repair {
namespace {

/// Whether new code names a variable of the program that cannot be seen where the code goes.
bool is_out_of_scope(const Program& program, const Wrap& wrap) {
  const std::vector<std::string> tokens = tokens_of(wrap.open + " " + wrap.close);
  std::set<std::string> declared;
  for (std::size_t i = 1; i < tokens.size(); ++i) {
    const std::string& before = tokens[i - 1];
    if (is_name(before) && !is_one_of(before, {"return", "else"})) declared.insert(tokens[i]);
    if (before != "." && !declared.contains(tokens[i]) && program.is_hidden(tokens[i], wrap.span))
      return true;
  }
  return false;
}

bool can_be_made(const Program& program, const Edit& edit, bool is_switched) {
  const auto is_astray = [&](const Wrap& wrap) { return is_out_of_scope(program, wrap); };
  return !edit.written.empty() && (!is_switched || !edit.switched.empty()) &&
         std::ranges::none_of(edit.switched, is_astray);
}

/// Whether all of a proposal, or enough of it, can be made in this program.
bool make_ready(const Program& program, Proposal& proposal) {
  const bool is_switched = !proposal.is_called_for;
  std::vector<Edit> kept;
  for (Edit& edit : proposal.edits) {
    if (!is_switched) edit.switched.clear();
    const auto clashes = [&](const Edit& other) { return edit.clashes_with(other); };
    if (can_be_made(program, edit, is_switched) && std::ranges::none_of(kept, clashes)) {
      kept.push_back(std::move(edit));
    } else if (!proposal.is_divisible) {
      return false;
    }
  }
  proposal.edits = std::move(kept);
  return !proposal.edits.empty();
}

/// The line that wrote the first wrong cell is tried a little sooner.
int suspicion(const Program& program, const Node& node) {
  const Node* statement = node.statement();
  const std::string before =
      program.tree.text({0, statement == nullptr ? 0 : statement->span.begin});
  return std::ranges::count(before, '\n') + 1 == program.clues.wrong_line ? 1 : 0;
}

/// Whether the recorded runs show that a node is no place for a slip: it is in the marks, which are
/// right, or it picks the answer, which is right when nothing is in the way.
bool is_cleared(const Program& program, const Node& node) {
  const Node* statement = node.statement();
  if (statement == nullptr) return false;
  const auto is_mark = [&](const Node* each) { return program.is_mark(*each); };
  const bool is_guard =
      statement->is("if") && std::ranges::all_of(statements((*statement)[1]), is_mark);
  // A guard may still let an index out of its array.
  if (is_mark(statement) || (is_guard && !is_comparison(node) && !node.is("name")))
    return program.clues.are_marks_right;
  const bool prints = std::ranges::count(program.prints, statement) > 0;
  return prints && program.clues.is_right_when_open && statement->loop() == nullptr;
}

/// A function that reads a character at a time is copied from a book, and is right.
bool is_in_fast_reader(const Node& node) {
  const Node* function = node.function();
  return function != nullptr && function->word == "read" &&
         function->has([](const Node& each) { return each.is("call", "getchar"); });
}

struct Ranked {
  Patch patch;
  int rank = 0;
};

void add_patches(std::vector<Ranked>& ranked, const Program& program, const Operator& each) {
  const bool is_guess = each.kind.name().starts_with("wrong-") || each.kind == "missing-condition";
  for (const Node& node : program.tree.root().subtree) {
    if (is_in_fast_reader(node) || (is_guess && is_cleared(program, node))) continue;
    for (Proposal& proposal : each.propose(program, node)) {
      proposal.cost += each.cost;
      const int rank = 2 * proposal.cost - suspicion(program, node);
      if (make_ready(program, proposal))
        ranked.push_back({{std::move(proposal), each.kind, each.symptom}, rank});
    }
  }
}

}  // namespace

std::vector<Patch> propose_patches(const Program& program) {
  std::vector<Ranked> ranked;
  for (const auto family : {typos, reading, files, printing, storage, bounds, marks, blocked, edges,
                            sums, memo, loops, control, tokens}) {
    for (const Operator& each : family()) add_patches(ranked, program, each);
  }
  std::ranges::stable_sort(ranked, {}, &Ranked::rank);

  std::vector<Patch> patches;
  std::set<std::string> texts{program.tree.source()};
  for (auto& [patch, rank] : ranked) {
    Edits edits;
    for (const Edit& edit : patch.edits) edits.push_back(&edit);
    std::string text = edited_text(program.tree, edits);
    // Two arrays may have one constant for their size, and either may call for it to change.
    if (!patch.is_switched() || texts.insert(std::move(text)).second)
      patches.push_back(std::move(patch));
  }
  return patches;
}

std::vector<Edit> fill_before(const Node& statement, const Node& array, const std::string& byte) {
  const Tree& tree = *statement.tree;
  const std::string call = tree.code("memset({}, {}, sizeof({}));", array.word, byte, array.word);
  Edit edit = insert_before(statement, call);
  edit.switched = insert_before(statement, "__builtin_" + call).switched;
  edit.fills_array = true;
  const std::string& source = tree.source();
  if (!source.contains("stdc++.h") && !source.contains("cstring") && !source.contains("string.h")) {
    const int first = static_cast<int>(std::min(source.find('#'), source.size()));
    edit.written.push_back({{first, first}, Wrap::neighbour, "#include <string.h>\n"});
  }
  return {edit};
}

}  // namespace guohezu::repair
