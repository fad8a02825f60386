#include "mistakes/explain.hpp"

#include <algorithm>

namespace guohezu {
namespace {

/// Fewer calls end in time even in Python on an old PC, and more do not even in C++ on a new one.
constexpr double surely_quick = 1e5;
constexpr double surely_slow = 2e10;

/// Sums that wrap cost far less than long exact ones, and rule out nearly every program.
bool differs_when_wrapped(Model model, const Observation& observation) {
  const auto& [board, printed] = observation;
  const bool is_long = !board.target.within({largest_lesson, largest_lesson});
  if (!is_long || model.uses_double || model.type != NumberType::exact) return false;
  if (printed.empty() || printed.find_first_not_of("0123456789") != std::string::npos) {
    // Only a marker or a cramped array's long long is anything but digits.
    return !model.stores_marker && model.cramped_width == 0;
  }
  model.type = NumberType::uint32;
  return output(model, board) != held(Natural::from_decimal(printed), model.type);
}

}  // namespace

bool is_right(const Observation& observation) {
  return output({}, observation.board) == observation.printed;
}

bool reproduces(Model model, const Observation& observation) {
  const double made = calls(model, observation.board);
  if (observation.printed == never_ends) return made > surely_quick;
  model.recursion = Recursion::none;
  return made < surely_slow && !differs_when_wrapped(model, observation) &&
         output(model, observation.board) == observation.printed;
}

bool fits(const Suspect& suspect, const std::vector<Observation>& observations) {
  const Model model = model_with(suspect);
  return std::ranges::all_of(
      observations, [&](const Observation& observation) { return reproduces(model, observation); });
}

bool explains(const Suspect& suspect, const Observation& observation) {
  return !is_right(observation) && reproduces(model_with(suspect), observation);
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
