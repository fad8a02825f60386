#include "judge/methods.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "problems/engine/text.hpp"

namespace guohezu::judge {
namespace {

using problems::Case;
using problems::Exam;
using problems::Input;
using problems::Rules;

/// What a program with some method prints. Nothing where programs with that method may differ.
using Model = std::function<std::optional<std::string>(const Case&)>;

/// A wrong output of the model, if the program prints what the model does on every small input.
std::optional<std::string> shared_failure(const Exam& exam, const Run& run, const Model& model) {
  constexpr std::size_t fewest_failures = 5;
  std::vector<std::string> failures;
  for (const Input& input : small_inputs(exam)) {
    const auto predicted = input.size() == 1 ? model(input[0]) : std::nullopt;
    if (!predicted) continue;
    const TestCase test(exam, input);
    if (trimmed(run(test.input).printed) != *predicted) return std::nullopt;
    if (*predicted != test.output) failures.push_back(test.input);
  }
  return failures.size() < fewest_failures ? std::nullopt : std::optional(failures[0]);
}

bool has_tie(const Rules& rules, const Case& one, Cell cell) {
  const auto next = sources_of(rules, one, cell, problems::Direction::onward);
  return next.end() - next.begin() == 2 &&
         number_at(rules, one, next.begin()[0]) == number_at(rules, one, next.begin()[1]);
}

/// The smallest square board with nothing in the way that has at least this many paths.
TestCase open_board(const Exam& exam, double paths) {
  const Rules& rules = exam.rules;
  int side = rules.sides.low;
  while (open_paths(rules, corner_of(rules, {side, side})) < paths) ++side;
  Case board = resized(rules, exam.probes(exam)[0][0], {side, side});
  if (!rules.letters.empty()) std::ranges::fill(board.numbers, 0);
  return {exam, {board}};
}

/// An integer type of any width keeps the low 32 bits of a sum.
bool has_low_bits_of(const std::string& printed, const std::string& answer) {
  const auto low_bits = [](const std::string& text) {
    std::uint32_t bits = 0;
    for (const char c : text) bits = c == '-' ? 0 : bits * 10 + static_cast<std::uint32_t>(c - '0');
    return text.starts_with('-') ? -bits : bits;
  };
  return low_bits(printed) == low_bits(answer);
}

/// A floating type keeps the first few digits, and may be printed as 1.34627e+06.
bool is_rounded_from(std::string printed, const std::string& answer) {
  constexpr std::size_t kept = 4;
  const bool is_as_long = printed.contains("e+") || printed.size() == answer.size();
  std::erase(printed, '.');
  return is_as_long && printed.starts_with(answer.substr(0, kept));
}

}  // namespace

std::optional<Method> greedy(const Exam& exam, const Run& run) {
  const Rules& rules = exam.rules;
  if (rules.counts_paths()) return std::nullopt;
  const Model model = [&](const Case& one) -> std::optional<std::string> {
    const problems::Walk walk = greedy_walk(rules, one);
    const auto is_tied = [&](Cell cell) { return has_tie(rules, one, cell); };
    if (std::ranges::any_of(walk.cells, is_tied)) return std::nullopt;
    return std::to_string(walk.total);
  };
  return shared_failure(exam, run, model).transform([](const std::string& input) {
    return Method{"greedy", input};
  });
}

std::optional<Method> horse_ignored(const Exam& exam, const Run& run) {
  if (exam.rules.shape != "piece") return std::nullopt;
  const Model model = [&](const Case& one) {
    return std::to_string(static_cast<std::int64_t>(open_paths(exam.rules, one.corner)));
  };
  return shared_failure(exam, run, model).transform([](const std::string& input) {
    return Method{"horse-ignored", input};
  });
}

std::optional<Method> plain_search(const Exam& exam, const Run& run) {
  const std::array boards{open_board(exam, 50), open_board(exam, 700), open_board(exam, 9000)};
  std::array<double, 3> operations{};
  for (std::size_t i = 0; i < boards.size(); ++i) {
    const Outcome outcome = run(boards[i].input);
    if (outcome.ending != "normal") return std::nullopt;
    operations[i] = outcome.operations;
  }
  // Differences leave out what every run costs. For a table their ratio is 2 at most, and here it
  // is about 13.
  const double expected = (boards[2].paths - boards[1].paths) / (boards[1].paths - boards[0].paths);
  const double growth = operations[2] - operations[1];
  const double ratio = growth / std::max(operations[1] - operations[0], 1.0);
  if (growth < boards[2].paths || ratio < expected / 2 || ratio > expected * 2) return std::nullopt;
  return Method{"plain-search", boards[2].input, exam.rules.sides.high, 4 * boards[2].paths};
}

std::optional<Method> no_big_integers(const Exam& exam, const Run& run) {
  if (exam.rules.shape != "row") return std::nullopt;
  // The widest built-in type, of 128 bits, is outgrown before this.
  constexpr int last_size = 200;
  constexpr int wanted_failures = 4;
  constexpr std::size_t fewest_digits = 7;
  std::optional<Method> method;
  for (int size = exam.rules.sides.low, failures = 0; size < last_size; ++size) {
    const TestCase test(exam, {{corner_of(exam.rules, {size})}});
    const std::string printed = trimmed(run(test.input).printed);
    if (printed == test.output) continue;
    const bool is_kept =
        has_low_bits_of(printed, test.output) || is_rounded_from(printed, test.output);
    if (!is_kept || test.output.size() < fewest_digits) break;
    if (!method)
      method = {"big-integers", test.input, size - 1, std::numeric_limits<double>::max()};
    if (++failures == wanted_failures) return method;
  }
  return std::nullopt;
}

}  // namespace guohezu::judge
