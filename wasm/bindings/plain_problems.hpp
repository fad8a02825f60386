// What plain.hpp needs besides, to take a problem and its cases.
#pragma once

#include "bindings/plain.hpp"
#include "bindings/problem_records.hpp"

namespace guohezu {

template <>
struct Plain<std::vector<std::int16_t>> : Packed<std::int16_t, std::int16_t, 1> {};

/// Only inward. It is a board, with a problem and the cells' own numbers if it has them.
template <>
struct Plain<Instance> {
  static val to_js(const Instance& instance);
  static Instance from_js(const val& board) {
    std::optional<problems::ProblemId> problem;
    std::optional<std::vector<std::int16_t>> numbers;
    take(board, "problem", problem);
    take(board, "numbers", numbers);
    return {problems::rules_of(problem.value_or(problems::ProblemId())),
            guohezu::from_js<Board>(board), numbers.value_or(std::vector<std::int16_t>())};
  }
};

}  // namespace guohezu
