#pragma once

#include <cassert>
#include <concepts>
#include <optional>
#include <vector>

#include "problems/engine/instance.hpp"

namespace guohezu {

/// The number on each cell that has one.
using Values = Table<std::optional<Natural>>;

/// A method, taken step by step. Its `Frame` is its state just after one step, and is computed
/// directly, in time that depends on the size of the board and not on the step.
///
/// A frame's `describe` names the figures that TypeScript gets, and gives them their types there.
template <class Method>
concept Lesson = requires(const Instance& instance, const Natural& step, Method::Frame frame) {
  { Method::id } -> std::convertible_to<std::string_view>;
  // Whether its program keeps the numbers on the board, so that they can overflow.
  { Method::stores_values } -> std::convertible_to<bool>;
  // At least 1.
  { Method::steps(instance) } -> std::same_as<Natural>;
  // The step counts from 0 and is below `steps`.
  { Method::frame(instance, step) } -> std::same_as<decltype(frame)>;

  frame.event.name();  // What happened. It chooses the sentence and the lit lines.
  { frame.cell } -> std::convertible_to<Cell>;
  { frame.values } -> std::convertible_to<Values>;
  // The number that its program has just worked out.
  { frame.result() } -> std::convertible_to<Natural>;
};

/// A step that is known to be small, as an index.
inline std::size_t small_step(const Natural& step) {
  assert(step < Natural(UINT32_MAX));
  return static_cast<std::size_t>(step.low_bits());
}

}  // namespace guohezu
