#pragma once

#include <string>
#include <vector>

#include "mistakes/catalogue.hpp"

namespace guohezu {

/// What a program printed for one board.
struct Observation {
  Board board;
  std::string printed;
};

bool is_right(const Observation& observation);

/// Whether a program with these faults prints exactly this.
bool fits(const Suspect& suspect, const std::vector<Observation>& observations);

/// Every single fault or pair that reproduces all the observations: singles first, then commonest
/// first, and no pair of which one half suffices. None when every output is right, or nothing fits.
std::vector<Suspect> explain(const std::vector<Observation>& observations);

}  // namespace guohezu
