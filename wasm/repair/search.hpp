// Looks for the cheapest set of switched patches with which a program passes some tests.
//
// It is a best-first search. A set is worth more the more tests it gets right and the more true
// values its table holds, so two faults that each spoil every answer can be found one at a time.
#pragma once

#include "repair/switchboard.hpp"

namespace guohezu::repair {

/// A test, and what the program's unset variables hold in it.
struct Trial {
  const judge::TestCase* test = nullptr;
  int fill = 0;

  bool operator==(const Trial&) const = default;
};

/// A test with more cells costs too much to be run for every patch.
constexpr int most_light_cells = 120;

class Search {
 public:
  /// Each run takes its operations off `budget`, so every machine finds the same.
  Search(const Switchboard& board, const Tests& tests, std::vector<Trial> trials, double& budget);

  /// It tries to add to `start` before it begins afresh. Only offers that `are_wanted` are tried.
  std::optional<Choices> find(const Choices& start,
                              const std::function<bool(const Patch&)>& is_wanted);

  /// The first of the trials that the program fails with these patches.
  std::optional<Failure> first_failure(const Choices& on);
  std::vector<Failure> runs(const Choices& on);

 private:
  struct Candidate {
    Choices on;
    /// How well it does on each trial. Empty until it has been run on them all.
    std::vector<int> merits{};
    /// The share of the probe's true values that it comes upon.
    double likeness = 0;
    double worth = 0;
    /// Of all that it printed. Two sets that behave alike are not both followed.
    std::size_t hash = 0;
  };

  Failure run(const Choices& on, std::size_t trial);
  double likeness_of(const Choices& on);
  void score(Candidate& candidate);
  std::vector<std::size_t> screen_for(const Candidate& parent) const;
  std::optional<Candidate> screened(const Candidate& parent, const std::vector<std::size_t>& screen,
                                    Choices on);
  void expand(const Candidate& parent, const std::function<bool(const Patch&)>& is_wanted);
  bool is_perfect(const Candidate& candidate, std::size_t trial) const;
  bool is_heavy(std::size_t trial) const;
  void consider(Candidate candidate);

  const Switchboard& board_;
  const Tests& tests_;
  std::vector<Trial> trials_;
  double& budget_;
  /// For each trial, the operations that a run may take.
  std::vector<double> allowed_;
  std::vector<Candidate> queue_;
  std::set<std::size_t> followed_;
  std::optional<Choices> best_;
};

}  // namespace guohezu::repair
