// The structs of wasm/problems and wasm/judge that cross to JavaScript. records.hpp says how.
#pragma once

#include "bindings/records.hpp"
#include "judge/search.hpp"
#include "judge/shrinking.hpp"
#include "problems/problems.hpp"

namespace guohezu::problems {

/// An input, with all that a judge asks about it.
struct Test {
  Input cases{};
  std::string input{};
  std::string output{};  ///< A line feed ends each line.
  int size = 0;
  bool is_large = false;
  bool is_ruled_out = false;
};

struct TestSet {
  std::vector<Test> tests{};
  std::vector<std::string> uncaught{};
};

/// Inputs of a search, as text alone, since there are many.
struct TestBatch {
  std::vector<std::string> inputs{};
  std::vector<std::string> outputs{};
  std::vector<std::uint8_t> ruled_out{};
};

/// The cases and their answers, or why the text was refused.
struct Solution {
  Input cases{};
  std::vector<std::string> answers{};
  std::optional<Refusal> refusal{};
};

}  // namespace guohezu::problems

namespace guohezu {

template <>
inline constexpr auto fields<problems::Case> = [](auto& one, auto field) {
  field("corner", one.corner);
  field("numbers", one.numbers);
};

template <>
inline constexpr auto fields<problems::Size> = [](auto& size, auto field) {
  field("rows", size.rows);
  field("columns", size.columns);
};

template <>
inline constexpr auto fields<problems::Walk> = [](auto& walk, auto field) {
  field("cells", walk.cells);
  field("total", walk.total);
};

template <>
inline constexpr auto fields<problems::Test> = [](auto& test, auto field) {
  field("cases", test.cases);
  field("input", test.input);
  field("output", test.output);
  field("size", test.size);
  field("isLarge", test.is_large);
  field("isRuledOut", test.is_ruled_out);
};

template <>
inline constexpr auto fields<problems::TestSet> = [](auto& set, auto field) {
  field("tests", set.tests);
  field("uncaught", set.uncaught);
};

template <>
inline constexpr auto fields<problems::TestBatch> = [](auto& batch, auto field) {
  field("inputs", batch.inputs);
  field("outputs", batch.outputs);
  field("ruledOut", batch.ruled_out);
};

template <>
inline constexpr auto fields<problems::Solution> = [](auto& solution, auto field) {
  field("cases", solution.cases);
  field("answers", solution.answers);
  field("refusal", solution.refusal);
};

template <>
inline constexpr auto fields<judge::Search> = [](auto& search, auto field) {
  field("isExhaustive", search.is_exhaustive);
  field("inOrder", search.in_order);
  field("seeded", search.seeded);
};

template <>
inline constexpr auto fields<judge::Result> = [](auto& result, auto field) {
  field("cases", result.cases);
  field("verdict", result.verdict);
  field("hasStrayed", result.has_strayed);
};

template <>
inline constexpr auto fields<judge::Shrinking> = [](auto& shrinking, auto field) {
  field("next", shrinking.next);
  field("verdict", shrinking.verdict);
  field("failed", shrinking.failed);
  field("tried", shrinking.tried);
  field("cutTooFar", shrinking.cut_too_far);
  field("charactersLeft", shrinking.characters_left);
};

}  // namespace guohezu
