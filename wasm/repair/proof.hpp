// What a patched program must pass: the small inputs, many more, and the ten tests, with no stray
// index and whatever its unset variables hold.
#pragma once

#include "judge/methods.hpp"
#include "repair/compiler.hpp"
#include "repair/operator.hpp"

namespace guohezu::repair {

/// The same for every program of a problem.
struct Tests {
  explicit Tests(const problems::Exam& problem);

  const problems::Exam& exam;
  std::vector<judge::TestCase> small;
  /// The first of those that the judge searches through. Few sets of hacks get them all right.
  std::vector<judge::TestCase> many;
  /// The ten that are scored, and one that strains a search, from small to large.
  std::vector<judge::TestCase> scored;
  /// A board whose values nearly all differ, and those values from each end.
  judge::TestCase probe;
  std::array<std::vector<std::int64_t>, 2> probe_values;
};

/// How one run went, whether it failed or not.
Failure run_test(const Build& build, const judge::TestCase& test, const Conditions& conditions);
bool passes(const Failure& run);

struct Proof {
  const Tests& tests;
  /// The input that the learner was shown.
  const judge::TestCase& shown;
  /// With one, a program is proved on the inputs that its own method can do.
  std::optional<judge::Method> method{};
  /// In operations, for a small input. 0 for what the judge allows.
  double small_allowance = 0;

  /// Those on the small inputs. They stop at the first that runs out of time.
  std::vector<Failure> small_failures(const Build& build) const;
  /// The first on the other inputs, from small to large.
  std::optional<Failure> large_failure(const Build& build) const;
};

}  // namespace guohezu::repair
