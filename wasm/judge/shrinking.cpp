#include "judge/shrinking.hpp"

#include <algorithm>
#include <utility>

#include "problems/engine/text.hpp"

namespace guohezu::judge {

using namespace problems;

namespace {

/// Enough for a few runs on the largest input there is.
constexpr int most_characters = 5'000'000;

/// As it is written, where a line for the size comes before each board's rows.
int lines_in(const Input& input) {
  int lines = 0;
  for (const Case& one : input) lines += one.corner.x + 2;
  return lines;
}

int last_moves(const Input& input) { return input.back().corner.x + input.back().corner.y; }

/// Of a large failure only the size is worth the runs, and that is found by halving.
bool is_worth_running(const Exam& exam, const Shrinking& shrinking, const Input& next) {
  const Input& failed = shrinking.failed;
  const int size = exam.size(exam.rules, next);
  if (!is_large(size)) return true;
  if (size < exam.size(exam.rules, failed)) return size > shrinking.cut_too_far;
  return lines_in(next) < lines_in(failed) || last_moves(next) < last_moves(failed);
}

}  // namespace

Shrinking start_shrinking(const Exam& exam, std::vector<Result> failures) {
  if (failures.empty()) return {};
  const std::string verdict = failures.front().verdict;
  std::erase_if(failures, [&](const Result& failure) { return failure.verdict != verdict; });
  return {.next = std::move(failures[clearest(exam, failures)].cases),
          .verdict = verdict,
          // Near the limit, a smaller time-out would only measure the machine.
          .characters_left = verdict == "timeout" ? 0 : most_characters};
}

Shrinking shrink(const Exam& exam, Shrinking shrinking, bool has_failed_alike) {
  Input ran = std::exchange(shrinking.next, {});
  const int size = exam.size(exam.rules, ran);
  if (has_failed_alike) {
    shrinking.failed = std::move(ran);
    shrinking.tried = 0;
  } else if (size < exam.size(exam.rules, shrinking.failed)) {
    shrinking.cut_too_far = std::max(shrinking.cut_too_far, size);
  }
  if (shrinking.characters_left == 0) return shrinking;

  std::vector<Input> steps = smaller(exam, shrinking.failed);
  while (shrinking.tried < std::ssize(steps)) {
    Input& step = steps[static_cast<std::size_t>(shrinking.tried++)];
    if (!is_worth_running(exam, shrinking, step)) continue;
    shrinking.characters_left -= static_cast<int>(written(exam.rules, step).size());
    if (shrinking.characters_left >= 0) shrinking.next = std::move(step);
    break;
  }
  return shrinking;
}

}  // namespace guohezu::judge
