#include "repair/repair.hpp"

#include <climits>

#include "repair/partial.hpp"

namespace guohezu::repair {
namespace {

/// In operations, for all the runs of switched programs.
constexpr double search_budget = 3e10;
/// A run on a small input that takes more operations is taken never to end.
constexpr double patience = 3e8;
constexpr int most_rounds = 12;
constexpr std::size_t first_trials = 32;
/// A dearer set of common patches may be a way round one mistake that is less common.
constexpr int plausible_cost = 7;

Choice whole(const Patch& patch) {
  Choice choice{&patch};
  for (const Edit& edit : patch.edits) choice.edits.push_back(&edit);
  return choice;
}

bool prints_digits(const Node* print) {
  return print->loop() != nullptr || std::ranges::any_of(printed_by(*print), [](const Node* item) {
           return item->type.contains("string");
         });
}

/// Each round proves the patches so far on a real build, and answers the first failure with more.
class Repairer {
 public:
  Repairer(const Program& program, const Tests& tests, const judge::TestCase& shown,
           Compiler& compiler)
      : tree_(program.tree),
        compiler_(compiler),
        proof_{tests, shown},
        patches_(propose_patches(program)),
        has_digits_(std::ranges::any_of(program.prints, prints_digits)) {
    if (shown.cells <= most_light_cells) trials_.push_back({&shown});
    const std::size_t step = std::max(tests.small.size() / first_trials, std::size_t{1});
    for (std::size_t i = 0; i < tests.small.size(); i += step) {
      // A long board is left for later, when an array that is too small hides nothing else.
      if (tests.small[i].size < 10 || tests.exam.rules.shape == "row")
        trials_.push_back({&tests.small[i], static_cast<int>(trials_.size()) % fills});
    }
  }

  Task<Report> run() {
    const Build* written = co_await build({});
    if (auto method = judge::greedy(exam(), runner(*written)))
      co_return Report{.method = std::move(method)};
    // Where the judge has waited in vain on a small input, there is no need to wait so long again.
    const bool is_small = proof_.shown.paths < 1e4;
    if (is_small && run_test(*written, proof_.shown, {}).outcome.ending == "out-of-time")
      proof_.small_allowance = patience;
    for (int round = 0; round < most_rounds; ++round) {
      const Build* patched = co_await build(chosen_);
      if (!patched->run) break;
      const std::vector<Failure> failures = failures_of(*patched);
      if (failures.empty()) {
        std::optional<std::vector<Needed>> needed = co_await prove_needed();
        if (needed)
          co_return Report{findings_of(tree_, *std::move(needed), proof_.shown.input),
                           proof_.method, true};
      } else if (has_digits_ || !adopts(judge::no_big_integers, *patched)) {
        const bool is_answered = co_await answer(failures);
        if (!is_answered && !(is_large(failures[0]) && adopts(judge::plain_search, *patched)))
          break;
      }
    }
    co_return co_await partial_report(*written);
  }

 private:
  const problems::Exam& exam() const { return proof_.tests.exam; }

  static judge::Run runner(const Build& build) {
    return [&build](const std::string& input) {
      return build.run(input, {.most_operations = patience});
    };
  }

  bool is_large(const Failure& failure) const {
    const std::vector<judge::TestCase>& small = proof_.tests.small;
    return failure.test < small.data() || failure.test > &small.back();
  }

  Task<const Build*> build(const Choices& choices) {
    Request request{edited_text(tree_, edits_of(choices))};
    co_return co_await compiler_.compile(std::move(request));
  }

  /// The patches so far that have their own compile, or those that are switched.
  Choices chosen(bool are_switched) const {
    Choices some = chosen_;
    std::erase_if(some,
                  [&](const Choice& each) { return each.patch->is_switched() != are_switched; });
    return some;
  }

  /// Whether the program has this method. From then on it is proved on what the method can do.
  bool adopts(decltype(judge::plain_search) has_method, const Build& build) {
    if (proof_.method) return false;
    proof_.method = has_method(exam(), runner(build));
    if (proof_.method)
      std::erase_if(trials_,
                    [&](const Trial& trial) { return !proof_.method->can_do(*trial.test); });
    return proof_.method.has_value();
  }

  std::vector<Failure> failures_of(const Build& build) {
    std::vector<Failure> failures = proof_.small_failures(build);
    if (!failures.empty()) return failures;
    // With no memo to mend, a search need not be waited for.
    const auto speeds_up = [](const Patch& patch) { return patch.symptom == Symptom::slowness; };
    if (std::ranges::none_of(patches_, speeds_up)) adopts(judge::plain_search, build);
    if (auto failure = proof_.large_failure(build)) failures.push_back(*failure);
    return failures;
  }

  /// Takes the patches that need their own compile, up to a cost, if a failure calls for them.
  bool takes_called_for(const std::vector<Failure>& failures, int highest_cost) {
    Edits taken;
    for (const Patch& patch : patches_) {
      if (patch.is_switched() || patch.cost > highest_cost || tried_.contains(&patch)) continue;
      if (std::ranges::none_of(failures, patch.is_called_for)) continue;
      const Choice next = whole(patch);
      const auto clashes = clashing_with(next.edits);
      if (std::ranges::any_of(taken, clashes)) continue;
      std::erase_if(chosen_,
                    [&](const Choice& other) { return std::ranges::any_of(other.edits, clashes); });
      std::ranges::copy(next.edits, std::back_inserter(taken));
      chosen_.push_back(next);
      tried_.insert(&patch);
    }
    return !taken.empty();
  }

  /// Changes the patches so far so as to get past some failures. False if nothing is left to try.
  Task<bool> answer(const std::vector<Failure>& failures) {
    const Failure& first = failures[0];
    const Trial trial{first.test, first.fill};
    if (std::ranges::count(trials_, trial) == 0) trials_.push_back(trial);
    if (takes_called_for(failures, unusual)) co_return true;

    // A mistyped guard would have shown on a smaller input, so here an array may be enlarged at
    // once.
    if (first.test->cells > 1000 && takes_called_for(failures, highest)) co_return true;
    const bool is_slow = is_large(first) && first.outcome.ending == "out-of-time";
    std::optional<Choices> found = co_await find(is_slow);
    const auto cost = [](const std::optional<Choices>& set) {
      return set ? cost_of(*set) : INT_MAX;
    };
    if (cost(found) > plausible_cost && !is_slow && !std::exchange(offers_all_, true)) {
      std::optional<Choices> other = co_await find(is_slow);
      if (cost(other) < cost(found)) found = std::move(other);
    }
    if (!found || *found == chosen(true)) co_return takes_called_for(failures, highest);
    chosen_ = chosen(false);
    std::ranges::copy(*found, std::back_inserter(chosen_));
    co_return true;
  }

  /// Most programs need only the commonest operators, which compile in a third of the time.
  Task<std::optional<Choices>> find(bool is_slow) {
    Choices offers;
    for (const Patch& patch : patches_) {
      const bool is_common = patch.cost <= common || patch.symptom != Symptom::none;
      if (patch.is_switched() && (offers_all_ || is_common)) offers.push_back(whole(patch));
    }
    board_ = co_await Switchboard::compile(compiler_, tree_, chosen(false), std::move(offers));
    if (board_.offers().empty()) co_return std::nullopt;
    Choices start = chosen(true);
    std::erase_if(start, [&](const Choice& each) { return !board_.has(each); });
    // One search may spend most of what is left, but not all.
    double share = budget_ * (offers_all_ ? 0.7 : 0.1);
    budget_ -= share;
    Search search(board_, proof_.tests, trials_, share);
    auto found = search.find(start, [&](const Patch& patch) {
      return !is_slow || patch.symptom == Symptom::slowness || patch.cost <= certain;
    });
    budget_ += std::max(share, 0.0);
    co_return found;
  }

  /// An input for each patch that fails without it. If one has none, it is dropped, and there is
  /// nothing.
  Task<std::optional<std::vector<Needed>>> prove_needed() {
    const Choices switched = chosen(true);
    const Choices made = chosen(false);
    const auto is_on_board = [&](const Choice& each) {
      return board_.made() == made && board_.has(each);
    };
    if (!std::ranges::all_of(switched, is_on_board))
      board_ = co_await Switchboard::compile(compiler_, tree_, made, switched);
    std::vector<Needed> needed;
    for (const Choice& choice : Choices(chosen_)) {
      const bool is_on = choice.patch->is_switched() && std::ranges::all_of(switched, is_on_board);
      Choices others = is_on ? switched : chosen_;
      std::erase(others, choice);
      std::optional<Failure> failure;
      if (is_on) {
        failure = Search(board_, proof_.tests, trials_, budget_).first_failure(others);
      } else {
        const Build* without = co_await build(others);
        failure = without->run ? first_failure(*without) : Failure{&proof_.shown};
      }
      if (!failure) {
        std::erase(chosen_, choice);
        co_return std::nullopt;
      }
      needed.push_back({choice, failure->test->input});
    }
    co_return needed;
  }

  /// The input that the learner was shown is the best witness, and then those that have failed
  /// before.
  std::optional<Failure> first_failure(const Build& build) const {
    std::vector<Trial> trials = trials_;
    if (!proof_.method || proof_.method->can_do(proof_.shown))
      trials.insert(trials.begin(), {&proof_.shown});
    for (const auto& [test, fill] : trials) {
      if (Failure run = run_test(build, *test, {.fill = fill}); !passes(run)) return run;
    }
    const std::vector<Failure> small = proof_.small_failures(build);
    return small.empty() ? proof_.large_failure(build) : small[0];
  }

  Task<Report> partial_report(const Build& written) {
    Report report{.method = judge::horse_ignored(exam(), runner(written)).or_else([&] {
      return proof_.method ? proof_.method : judge::plain_search(exam(), runner(written));
    })};
    Choices candidates = chosen(false);
    if (!board_.offers().empty()) {
      double budget = search_budget;
      Search search(board_, proof_.tests, trials_, budget);
      std::ranges::copy(easing_patches(board_, search), std::back_inserter(candidates));
    }
    std::vector<Needed> shown;
    Choices taken;
    for (const Choice& candidate : candidates) {
      const std::optional<Choices> more = with(taken, candidate);
      if (!more || more->back() != candidate || candidate.patch->symptom == Symptom::none) continue;
      const Build* patched = co_await build(*more);
      const auto input = patched->run
                             ? symptom_removed(proof_.tests, *candidate.patch, written, *patched)
                             : std::nullopt;
      if (!input) continue;
      taken = *more;
      shown.push_back({candidate, *input});
    }
    report.findings = findings_of(tree_, std::move(shown), proof_.shown.input);
    co_return report;
  }

  static constexpr int highest = 2 * rare;

  const Tree& tree_;
  Compiler& compiler_;
  Proof proof_;
  const std::vector<Patch> patches_;
  /// Then it has big integers, and a patch that leaves it one long number is a hack.
  const bool has_digits_;
  /// What the search must pass. Each failure of a proof joins them.
  std::vector<Trial> trials_;
  Choices chosen_;
  std::set<const Patch*> tried_;
  Switchboard board_;
  bool offers_all_ = false;
  double budget_ = search_budget;
};

}  // namespace

Task<Report> find_patches(const Program& program, const Tests& tests, const judge::TestCase& shown,
                          Compiler& compiler) {
  Repairer repairer(program, tests, shown, compiler);
  co_return co_await repairer.run();
}

}  // namespace guohezu::repair
