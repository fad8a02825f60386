// Makes a failing input smaller, for as long as the program fails on it in the same way.
#pragma once

#include "judge/choice.hpp"

namespace guohezu::judge {

/// Inputs a step smaller, the longest steps first: with fewer cases, fewer rows or columns, or
/// lower numbers. They are ruled out just if `input` is. Taking such steps always comes to an end.
std::vector<problems::Input> smaller(const problems::Exam& exam, const problems::Input& input);

/// How far shrinking has come. A run may be asynchronous, so the caller holds this between runs.
struct Shrinking {
  problems::Input next{};    ///< The input to run now. Empty at the end.
  std::string verdict{};     ///< The way in which it has to fail.
  problems::Input failed{};  ///< The smallest input that has failed so.
  int tried = 0;             ///< How many of the inputs a step smaller than that are done with.
  int cut_too_far = 0;       ///< The largest size at which the failure went away on being cut down.
  int characters_left = 0;   ///< Of input.
};

/// The first `next` is the clearest of the failures that have the first one's verdict.
Shrinking start_shrinking(const problems::Exam& exam, std::vector<Result> failures);

/// What follows the run on `next`.
Shrinking shrink(const problems::Exam& exam, Shrinking shrinking, bool has_failed_alike);

}  // namespace guohezu::judge
