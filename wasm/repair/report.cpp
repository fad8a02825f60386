#include "repair/report.hpp"

namespace guohezu::repair {
namespace {

bool belong_together(const Tree& tree, const Choice& a, const Choice& b) {
  const std::vector<LineEdit> others = edited_lines(tree, b.edits);
  return a.patch->kind == b.patch->kind ||
         std::ranges::any_of(edited_lines(tree, a.edits), [&](const LineEdit& own) {
           return std::ranges::count(others, own.line, &LineEdit::line) > 0;
         });
}

/// The first edit of a patch is the one that its name is about.
int main_line(const Tree& tree, const Choice& choice) {
  const Edit first{{choice.edits[0]->written[0]}};
  const std::vector<LineEdit> lines = edited_lines(tree, {&first});
  return lines.empty() ? 0 : lines[0].line;
}

Finding finding_of(const Tree& tree, const std::vector<Needed>& group) {
  Finding finding{.input = group[0].input};
  Choices choices;
  for (const auto& [choice, input] : group) {
    choices.push_back(choice);
    const Patch& patch = *choice.patch;
    auto mistake = std::ranges::find(finding.mistakes, patch.kind, &Mistake::kind);
    if (mistake == finding.mistakes.end()) mistake = finding.mistakes.insert(mistake, {patch.kind});
    if (!patch.subject.empty() && std::ranges::count(mistake->subjects, patch.subject) == 0)
      mistake->subjects.push_back(patch.subject);
  }
  finding.lines = edited_lines(tree, edits_of(choices));
  const int first = main_line(tree, group[0].choice);
  std::ranges::stable_partition(finding.lines,
                                [&](const LineEdit& edit) { return edit.line == first; });
  return finding;
}

}  // namespace

std::vector<Finding> findings_of(const Tree& tree, std::vector<Needed> needed,
                                 const std::string& shown) {
  std::ranges::stable_sort(needed, {}, [&](const Needed& each) {
    return std::pair(each.input != shown, main_line(tree, each.choice));
  });
  std::vector<Finding> findings;
  while (!needed.empty()) {
    std::vector<Needed> group{needed[0]};
    needed.erase(needed.begin());
    for (std::size_t i = 0; i < group.size(); ++i) {
      const Choice member = group[i].choice;
      const auto joining = std::ranges::stable_partition(needed, [&](const Needed& other) {
        return !belong_together(tree, member, other.choice);
      });
      group.insert(group.end(), joining.begin(), joining.end());
      needed.erase(joining.begin(), joining.end());
    }
    findings.push_back(finding_of(tree, group));
  }
  return findings;
}

}  // namespace guohezu::repair
