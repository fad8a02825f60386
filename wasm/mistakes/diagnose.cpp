#include "mistakes/diagnose.hpp"

#include <algorithm>

#include "mistakes/evidence.hpp"
#include "mistakes/inputs.hpp"

namespace guohezu {
namespace {

using Observations = std::vector<Observation>;

/// The probe not yet asked with the highest score, if any scores above 0.
template <class Score>
std::optional<Board> best_probe(const Observations& asked, bool with_ruled_out, Score score) {
  std::optional<Board> best;
  int highest = 0;
  for (const Board& probe : probes()) {
    if (std::ranges::count(asked, probe, &Observation::board) > 0) continue;
    const int points = with_ruled_out || !is_ruled_out(probe) ? score(probe) : 0;
    if (points <= highest) continue;
    best = probe;
    highest = points;
  }
  return best;
}

/// The probe that brings out most of the mistakes that have passed so far, favouring common ones.
std::optional<Board> revealing_probe(const Observations& asked, bool with_ruled_out) {
  if (asked.empty()) return probes().front();
  std::vector<Suspect> hidden = single_suspects();
  std::erase_if(hidden, [&](const Suspect& suspect) { return !fits(suspect, asked); });
  return best_probe(asked, with_ruled_out, [&](const Board& probe) {
    const Observation right{probe, output({}, probe)};
    int points = 0;
    for (const Suspect& suspect : hidden) {
      if (!reproduces(model_with(suspect), right)) points += 1 + mistake_of(suspect[0]).seen;
    }
    return points;
  });
}

/// How unlike the horses already asked about this one is. A mistake that only resembles ours on
/// one part of the board is more likely to part from it on another.
int novelty(const Board& probe, const Observations& asked) {
  int nearest = 9;
  for (const Observation& observation : asked) {
    for (const Cell horse : observation.board.horses) {
      const Cell gap = horse - probe.horses[0];
      nearest = std::min(nearest, std::max({gap.x, -gap.x, gap.y, -gap.y}));
    }
  }
  return nearest;
}

/// The probe that best tells the first suspect from its rivals and puts it to the test.
std::optional<Board> testing_probe(const std::vector<Suspect>& suspects, const Observations& asked,
                                   bool with_ruled_out) {
  // A slow search ends on the sample, and an endless loop does not.
  if (std::ranges::count(asked, never_ends, &Observation::printed) == std::ssize(asked)) {
    return Board{.target = {6, 6}, .horses = {{3, 3}}};
  }
  constexpr std::size_t most_rivals = 12;
  const Suspect& first = suspects.front();
  const auto rivals = std::span(suspects).first(std::min(suspects.size(), most_rivals)).subspan(1);
  const bool needs_telling = std::ranges::none_of(asked, is_telling, &Observation::printed);
  const bool needs_control = lacks_control(first, asked);
  Suspect doubtful = first;
  std::erase_if(doubtful, [&](const Fault& fault) { return is_proved(fault, first, asked); });
  return best_probe(asked, with_ruled_out, [&](const Board& probe) {
    const auto has_its_horse = [&](const Observation& o) { return o.board.horses == probe.horses; };
    const Observation foretold{probe, output(model_with(first), probe)};
    if (foretold.printed == never_ends || std::ranges::any_of(asked, has_its_horse)) return 0;
    const bool tells = is_telling(foretold.printed);
    int gains = needs_telling && tells ? 1 : 0;
    if (needs_control && is_control(first, probe)) ++gains;
    for (const Suspect& rival : rivals) gains += reproduces(model_with(rival), foretold) ? 0 : 1;
    for (const Fault& fault : doubtful) gains += matters(fault, first, probe) ? 2 : 0;
    return gains == 0 ? 0 : 100 * gains + (tells ? 10 : 0) + novelty(probe, asked);
  });
}

/// The smallest probe on which every fault of `suspect` matters, or else the first board asked.
Board example_of(const Suspect& suspect, const Observations& asked, bool with_ruled_out) {
  const auto smallness = [&](const Board& board) {
    const auto shows = [&](const Fault& fault) { return matters(fault, suspect, board); };
    if (!std::ranges::all_of(suspect, shows)) return 0;
    const int off_the_board = board.horses[0].within(board.target) ? 0 : 2 * largest_judged;
    return 5 * largest_judged - board.target.x - board.target.y - off_the_board;
  };
  return best_probe({}, with_ruled_out, smallness).value_or(asked.front().board);
}

/// Some of `asked` are wrong.
Diagnosis weigh(const Observations& asked, bool is_warning) {
  Diagnosis diagnosis{.status = "likely", .suspects = explain(asked), .is_warning = is_warning};
  std::vector<Suspect>& suspects = diagnosis.suspects;
  if (suspects.empty()) {
    if (const Suspect nearest = closest(asked); !nearest.empty()) {
      suspects = {nearest};
      diagnosis.is_partial = !std::ranges::all_of(asked, [&](const Observation& observation) {
        return is_right(observation) || explains(nearest, observation);
      });
    } else if (outgrows_its_arrays(asked)) {
      suspects = {{{"array-too-small"}}};
    } else {
      diagnosis.status = "unknown";
      return diagnosis;
    }
  }
  if (fits(suspects.front(), asked)) {
    diagnosis.next = testing_probe(suspects, asked, is_warning);
    if (diagnosis.next) {
      diagnosis.status = "possible";
      return diagnosis;
    }
    if (is_confirmed(suspects, asked)) diagnosis.status = "confirmed";
  }
  diagnosis.example = example_of(suspects.front(), asked, is_warning);
  return diagnosis;
}

}  // namespace

Diagnosis diagnose(const Observations& observations) {
  Observations allowed = observations;
  std::erase_if(allowed, [](const Observation& o) { return is_ruled_out(o.board); });
  if (!std::ranges::all_of(allowed, is_right)) return weigh(allowed, false);
  if (auto next = revealing_probe(allowed, false)) return {.status = "right", .next = next};
  if (!std::ranges::all_of(observations, is_right)) return weigh(observations, true);
  return {.status = "right", .next = revealing_probe(observations, true)};
}

}  // namespace guohezu
