// Names a program's method by what it does: it agrees with a model over many inputs.
#pragma once

#include <functional>

#include "judge/test_case.hpp"

namespace guohezu::judge {

inline constexpr auto method_names =
    names("greedy", "horse-ignored", "plain-search", "big-integers");

/// A way to go about the problem that no small edit turns into a right one.
struct Method {
  Id<method_names> kind;
  /// One input that shows it.
  std::string input{};
  /// The method is good for the inputs up to this size that have up to this many paths.
  int largest_size = 0;
  double most_paths = 0;

  bool can_do(const TestCase& test) const {
    return test.size <= largest_size && test.paths <= most_paths;
  }
};

/// Runs the program on one input.
using Run = std::function<Outcome(const std::string& input)>;

/// It prints the total of the greedy walk, on every small board where that walk meets no tie.
std::optional<Method> greedy(const problems::Exam& exam, const Run& run);

/// It prints the count of the empty board, wherever the horse stands.
std::optional<Method> horse_ignored(const problems::Exam& exam, const Run& run);

/// Its operations grow in step with the number of paths.
std::optional<Method> plain_search(const problems::Exam& exam, const Run& run);

/// It is right until the answers grow long, and then prints what a built-in type keeps of them.
std::optional<Method> no_big_integers(const problems::Exam& exam, const Run& run);

}  // namespace guohezu::judge
