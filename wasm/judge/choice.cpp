#include "judge/choice.hpp"

#include <algorithm>
#include <climits>

#include "ids/limits.hpp"

namespace guohezu::judge {

using namespace problems;

namespace {

/// Inputs are compared by these, in this order.
struct Key {
  bool is_put_off;
  Rank rank;
  std::size_t place;

  auto operator<=>(const Key&) const = default;
};

}  // namespace

bool is_large(int size) { return size > largest_judged; }

std::vector<Input> quick_inputs(const Exam& exam, const std::vector<Input>& more) {
  std::vector<Input> inputs = exam.tests(exam, 1, false).inputs;
  for (Input& input : exam.extras(exam)) inputs.push_back(std::move(input));
  for (const Input& input : more) inputs.push_back(input);

  std::vector<Key> keys;
  for (const Input& input : inputs) {
    const bool runs_last = exam.runs_last != nullptr && exam.runs_last(exam, input);
    const Key key{runs_last, exam.rank(exam.rules, input), keys.size()};
    keys.insert(std::ranges::upper_bound(keys, key), key);
  }
  std::vector<Input> sorted;
  sorted.reserve(keys.size());
  for (const Key& key : keys) sorted.push_back(std::move(inputs[key.place]));
  return sorted;
}

std::vector<Input> few_inputs(const Exam& exam) {
  constexpr std::size_t most = 8;
  std::vector<Input> small = trials(exam);
  const std::size_t step = small.size() / most + 1;
  std::vector<Input> inputs{sample_of(exam)};
  for (std::size_t at = step - 1; at < small.size(); at += step) {
    inputs.push_back(std::move(small[at]));
  }
  return inputs;
}

int largest_after(const std::string& verdict, const std::string& ending) {
  const bool used_up =
      verdict == "timeout" || verdict == "output-limit" || ending == "deep-recursion";
  return used_up ? 0 : largest_judged;
}

bool tries_ruled_out(const std::string& verdict) {
  return verdict.empty() || verdict == "wrong-answer";
}

std::size_t clearest(const Exam& exam, const std::vector<Result>& failures) {
  std::vector<Key> keys;
  for (const Result& failure : failures) {
    const bool is_obscure = exam.is_obscure != nullptr && exam.is_obscure(failure.cases);
    keys.push_back({is_obscure, exam.rank(exam.rules, failure.cases), keys.size()});
  }
  return std::ranges::min(keys).place;
}

int right_up_to(const Exam& exam, const std::vector<Result>& results) {
  int least_failed = INT_MAX;
  for (const Result& result : results) {
    if (result.verdict.empty()) continue;
    least_failed = std::min(least_failed, exam.size(exam.rules, result.cases));
  }
  int largest = 0;
  for (const Result& result : results) {
    const int size = exam.size(exam.rules, result.cases);
    if (size < least_failed && !result.has_strayed) largest = std::max(largest, size);
  }
  return largest;
}

}  // namespace guohezu::judge
