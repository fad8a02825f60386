// Reading the input.
#include "repair/operator.hpp"

namespace guohezu::repair {
namespace {

/// `cin >> n, m`.
Proposals comma_in_reading(const Program& p, const Node& node) {
  if (!node.is("binary", ",") || !node.is_statement()) return {};
  const Nodes parts = operands(node, ",");
  if (read_by(*parts[0]).empty() || parts[0]->is("call")) return {};
  std::string text = parts[0]->text();
  for (const Node* part : std::span(parts).subspan(1)) text += p.code(" >> {}", *part);
  return {{{replace_statement(node, text + ";")}, parts[1]->text()}};
}

bool is_scanf(const Node& node) { return node.is("call", "scanf") && node[0].is("text"); }

Proposals comma_in_format(const Program&, const Node& node) {
  if (!is_scanf(node)) return {};
  std::string format = node[0].text();
  std::ranges::replace(format, ',', ' ');
  return {{{replace(node[0], format)}}};
}

/// Each number gets its & and the conversion that suits its type.
Proposals scanf_argument(const Program& p, const Node& node) {
  if (!is_scanf(node)) return {};
  const std::string old = node[0].text();
  std::string format;
  std::string arguments;
  std::string subject;
  std::size_t at = 0;
  for (const Node* target : read_by(node)) {
    const std::size_t percent = old.find('%', at);
    const std::size_t end = old.find_first_of("dufs", percent);
    if (end == std::string::npos || !is_integer(*target)) return {};
    const std::string wanted = target->type.ends_with("long")    ? "%lld"
                               : target->type.ends_with("short") ? "%hd"
                                                                 : "%d";
    const std::string given = old.substr(percent, end + 1 - percent);
    const bool is_fit = given.size() == wanted.size() || given == "%I64d" || given == "%ld";
    if (subject.empty() && (!is_fit || target->parent == &node)) subject = target->text();
    format += old.substr(at, percent - at) + (is_fit ? given : wanted);
    arguments += p.code(", &{}", *target);
    at = end + 1;
  }
  if (subject.empty()) return {};
  return {{{replace(node, "scanf(" + format + old.substr(at) + arguments + ")")}, subject}};
}

Proposals input_order(const Program& p, const Node& node) {
  const Nodes read = read_by(node);
  if (read.size() < 2 || read.size() > 4 ||
      !std::ranges::all_of(read, [](const Node* n) { return !n->is("subscript"); }))
    return {};
  const auto is_declared_sooner = [](const Node* a, const Node* b) {
    return a->declaration < b->declaration;
  };
  // Numbers that are read as they are declared are seldom read wrongly.
  const int doubt = std::ranges::is_sorted(read, is_declared_sooner) ? rare : 1;
  Proposals all;
  for (Nodes order = read; std::ranges::next_permutation(order).found;) {
    std::string text;
    int copied = node.span.begin;
    for (std::size_t i = 0; i < read.size(); ++i) {
      text += p.tree.text({copied, read[i]->span.begin}) + order[i]->text();
      copied = read[i]->span.end;
    }
    const int cost = std::ranges::is_sorted(order, is_declared_sooner) ? 0 : doubt;
    all.push_back({{replace(node, text + p.tree.text({copied, node.span.end}))}, "", cost});
  }
  return all;
}

/// The reading moves above the first statement that uses what it reads.
Proposals late_input(const Program&, const Node& node) {
  if (!node.is_statement()) return {};
  for (const Node* earlier : read_by(node).empty() ? Nodes{} : earlier_siblings(node)) {
    for (const Node* target : read_by(node)) {
      if (mentions(*earlier, holder_of(*target)))
        return {{move_above(node, *earlier), target->text()}};
    }
  }
  return {};
}

Proposals endless_input(const Program& p, const Node& node) {
  const int wanted = static_cast<int>(read_by(node).size());
  const Node* loop = node.loop();
  if (wanted == 0 || loop == nullptr) return {};
  if (node.is("call") && condition_of(node) == &node)
    return {{{replace(node, p.code("{} == {}", node, wanted))}}};
  const Node& test = (*loop)[loop->is("while") ? 0 : 1];
  if (!node.is_statement() || !(test.is("absent") || constant(test))) return {};
  const std::string failed =
      node.is("call") ? p.code("{} != {}", node, wanted) : p.code("!({})", node);
  return {{{replace_statement(node, p.code("if ({})", failed) + " break;")}}};
}

Proposals unsynced_streams(const Program&, const Node& node) {
  if (!node.is_statement() || node.word != "sync_with_stdio") return {};
  return {{{remove(node)}}};
}

}  // namespace

Family reading() {
  return {{"comma-in-reading", certain, comma_in_reading},
          {"comma-in-format", certain, comma_in_format},
          {"scanf-argument", certain, scanf_argument},
          {"input-order", certain, input_order},
          {"late-input", common, late_input},
          {"endless-input", certain, endless_input, Symptom::slowness},
          {"unsynced-streams", common, unsynced_streams}};
}

}  // namespace guohezu::repair
