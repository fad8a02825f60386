#include "mistakes/evidence.hpp"

#include <algorithm>

namespace guohezu {
namespace {

constexpr std::size_t telling_digits = 4;

std::ptrdiff_t agreement(const Suspect& suspect, const std::vector<Observation>& observations) {
  const Model model = model_with(suspect);
  return std::ranges::count_if(
      observations, [&](const Observation& observation) { return reproduces(model, observation); });
}

/// Whether the model is right on most boards where `fault` matters, and by more than chance.
bool is_borne_out(const Fault& fault, const Suspect& suspect,
                  const std::vector<Observation>& observations) {
  if (fault.id == "array-too-small" && lacks_control(suspect, observations)) return false;
  std::vector<Observation> hits;
  std::size_t misses = 0;
  std::size_t digits = 0;
  for (const Observation& observation : observations) {
    if (!matters(fault, suspect, observation.board)) continue;
    if (!reproduces(model_with(suspect), observation)) {
      ++misses;
    } else if (observation.printed != "0") {
      hits.push_back(observation);
      digits += observation.printed.size();
    }
  }
  return hits.size() > misses && digits >= 2 * telling_digits && is_proved(fault, suspect, hits);
}

/// The highest index that a program may touch.
int extent(const Board& board) {
  int highest = std::max(board.target.x, board.target.y);
  for (const Cell horse : board.horses) highest = std::max({highest, horse.x + 2, horse.y + 2});
  return highest;
}

}  // namespace

bool matters(const Fault& fault, const Suspect& suspect, const Board& board) {
  Suspect without = suspect;
  std::erase(without, fault);
  return output(model_with(suspect), board) != output(model_with(without), board);
}

bool is_telling(const std::string& printed) { return printed.size() >= telling_digits; }

bool is_proved(const Fault& fault, const Suspect& suspect,
               const std::vector<Observation>& observations) {
  const Board* sighting = nullptr;
  for (const auto& [board, printed] : observations) {
    if (printed == never_ends || !matters(fault, suspect, board)) continue;
    if (sighting != nullptr && sighting->horses != board.horses) return true;
    sighting = &board;
  }
  return false;
}

bool is_control(const Suspect& suspect, const Board& board) {
  const Model model = model_with(suspect);
  Model roomy = model;
  roomy.cramped_width = 0;
  roomy.has_border = false;
  const std::string printed = output(model, board);
  return board.target.x > 0 && printed != "0" && printed == output(roomy, board);
}

bool lacks_control(const Suspect& suspect, const std::vector<Observation>& observations) {
  const Model model = model_with(suspect);
  return model.cramped_width > 0 &&
         std::ranges::none_of(observations, [&](const Observation& observation) {
           return is_control(suspect, observation.board) && reproduces(model, observation);
         });
}

bool is_confirmed(const std::vector<Suspect>& suspects,
                  const std::vector<Observation>& observations) {
  const Suspect& first = suspects.front();
  return std::ranges::any_of(observations, is_telling, &Observation::printed) &&
         !lacks_control(first, observations) &&
         std::ranges::all_of(
             first, [&](const Fault& fault) { return is_proved(fault, first, observations); }) &&
         std::ranges::all_of(suspects,
                             [&](const Suspect& rival) { return same_mistakes(rival, first); });
}

Suspect closest(const std::vector<Observation>& observations) {
  // Take the fault that adds most agreement, for as long as one adds any.
  Suspect best;
  std::ptrdiff_t highest = agreement(best, observations);
  for (std::size_t size = 0; best.size() == size; ++size) {
    const Suspect so_far = best;
    for (const Suspect& single : single_suspects()) {
      if (!combines(so_far, single[0])) continue;
      Suspect longer = so_far;
      longer.push_back(single[0]);
      const std::ptrdiff_t agreed = agreement(longer, observations);
      if (agreed <= highest) continue;
      best = longer;
      highest = agreed;
    }
  }
  Suspect kept = best;
  std::erase_if(kept, [&](const Fault& fault) { return !is_borne_out(fault, best, observations); });
  return kept;
}

bool outgrows_its_arrays(const std::vector<Observation>& observations) {
  constexpr int smallest_array = 10;
  constexpr int fewest_small_boards = 10;
  int small_boards = 0;
  int small_counts_wrong = 0;
  for (const Observation& observation : observations) {
    const bool is_small = extent(observation.board) < smallest_array;
    if (is_right(observation)) {
      small_boards += is_small ? 1 : 0;
    } else if (is_small) {
      return false;
    } else if (output({}, observation.board).size() <= telling_digits) {
      small_counts_wrong += observation.printed == never_ends ? 0 : 1;
    }
  }
  return small_boards >= fewest_small_boards && small_counts_wrong >= 2;
}

}  // namespace guohezu
