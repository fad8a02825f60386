// Which inputs a program is run on first, in which order, and when to stop. The caller runs them.
#pragma once

#include <string>

#include "problems/engine/exam.hpp"

namespace guohezu::judge {

/// How a program did on one input.
struct Result {
  problems::Input cases{};
  std::string verdict{};  ///< Such as "wrong-answer" or "timeout". Empty if the run was right.
  /// Whether it indexed outside an array. Then a right answer was luck.
  bool has_strayed = false;
};

/// A run on an input of such a size may be slow, and shows nothing that a smaller failure does not.
bool is_large(int size);

/// The ten tests, the exam's extras and `more`, from small to large. Some may be ruled out.
std::vector<problems::Input> quick_inputs(const problems::Exam& exam,
                                          const std::vector<problems::Input>& more);

/// The sample, and then a few small inputs: enough to tell which problem a program is for.
std::vector<problems::Input> few_inputs(const problems::Exam& exam);

/// The largest size that is still worth running after a failure. It is 0 if the run used up its
/// time, its output or its depth of recursion, since larger inputs would be as slow to do the same.
int largest_after(const std::string& verdict, const std::string& ending);

/// Whether to go on to the ruled-out inputs, given the verdict on all the others.
bool tries_ruled_out(const std::string& verdict);

/// The place of the failure that is easiest to follow. There must be one.
std::size_t clearest(const problems::Exam& exam, const std::vector<Result>& failures);

/// Every input that was run is right up to this size, and one of this size was not by luck. Or 0.
int right_up_to(const problems::Exam& exam, const std::vector<Result>& results);

}  // namespace guohezu::judge
