#include "mistakes/suspects.hpp"

#include <algorithm>

namespace guohezu {
namespace {

std::vector<Fault> all_faults() {
  std::vector<Fault> faults;
  for (const Mistake& mistake : catalogue()) {
    for (int variant = 0; variant < mistake.variants; ++variant) {
      faults.push_back({std::string(mistake.id), variant});
    }
  }
  return faults;
}

/// A guard that drops only the marks in row 0 or column 0 leaves that edge all ones. No output can
/// tell it from writing the ones, so it is evidence of `edge-ones`.
std::string_view effect_of(const Fault& fault) {
  const Guard guard = model_with({fault}).guard;
  const bool frees_an_edge = guard.lowest > start && guard.short_by == start;
  return frees_an_edge ? std::string_view("edge-ones") : fault.id;
}

/// Ties keep the catalogue's order.
std::vector<Suspect> commonest_first(std::vector<Suspect> suspects) {
  std::vector<int> times_seen;
  for (const Suspect& suspect : suspects) {
    int& seen = times_seen.emplace_back(0);
    for (const Fault& fault : suspect) seen += mistake_of(fault).seen;
  }
  std::vector<Suspect> sorted;
  for (int seen = std::ranges::max(times_seen); seen >= 0; --seen) {
    for (std::size_t i = 0; i < suspects.size(); ++i) {
      if (times_seen[i] == seen) sorted.push_back(std::move(suspects[i]));
    }
  }
  return sorted;
}

}  // namespace

bool combines(const Suspect& suspect, const Fault& fault) {
  const Part part = mistake_of(fault).part;
  return std::ranges::none_of(suspect, [&](const Fault& other) {
    return other.id == fault.id || (part != Part::other && mistake_of(other).part == part);
  });
}

bool same_mistakes(const Suspect& a, const Suspect& b) {
  return a.size() == b.size() && std::ranges::all_of(a, [&](const Fault& fault) {
           return std::ranges::count(b, effect_of(fault), effect_of) ==
                  std::ranges::count(a, effect_of(fault), effect_of);
         });
}

std::vector<Suspect> single_suspects() {
  std::vector<Suspect> suspects;
  for (const Fault& fault : all_faults()) suspects.push_back({fault});
  return commonest_first(std::move(suspects));
}

std::vector<Suspect> paired_suspects() {
  const std::vector<Fault> faults = all_faults();
  std::vector<Suspect> suspects;
  for (auto first = faults.begin(); first != faults.end(); ++first) {
    for (auto second = first + 1; second != faults.end(); ++second) {
      if (combines({*first}, *second)) suspects.push_back({*first, *second});
    }
  }
  return commonest_first(std::move(suspects));
}

}  // namespace guohezu
