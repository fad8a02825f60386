#pragma once

#include <string>
#include <vector>

#include "mistakes/suspects.hpp"

namespace guohezu {

/// What a program printed for one board, or `never_ends`.
struct Observation {
  Board board;
  std::string printed;
};

bool is_right(const Observation& observation);

/// Whether `program` may do this. Where its speed decides, it may either end or not.
bool reproduces(Model model, const Observation& observation);

/// Whether a program with these faults reproduces them all.
bool fits(const Suspect& suspect, const std::vector<Observation>& observations);

/// Whether the output is wrong, and a program with these faults gives it.
bool explains(const Suspect& suspect, const Observation& observation);

/// Every single fault or pair that reproduces all the observations: singles first, then commonest
/// first, and no pair of which one half suffices. None when every output is right, or nothing fits.
std::vector<Suspect> explain(const std::vector<Observation>& observations);

}  // namespace guohezu
