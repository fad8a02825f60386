// An operator mends one kind of mistake. It only proposes: the search and the proof decide.
#pragma once

#include <functional>

#include "judge/test_case.hpp"
#include "repair/edit.hpp"
#include "repair/program.hpp"

namespace guohezu::repair {

/// Each has a row of words in web/judge/patch-words.ts. A line here is a file in operators/.
inline constexpr auto patch_names = names(
    // typos.cpp
    "unused-comparison", "assigning-test", "chained-comparison", "empty-body", "comma-in-index",
    "unused-result", "missing-return", "swallowed-line",
    // reading.cpp
    "comma-in-reading", "comma-in-format", "scanf-argument", "input-order", "late-input",
    "endless-input", "unsynced-streams",
    // files.cpp
    "file-mode", "file-name", "missing-files", "needless-files",
    // printing.cpp
    "extra-output", "no-output", "misprinted", "run-together", "wrong-output", "last-row",
    "first-stairs", "unpadded", "zeros-skipped", "exit-status",
    // storage.cpp
    "narrow-variable", "small-array", "few-digits", "huge-array", "by-value", "changed-copy",
    "uninitialised", "unfilled", "uncleared",
    // bounds.cpp
    "out-of-bounds", "shared-guard", "wrong-guard",
    // marks.cpp
    "own-cell-unmarked", "unmarked", "wrong-jump", "mark-erased", "swapped-sides", "missing-shift",
    // blocked.cpp
    "blocked-counted", "stale", "marker-printed", "marker-added",
    // edges.cpp
    "constant-count", "no-edges", "edge-unsummed", "no-seed", "wrong-seed", "overwritten",
    "no-base-case", "off-board", "lone-cell",
    // sums.cpp
    "missing-source", "own-number", "unreduced", "no-carry", "wrong-carry", "lost-carry",
    "late-carry", "needless-carry",
    // memo.cpp
    "memo-ignored", "memo-uncleared", "memo-unset", "memo-unused", "local-memo",
    // loops.cpp
    "loop-start", "loop-bound", "loop-direction", "endless-loop", "shared-loop",
    // control.cpp
    "blocked-walked", "late-test", "misplaced-brace", "break-for-continue", "missing-exit",
    "missing-else", "extra-else", "missing-condition", "extra-condition", "extra-statement",
    // tokens.cpp
    "wrong-comparison", "wrong-logic", "wrong-operator", "wrong-index", "wrong-variable",
    "wrong-number");
using PatchKind = Id<patch_names>;

/// A test that a program does not pass, or passes by luck.
struct Failure {
  const judge::TestCase* test = nullptr;
  /// Which of the fills its unset variables held.
  int fill = 0;
  judge::Outcome outcome{};
  /// The line of its stray index, from the name of the array on, where that is known.
  std::string stray_text{};
};

/// What can be seen in the runs of a program that has the mistake.
enum class Symptom : std::uint8_t { none, stray, slowness, extra_text, overflow, crash };

struct Proposal {
  std::vector<Edit> edits;
  /// What its words speak of, in the learner's own text.
  std::string subject{};
  /// Added to the operator's.
  int cost = 0;
  /// Whether each edit stands by itself, so that those that are not needed can be dropped.
  bool is_divisible = false;
  /// Only for edits that need their own compile, which is spent on a failure that calls for them.
  std::function<bool(const Failure&)> is_called_for{};
};
using Proposals = std::vector<Proposal>;

/// Costs. Of two sets of patches that both pass, the cheaper is taken for what the learner meant.
constexpr int certain = 1;  ///< The text is wrong whatever it was meant to do.
constexpr int common = 2;
constexpr int likely = 3;
constexpr int unusual = 4;
constexpr int rare = 6;

struct Operator {
  PatchKind kind;
  int cost = 0;
  /// Is asked of every node.
  Proposals (*propose)(const Program& program, const Node& node) = nullptr;
  Symptom symptom = Symptom::none;
};
using Family = std::vector<Operator>;

struct Patch : Proposal {
  PatchKind kind;
  Symptom symptom = Symptom::none;

  bool is_switched() const { return !is_called_for; }
};

/// All that the operators propose, each edit once, cheapest first.
std::vector<Patch> propose_patches(const Program& program);

Family typos(), reading(), files(), printing(), storage(), bounds(), marks(), blocked(), edges(),
    sums(), memo(), loops(), control(), tokens();

/// `memset(array, byte, sizeof(array));` before a statement, and its header if that is missing.
std::vector<Edit> fill_before(const Node& statement, const Node& array, const std::string& byte);

}  // namespace guohezu::repair
