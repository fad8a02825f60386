#include "repair/search.hpp"

#include <numeric>

namespace guohezu::repair {
namespace {

/// What starting a run costs, beside the program's own operations.
constexpr double run_overhead = 6e4;
constexpr std::size_t most_patches = 6;
constexpr int highest_cost = 16;
/// After a first success, this many more sets are added to, in case of a cheaper one.
constexpr int expansions_after_success = 3;

/// The worth of passing every trial, of a table that is all right, and of one unit of cost.
constexpr double all_trials = 100;
constexpr double whole_table = 40;
constexpr double unit_cost = 2;

/// A broken program prints 0 or 1 by luck, so those answers count for less.
int merit_of_answer(const judge::TestCase& test) {
  return test.output == "0" || test.output == "1" ? 2 : 6;
}
int top_merit(const judge::TestCase& test) { return 3 + merit_of_answer(test); }

/// A point each for ending, for staying inside its arrays and for printing numbers alone.
int merit(const Failure& run) {
  if (run.outcome.ending != "normal") return 0;
  const std::string printed = judge::trimmed(run.outcome.printed);
  const bool is_plain =
      !printed.empty() && printed.find_first_not_of("-0123456789\n") == std::string::npos &&
      std::ranges::count(printed, '\n') == std::ranges::count(run.test->output, '\n');
  return 1 + int{!run.outcome.stray} + int{is_plain} +
         (printed == run.test->output ? merit_of_answer(*run.test) : 0);
}

/// Enough for a memset of a table of 1,000 × 1,000.
double filling_allowance(const Choices& on) {
  return std::ranges::any_of(edits_of(on), &Edit::fills_array) ? 2e7 : 0;
}

/// `amount` of the places, evenly spread.
std::vector<std::size_t> spread(const std::vector<std::size_t>& places, std::size_t amount) {
  if (places.size() <= amount) return places;
  std::vector<std::size_t> some(amount);
  for (std::size_t i = 0; i < amount; ++i)
    some[i] = places[(2 * i + 1) * places.size() / (2 * amount)];
  return some;
}

}  // namespace

Search::Search(const Switchboard& board, const Tests& tests, std::vector<Trial> trials,
               double& budget)
    : board_(board), tests_(tests), trials_(std::move(trials)), budget_(budget) {
  trials_.push_back({&tests.probe});
  // A patched program may do a few times the work of the unpatched one, or that of a plain search.
  constexpr double most_at_first = 3e8;
  const bool is_row = tests.exam.rules.shape == "row";
  double most_so_far = 0;
  bool has_ended = true;
  for (const Trial& trial : trials_) {
    bool is_measured = false;
    if (has_ended && trial.test->cells <= most_light_cells) {
      const judge::Outcome outcome =
          board.run({}, *trial.test, {.most_operations = most_at_first}).outcome;
      has_ended = is_measured = outcome.ending == "normal";
      if (has_ended)
        most_so_far = is_row ? outcome.operations : std::max(most_so_far, outcome.operations);
    }
    const double paths = trial.test->paths < 1e4 ? trial.test->paths : 0;
    const double digits = static_cast<double>(trial.test->output.size());
    allowed_.push_back(5e5 + 3 * most_so_far * (is_row && !is_measured ? trial.test->cells : 1) +
                       2e4 * (trial.test->cells * (1 + digits / 4) + paths));
  }
}

Failure Search::run(const Choices& on, std::size_t trial) {
  const double allowed = allowed_[trial] + filling_allowance(on);
  Failure done = board_.run(on, *trials_[trial].test, {allowed, trials_[trial].fill});
  // How deep a recursion gets before it crashes depends on the host.
  budget_ -=
      run_overhead + (done.outcome.ending == "crash" ? allowed_[trial] : done.outcome.operations);
  return done;
}

std::optional<Failure> Search::first_failure(const Choices& on) {
  for (std::size_t trial = 0; trial < trials_.size(); ++trial) {
    if (Failure done = run(on, trial); !passes(done)) return done;
  }
  return std::nullopt;
}

std::vector<Failure> Search::runs(const Choices& on) {
  std::vector<Failure> all;
  for (std::size_t trial = 0; trial < trials_.size(); ++trial) {
    if (!is_heavy(trial)) all.push_back(run(on, trial));
  }
  return all;
}

double Search::likeness_of(const Choices& on) {
  std::vector<std::uint8_t> values;
  const Conditions conditions{.most_operations = allowed_.back() + filling_allowance(on),
                              .values = &values};
  const judge::Outcome outcome = board_.run(on, tests_.probe, conditions).outcome;
  budget_ -= run_overhead + (outcome.ending == "crash" ? allowed_.back() : outcome.operations);
  double best = 0;
  for (const std::vector<std::int64_t>& truths : tests_.probe_values) {
    const auto is_met = [&](std::int64_t truth) {
      return values[static_cast<std::size_t>(truth % page_bytes)] != 0;
    };
    best = std::max(best, static_cast<double>(std::ranges::count_if(truths, is_met)) /
                              static_cast<double>(truths.size()));
  }
  return outcome.ending == "normal" ? best : 0;
}

bool Search::is_perfect(const Candidate& candidate, std::size_t trial) const {
  return candidate.merits[trial] == top_merit(*trials_[trial].test);
}

bool Search::is_heavy(std::size_t trial) const {
  return trials_[trial].test->cells > most_light_cells;
}

void Search::score(Candidate& candidate) {
  double gained = 0;
  double possible = 0;
  std::string printed;
  for (std::size_t trial = 0; trial < trials_.size(); ++trial) {
    const Failure done = run(candidate.on, trial);
    gained += candidate.merits.emplace_back(merit(done));
    possible += top_merit(*trials_[trial].test);
    printed += done.outcome.printed + (done.outcome.stray ? "!" : ".");
  }
  candidate.worth = all_trials * gained / possible + whole_table * candidate.likeness -
                    unit_cost * cost_of(candidate.on);
  candidate.hash = std::hash<std::string>()(
      printed + std::to_string(static_cast<int>(1000 * candidate.likeness)));
  if (gained < possible) return;
  Choices needed =
      pruned(candidate.on, [&](const Choices& fewer) { return !first_failure(fewer); });
  if (!best_ || cost_of(needed) < cost_of(*best_)) best_ = std::move(needed);
}

/// A few trials that tell soonest whether one more patch helps: some that fail, then some that
/// pass. Where only heavy ones fail, all the light ones come first, and throw out most patches.
std::vector<std::size_t> Search::screen_for(const Candidate& parent) const {
  std::vector<std::size_t> failing;
  std::vector<std::size_t> unended;
  std::vector<std::size_t> passing;
  std::vector<std::size_t> heavy;
  for (std::size_t trial = 0; trial < trials_.size(); ++trial) {
    if (is_perfect(parent, trial)) {
      if (!is_heavy(trial)) passing.push_back(trial);
    } else {
      (is_heavy(trial) ? heavy : parent.merits[trial] == 0 ? unended : failing).push_back(trial);
    }
  }
  // A program that is slow on every input can afford only the smaller ones.
  std::ranges::stable_sort(failing, {}, [&](std::size_t trial) { return allowed_[trial]; });
  const bool is_slow = !failing.empty() && allowed_[failing.back()] > 2e7;
  if (is_slow) failing.resize((failing.size() + 2) / 3);
  std::vector<std::size_t> screen = spread(failing, is_slow ? 2 : 4);
  std::ranges::copy(spread(unended, failing.empty() ? 2 : 1), std::back_inserter(screen));
  const bool is_heavy_only = screen.empty();
  std::ranges::copy(spread(passing, is_heavy_only ? passing.size() : 3),
                    std::back_inserter(screen));
  if (is_heavy_only) screen.push_back(heavy[0]);
  return screen;
}

/// The set with a guess at its worth, unless the screen shows no gain.
std::optional<Search::Candidate> Search::screened(const Candidate& parent,
                                                  const std::vector<std::size_t>& screen,
                                                  Choices on) {
  // Of the merit that the parent lacks and that it has, on the screen, and how that changes.
  std::array<double, 2> stake{};
  std::array<double, 2> change{};
  bool has_gain = false;
  for (const std::size_t trial : screen) {
    const bool was_perfect = is_perfect(parent, trial);
    if (was_perfect && !has_gain && !is_heavy(screen.back())) break;
    const int before = parent.merits[trial];
    const int after = merit(run(on, trial));
    if (after < before && (after == 0 || is_heavy(screen.back()))) return std::nullopt;
    has_gain = has_gain || after > before;
    stake[was_perfect ? 1 : 0] += was_perfect ? before : top_merit(*trials_[trial].test) - before;
    change[was_perfect ? 1 : 0] += after - before;
  }
  if (!has_gain && parent.likeness == 1) return std::nullopt;
  Candidate child{.on = std::move(on)};
  child.likeness = likeness_of(child.on);
  if (!has_gain && child.likeness <= parent.likeness) return std::nullopt;
  const double held = parent.worth + unit_cost * cost_of(parent.on) - whole_table * parent.likeness;
  child.worth = held + (all_trials - held) * change[0] / stake[0] +
                held * change[1] / std::max(stake[1], 1.0) + whole_table * child.likeness -
                unit_cost * cost_of(child.on);
  if (change[0] == stake[0] && change[1] == 0 && !first_failure(child.on)) score(child);
  return child;
}

void Search::expand(const Candidate& parent, const std::function<bool(const Patch&)>& is_wanted) {
  const std::vector<std::size_t> screen = screen_for(parent);
  for (const Choice& offer : board_.offers()) {
    const int limit = best_ ? cost_of(*best_) - 1 : highest_cost;
    if (budget_ <= 0) return;
    if (cost_of(parent.on) + offer.patch->cost > limit || !is_wanted(*offer.patch)) continue;
    std::optional<Choices> on = with(parent.on, offer);
    std::optional<Candidate> child = on ? screened(parent, screen, *std::move(on)) : std::nullopt;
    if (child && child->on.size() < most_patches) consider(*std::move(child));
  }
}

void Search::consider(Candidate candidate) {
  // Of two that are worth the same, the earlier is taken from the back first.
  queue_.insert(std::ranges::lower_bound(queue_, candidate.worth, {}, &Candidate::worth),
                std::move(candidate));
}

std::optional<Choices> Search::find(const Choices& start,
                                    const std::function<bool(const Patch&)>& is_wanted) {
  for (const Choices& on : {start, Choices{}})
    consider({.on = on, .likeness = likeness_of(on), .worth = all_trials * 2});
  for (int left = expansions_after_success; !queue_.empty() && budget_ > 0 && left > 0;) {
    Candidate candidate = std::move(queue_.back());
    queue_.pop_back();
    if (best_ && cost_of(candidate.on) + certain >= cost_of(*best_)) continue;
    if (candidate.merits.empty()) {
      score(candidate);
      consider(std::move(candidate));
    } else if (followed_.insert(candidate.hash).second) {
      if (best_) --left;
      expand(candidate, is_wanted);
    }
  }
  return best_;
}

}  // namespace guohezu::repair
