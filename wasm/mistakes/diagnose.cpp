#include "mistakes/diagnose.hpp"

#include <algorithm>

#include "mistakes/inputs.hpp"

namespace guohezu {
namespace {

/// Shorter outputs fit by chance too easily to confirm anything.
constexpr std::size_t telling_digits = 4;

/// Whether the output would change if `suspect` did not have `fault`.
bool matters(const Fault& fault, const Suspect& suspect, const Board& board) {
  Suspect without = suspect;
  std::erase(without, fault);
  return output(program_with(suspect), board) != output(program_with(without), board);
}

/// A fault is proved when it has changed the output with the horse in two different places.
Suspect unproven(const Suspect& suspect, const std::vector<Board>& boards) {
  Suspect faults = suspect;
  std::erase_if(faults, [&](const Fault& fault) {
    const Board* sighting = nullptr;
    for (const Board& board : boards) {
      if (!matters(fault, suspect, board)) continue;
      if (sighting != nullptr && sighting->horses != board.horses) return true;
      sighting = &board;
    }
    return false;
  });
  return faults;
}

bool is_telling(const std::string& printed) { return printed.size() >= telling_digits; }

/// The probe not yet asked with the highest score, if any scores above 0.
template <class Score>
std::optional<Board> best_probe(const std::vector<Board>& asked, Score score) {
  std::optional<Board> best;
  int highest = 0;
  for (const Board& probe : probes()) {
    const int points = std::ranges::count(asked, probe) > 0 ? 0 : score(probe);
    if (points <= highest) continue;
    best = probe;
    highest = points;
  }
  return best;
}

/// The probe that brings out most of the mistakes that have passed so far, favouring common ones.
std::optional<Board> revealing_probe(const std::vector<Observation>& observations,
                                     const std::vector<Board>& asked) {
  if (asked.empty()) return probes().front();
  std::vector<Suspect> hidden = single_suspects();
  std::erase_if(hidden, [&](const Suspect& suspect) { return !fits(suspect, observations); });
  return best_probe(asked, [&](const Board& probe) {
    const std::string right = output({}, probe);
    int points = 0;
    for (const Suspect& suspect : hidden) {
      if (output(program_with(suspect), probe) != right) points += 1 + mistake_of(suspect[0]).seen;
    }
    return points;
  });
}

/// How unlike the horses already asked about this one is. A mistake that only resembles ours on
/// one part of the board is more likely to part from it on another.
int novelty(const Board& probe, const std::vector<Board>& asked) {
  int nearest = 9;
  for (const Board& board : asked) {
    for (const Cell horse : board.horses) {
      const Cell gap = horse - probe.horses[0];
      nearest = std::min(nearest, std::max({gap.x, -gap.x, gap.y, -gap.y}));
    }
  }
  return nearest;
}

/// The probe that best tells the first suspect from its rivals and puts it to the test.
std::optional<Board> testing_probe(const std::vector<Suspect>& suspects,
                                   const std::vector<Board>& asked, bool needs_telling) {
  constexpr std::size_t most_rivals = 12;
  const Suspect& first = suspects.front();
  const auto rivals = std::span(suspects).first(std::min(suspects.size(), most_rivals)).subspan(1);
  const Suspect doubtful = unproven(first, asked);
  return best_probe(asked, [&](const Board& probe) {
    const auto has_its_horse = [&](const Board& board) { return board.horses == probe.horses; };
    if (std::ranges::any_of(asked, has_its_horse)) return 0;
    const std::string foretold = output(program_with(first), probe);
    int gains = needs_telling && is_telling(foretold) ? 1 : 0;
    for (const Suspect& rival : rivals)
      gains += output(program_with(rival), probe) != foretold ? 1 : 0;
    for (const Fault& fault : doubtful) gains += matters(fault, first, probe) ? 2 : 0;
    return gains == 0 ? 0 : 100 * gains + (is_telling(foretold) ? 10 : 0) + novelty(probe, asked);
  });
}

/// The smallest board on which every fault of `suspect` matters, or else the first one asked.
Board example_of(const Suspect& suspect, const std::vector<Board>& asked) {
  const auto size = [](const Board& board) { return board.target.x + board.target.y; };
  std::optional<Board> smallest;
  for (const Board& board : probes()) {
    if (smallest && size(board) >= size(*smallest)) continue;
    const auto shows = [&](const Fault& fault) { return matters(fault, suspect, board); };
    if (std::ranges::all_of(suspect, shows)) smallest = board;
  }
  return smallest.value_or(asked.front());
}

}  // namespace

Diagnosis diagnose(const std::vector<Observation>& observations) {
  std::vector<Board> asked;
  bool has_telling_output = false;
  for (const auto& [board, printed] : observations) {
    if (std::ranges::count(asked, board) == 0) asked.push_back(board);
    has_telling_output = has_telling_output || is_telling(printed);
  }
  if (std::ranges::all_of(observations, is_right)) {
    return {.status = "right", .next = revealing_probe(observations, asked)};
  }

  Diagnosis diagnosis{.status = "unknown", .suspects = explain(observations)};
  if (diagnosis.suspects.empty()) return diagnosis;
  diagnosis.next = testing_probe(diagnosis.suspects, asked, !has_telling_output);
  if (diagnosis.next) {
    diagnosis.status = "possible";
    return diagnosis;
  }
  const Suspect& first = diagnosis.suspects.front();
  diagnosis.status = has_telling_output && unproven(first, asked).empty() ? "confirmed" : "likely";
  diagnosis.example = example_of(first, asked);
  return diagnosis;
}

}  // namespace guohezu
