// How far a program has got, by what it does when it runs.
#pragma once

#include "trace/subject.hpp"

namespace guohezu::trace {

/// "boundary" is the first cell of the table, "row" its first row, and "transition" all of it.
inline constexpr auto stage_names =
    names("input", "marks", "boundary", "row", "transition", "output", "large");

struct Milestone {
  Id<stage_names> stage;
  bool is_done = false;
  /// An input on which the stage is still wrong, if it is right on an easy one. Otherwise empty.
  std::string counterexample{};
};

/// Every stage that the problem has, in order. Only the judge can tell that the last is done.
std::vector<Milestone> find_progress(const Subject& subject, bool is_accepted);

/// The table of half a program, which has too few sums to be found by them: an array that is given
/// the first cell's value, placed so that this element is that cell.
std::optional<Layout> seeded_layout(const Subject& subject);

/// How many of the input's numbers a run has not been seen to read.
int unread_numbers(const Run& run);

}  // namespace guohezu::trace
