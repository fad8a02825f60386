// Opening the files that the judge has, and no others.
#include "repair/operator.hpp"

namespace guohezu::repair {
namespace {

bool is_freopen(const Node& node) {
  return node.is("call", "freopen") && node.children.size() == 3;
}

bool reopens(const Node& node, std::string_view stream) {
  return is_freopen(node) && node[2].text() == stream;
}

/// Nothing else can be seen of a program until its files are right.
bool always(const Failure& /*failure*/) { return true; }

Proposals file_mode(const Program&, const Node& node) {
  if (!is_freopen(node)) return {};
  return {{{replace(node[1], reopens(node, "stdin") ? "\"r\"" : "\"w\"")}, node[2].text()}};
}

/// The ending that the file should have, if this text is the name of one that is opened.
std::string ending_for(const Node& name) {
  const Node& opening = *name.parent;
  if (!(is_freopen(opening) || opening.is("call", "fopen")) || &name != opening.children[0])
    return "";
  const bool reads =
      is_freopen(opening) ? reopens(opening, "stdin") : opening.last().text().contains('r');
  return reads ? ".in" : ".out";
}

Proposals file_name(const Program& p, const Node& node) {
  if (p.clues.task.empty() || !node.is("text") || ending_for(node).empty()) return {};
  const std::string name = p.clues.task + ending_for(node);
  if (node.text() == '"' + name + '"') return {};
  return {{.edits = {replace(node, '"' + name + '"')}, .subject = name, .is_called_for = always}};
}

Proposals missing_files(const Program& p, const Node& node) {
  if (p.clues.task.empty() || !node.is("function", "main") || node.last().children.empty())
    return {};
  // The tree has no nodes for <fstream>, so a note speaks for a program that uses it.
  if (p.tree.source().contains("fstream ")) return {};
  std::string lines;
  std::string names;
  for (const auto& [ending, mode, stream] :
       {std::tuple(".in", "r", "stdin"), std::tuple(".out", "w", "stdout")}) {
    const auto opens = [&](const Node& each) {
      return each.is("text") && ending_for(each) == ending;
    };
    if (p.tree.root().has(opens)) continue;
    const std::string name = p.clues.task + ending;
    lines += (lines.empty() ? "" : "\n") +
             p.code(R"(freopen({}, "{}", {});)", '"' + name + '"', mode, stream);
    names += (names.empty() ? "" : " + ") + name;
  }
  if (lines.empty()) return {};
  return {
      {.edits = {insert_before(node.last()[0], lines)}, .subject = names, .is_called_for = always}};
}

Proposals needless_files(const Program& p, const Node& node) {
  if (!p.clues.has_no_files || !is_freopen(node)) return {};
  return {{.edits = {remove(node)}, .is_called_for = always}};
}

}  // namespace

Family files() {
  return {{"file-mode", certain, file_mode},
          {"file-name", certain, file_name},
          {"missing-files", certain, missing_files},
          {"needless-files", certain, needless_files}};
}

}  // namespace guohezu::repair
