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
  /// An input on which the stage is not done, if its runs were looked at. Otherwise empty.
  std::string counterexample{};
};

/// Every stage that the problem has, in order. Only the judge can tell that the last is done.
std::vector<Milestone> find_progress(const Subject& subject, bool is_accepted);

/// The table of a program that may be half written. With few sums, or wrong ones, the votes may go
/// to some odd layout. Then it is the array that is given the first cell's value.
std::optional<Layout> table_so_far(const Subject& subject, const std::optional<Layout>& voted);

/// How many of the input's numbers a run has not been seen to read. Negative if it asks for more.
int unread_numbers(const Run& run);

}  // namespace guohezu::trace
