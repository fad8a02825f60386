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
    if (before != "." && !declared.contains(tokens[i]) && program.is_hidden(tokens[i], wrap.span.end)) return true;
  }
  return false;
}

bool can_be_made(const Program& program, const Edit& edit, bool is_switched) {
  const auto is_astray = [&](const Wrap& wrap) { return is_out_of_scope(program, wrap); };
  return !edit.written.empty() && (!is_switched || !edit.switched.empty()) && std::ranges::none_of(edit.switched, is_astray);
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

/// Marks that every run shows to be right are no place to look, and the first wrong cell is one.
int suspicion(const Program& program, const Node& node) {
  const Node* statement = node.statement();
  if (statement == nullptr) return 0;
  if (program.clues.are_marks_right && program.is_mark(*statement)) return -2;
  const std::string before = program.tree.text({0, statement->span.begin});
  return std::ranges::count(before, '\n') + 1 == program.clues.wrong_line ? 1 : 0;
}

/// A function that reads a character at a time is copied from a book, and is right.
bool is_in_fast_reader(const Node& node) {
  const Node* function = node.function();
  return function != nullptr && function->word == "read";
}

}  // namespace

std::vector<Patch> propose_patches(const Program& program) {
  std::vector<std::pair<Patch, int>> ranked;
  for (const auto family : {typos, reading, printing, storage, bounds, marks, blocked, edges, sums, memo,
                            loops, control, tokens}) {
    for (const Operator& each : family()) {
      for (const Node& node : program.tree.root().subtree) {
        for (Proposal& proposal : is_in_fast_reader(node) ? Proposals{} : each.propose(program, node)) {
          proposal.cost += each.cost;
          if (make_ready(program, proposal))
            ranked.emplace_back(Patch{std::move(proposal), each.kind, each.symptom}, suspicion(program, node));
        }
      }
    }
  }
  std::ranges::stable_sort(ranked, {}, [](const auto& each) { return 2 * each.first.cost - each.second; });

  std::vector<Patch> patches;
  std::set<std::string> texts{program.tree.source()};
  for (auto& [patch, rank] : ranked) {
    Edits edits;
    for (const Edit& edit : patch.edits) edits.push_back(&edit);
    std::string text = edited_text(program.tree, edits);
    // Two arrays may have one constant for their size, and either may call for it to change.
    if (!patch.is_switched() || texts.insert(std::move(text)).second) patches.push_back(std::move(patch));
  }
  return patches;
}

std::vector<Edit> fill_before(const Node& statement, const Node& array, const std::string& byte) {
  const Tree& tree = *statement.tree;
  const std::string call = tree.code("memset({}, {}, sizeof({}));", array.word, byte, array.word);
  Edit edit = insert_before(statement, call);
  edit.switched = insert_before(statement, "__builtin_" + call).switched;
  const std::string& source = tree.source();
  if (!source.contains("stdc++.h") && !source.contains("cstring") && !source.contains("string.h")) {
    const int first = static_cast<int>(std::min(source.find('#'), source.size()));
    edit.written.push_back({{first, first}, Wrap::neighbour, "#include <string.h>\n"});
  }
  return {edit};
}

}  // namespace guohezu::repair
