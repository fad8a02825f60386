// What a learner is told of the patches that were proved.
#pragma once

#include "repair/switchboard.hpp"

namespace guohezu::repair {

struct Mistake {
  PatchKind kind;
  /// What the operator's words speak of, in the learner's own text.
  std::vector<std::string> subjects{};
};

/// Patches of one kind are one finding, and so are patches that share a line.
struct Finding {
  std::vector<Mistake> mistakes{};
  /// The program fails on it with every other patch.
  std::string input{};
  /// The line to look at comes first.
  std::vector<LineEdit> lines{};
};

struct Report {
  std::vector<Finding> findings{};
  std::optional<judge::Method> method{};
  /// Whether the patches pass every input, or every input that the method can do.
  bool is_complete = false;
};

/// A patch, and an input that shows it to be needed.
struct Needed {
  Choice choice;
  std::string input;
};

/// Those that `shown` needs come first, and then they go by their lines.
std::vector<Finding> findings_of(const Tree& tree, std::vector<Needed> needed,
                                 const std::string& shown);

}  // namespace guohezu::repair
