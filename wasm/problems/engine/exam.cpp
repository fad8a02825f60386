#include "problems/engine/exam.hpp"

#include <algorithm>

#include "numbers/random.hpp"
#include "problems/engine/text.hpp"

namespace guohezu::problems {
namespace {

constexpr int most_draws = 20;

/// How many of a case's numbers, and of its values in both directions, repeat another or are 0
/// or 1.
int repeats_in(const Rules& rules, const Case& one) {
  std::vector<std::int64_t> seen{0, 1};
  int repeats = 0;
  const auto see = [&](std::int64_t value) {
    if (std::ranges::count(seen, value) > 0) ++repeats;
    seen.push_back(value);
  };
  if (!rules.counts_paths()) std::ranges::for_each(one.numbers, see);
  for (const Direction direction : {Direction::from_start, Direction::onward}) {
    const Table table = true_table(rules, one, direction);
    for (const Cell cell : cells_of(rules, one.corner)) {
      // Onward, the start holds the answer, which was seen from the other direction.
      const bool is_answer = direction == Direction::onward && cell == start;
      if (!is_answer && !sources_of(rules, one, cell, direction).empty()) see(table.at(cell));
    }
  }
  return repeats;
}

/// Redraws one number at a time, and keeps each change that adds no repeat.
Case with_fewest_repeats(Random& random, const Exam& exam, Case one) {
  constexpr int most_changes = 2000;
  int repeats = repeats_in(exam.rules, one);
  for (int change = 0; change < most_changes && repeats > 0 && !one.numbers.empty(); ++change) {
    const Cell cell{random.between(0, one.corner.x), random.between(0, one.corner.y)};
    const auto next =
        with_number(exam.rules, one, cell, exam.fill(random, exam.numbers, cell, one.corner));
    if (!next) continue;
    if (const int now = repeats_in(exam.rules, *next); now <= repeats) {
      one = *next;
      repeats = now;
    }
  }
  return one;
}

Recipe of_size(Size size, Fill fill) {
  return {{size.rows, size.rows}, {size.columns, size.columns}, fill};
}

}  // namespace

Tests tests_by_recipe(const Exam& exam, std::uint32_t seed, bool /*with_ruled_out*/) {
  Random random(seed);
  Tests tests;
  for (const Recipe& recipe : exam.recipes) {
    Input input;
    for (int attempt = 0; attempt < most_draws; ++attempt) {
      input = draw(random, exam.rules, exam.numbers, recipe);
      if (answers_to(exam, input) != std::vector<std::string>{"0"}) break;
    }
    tests.inputs.push_back(std::move(input));
  }
  return tests;
}

std::vector<Input> distinct_probes(const Exam& exam) {
  const bool is_row = exam.rules.shape == "row";
  Random random(1);
  std::vector<Input> probes;
  for (const Size size : {Size{is_row ? 11 : 4, 6}, Size{is_row ? 16 : 5, 4}}) {
    const Input drawn = draw(random, exam.rules, exam.numbers, of_size(size, exam.fill));
    probes.push_back({with_fewest_repeats(random, exam, drawn.front())});
  }
  return probes;
}

Input plain_strain(const Exam& exam) {
  const Rules& rules = exam.rules;
  const int wanted = rules.shape == "row" ? 80 : rules.shape == "triangle" ? 50 : 30;
  const int side = std::min(wanted, rules.sides.high);
  Random random(1);
  return draw(random, rules, exam.numbers, of_size({side, side}, least_number));
}

std::vector<Input> plain_extras(const Exam& exam) {
  std::vector<Input> inputs{sample_of(exam)};
  for (Input& input : trials(exam)) inputs.push_back(std::move(input));
  inputs.push_back(exam.strain(exam));
  return inputs;
}

Rank rank_by_side(const Rules& rules, const Input& input) {
  return {longest_side(rules, input), static_cast<int>(written(rules, input).size())};
}

Input sample_of(const Exam& exam) { return *read_input(exam.rules, exam.sample); }

std::vector<std::string> answers_to(const Exam& exam, const Input& input) {
  std::vector<std::string> lines;
  lines.reserve(input.size());
  for (const Case& one : input) lines.push_back(exam.answer(exam.rules, one));
  return lines;
}

bool is_ruled_out(const Exam& exam, const Input& input) {
  return exam.rules_out != nullptr && std::ranges::any_of(input, exam.rules_out);
}

std::vector<Input> trials(const Exam& exam) {
  constexpr int wanted = 60;
  const Rules& rules = exam.rules;
  const int low = rules.sides.low;
  const int high = rules.shape == "row" ? 20 : 7;
  Random random(1);
  std::vector<Input> inputs;
  for (int place = 0; place < wanted; ++place) {
    // The sides grow, and the first few inputs already reach past the smallest.
    const int side = low + (place * (high - low) + wanted - 4) / wanted;
    Recipe recipe{{side, side}, {low, side}, exam.fill};
    if (rules.has_two_sides() && place % 2 == 1) std::swap(recipe.rows, recipe.columns);
    if (rules.most_cases > 1 && place % 3 == 2) recipe.cases = std::min(3, rules.most_cases);
    for (int attempt = 0; attempt < most_draws; ++attempt) {
      Input input = draw(random, rules, exam.numbers, recipe);
      if (is_ruled_out(exam, input) || std::ranges::count(inputs, input) > 0) continue;
      inputs.push_back(std::move(input));
      break;
    }
  }
  return inputs;
}

}  // namespace guohezu::problems
