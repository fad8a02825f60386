// The table's four parts (state, transition, boundary, order), each broken on purpose.
#pragma once

#include <optional>

#include "problems/engine/instance.hpp"

namespace guohezu {

inline constexpr auto flaws = names("none", "yes-or-no", "own-only", "above-only", "no-start",
                                    "edge-ones", "zero-outside", "backwards");
using Flaw = Id<flaws>;

/// Those that a program for this problem can have, in the order of the parts.
std::vector<Flaw> flaws_of(const problems::Rules& rules);

/// The table as the lesson's program fills it, with this one thing changed.
Table<Natural> flawed_table(const Instance& instance, Flaw flaw);

/// A cell to show the transition on: the last before the end that paths enter from both sources,
/// or else the last that any path enters.
std::optional<Cell> example_cell(const Instance& instance);

}  // namespace guohezu
