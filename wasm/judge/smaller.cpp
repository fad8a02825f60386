#include <algorithm>

#include "judge/shrinking.hpp"

namespace guohezu::judge {

using namespace problems;

namespace {

/// Without the last half of the rows or columns, the last quarter and so on; or without the first.
void add_cut(std::vector<Case>& cases, const Rules& rules, const Case& one) {
  const auto [rows, columns] = size_of(rules, one.corner);
  const auto cut = [&](Cell less, Cell from) {
    if (std::min(rows - less.x, columns - less.y) < rules.sides.low) return;
    if (!rules.has_two_sides() && less.x != less.y) return;
    cases.push_back(resized(rules, one, {rows - less.x, columns - less.y}, from));
  };
  for (int less = std::max(rows, columns) / 2; less > 0; less /= 2) {
    for (const Cell way : {Cell{less, less}, Cell{less, 0}, Cell{0, less}}) cut(way, start);
  }
  for (const Cell from : {Cell{1, 1}, down, right}) {
    if (has_cell(rules, one.corner, from)) cut(rules.has_two_sides() ? from : Cell{1, 1}, from);
  }
}

/// With all the numbers lower, or on a small board with one lower.
void add_lowered(std::vector<Case>& cases, int least, const Case& one) {
  constexpr std::size_t most_one_by_one = 36;
  const auto lower = [&](std::size_t first, std::size_t end, int kept_quarters) {
    Case& next = cases.emplace_back(one);
    for (std::int16_t& number : std::span(next.numbers).subspan(first, end - first)) {
      if (number <= least) continue;
      const int lowered = least + (number - least) * kept_quarters / 4;
      number = static_cast<std::int16_t>(std::min(lowered, number - 1));
    }
  };
  const std::size_t amount = one.numbers.size();
  for (const int kept_quarters : {0, 2}) lower(0, amount, kept_quarters);
  if (amount > most_one_by_one) return;
  for (const int kept_quarters : {0, 2, 4}) {
    for (std::size_t at = 0; at < amount; ++at) lower(at, at + 1, kept_quarters);
  }
}

std::vector<Case> smaller_cases(const Exam& exam, const Case& one) {
  if (exam.smaller_cases != nullptr) return exam.smaller_cases(exam.rules, one);
  std::vector<Case> cases;
  add_cut(cases, exam.rules, one);
  add_lowered(cases, exam.numbers.low, one);
  return cases;
}

}  // namespace

std::vector<Input> smaller(const Exam& exam, const Input& input) {
  constexpr std::size_t most_cases_changed = 4;
  const bool was_ruled_out = is_ruled_out(exam, input);
  std::vector<Input> inputs;
  const auto add = [&](Input next) {
    if (next.empty() || next == input || std::ranges::count(inputs, next) > 0) return;
    if (is_ruled_out(exam, next) == was_ruled_out) inputs.push_back(std::move(next));
  };

  for (auto less = std::ssize(input) / 2; less > 0; less /= 2) {
    add({input.begin(), input.end() - less});
    add({input.begin() + less, input.end()});
  }
  if (input.size() > most_cases_changed) return inputs;
  for (std::size_t at = 0; at < input.size(); ++at) {
    Input others = input;
    others.erase(others.begin() + static_cast<std::ptrdiff_t>(at));
    add(std::move(others));
  }
  for (std::size_t at = 0; at < input.size(); ++at) {
    for (Case& one : smaller_cases(exam, input[at])) {
      Input next = input;
      next[at] = std::move(one);
      add(std::move(next));
    }
  }
  return inputs;
}

}  // namespace guohezu::judge
