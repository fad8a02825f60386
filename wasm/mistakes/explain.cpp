#include "mistakes/explain.hpp"

#include <algorithm>

namespace guohezu {

bool is_right(const Observation& observation) {
  return output({}, observation.board) == observation.printed;
}

bool fits(const Suspect& suspect, const std::vector<Observation>& observations) {
  const Program program = program_with(suspect);
  return std::ranges::all_of(observations, [&](const Observation& observation) {
    return output(program, observation.board) == observation.printed;
  });
}

std::vector<Suspect> explain(const std::vector<Observation>& observations) {
  if (std::ranges::all_of(observations, is_right)) return {};
  std::vector<Suspect> found;
  for (const Suspect& single : single_suspects()) {
    if (fits(single, observations)) found.push_back(single);
  }
  const auto suffices = [&](const Fault& fault) {
    return std::ranges::any_of(found, [&](const Suspect& suspect) {
      return suspect.size() == 1 && suspect[0].id == fault.id;
    });
  };
  for (const Suspect& pair : paired_suspects()) {
    if (std::ranges::none_of(pair, suffices) && fits(pair, observations)) found.push_back(pair);
  }
  return found;
}

}  // namespace guohezu
