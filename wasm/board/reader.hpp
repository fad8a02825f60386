#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "board/lines.hpp"

namespace guohezu {

/// A whole number, and where it was typed.
struct Number {
  int value;  ///< Anything past `largest_coordinate` is kept as one more than that.
  const Line* line;
  std::size_t from;
  std::size_t to;
};

/// The numbers on a line, which holds nothing else but separators.
Parsed<std::vector<Number>> numbers_on(const Line& line);

/// Nothing, or the problem that `number` is not from `low` to `high`.
Parsed<void> check_range(const Number& number, int low, int high);

/// The problem that `line` has `found` numbers where `expected` belong.
Problem wrong_amount(const Line& line, std::size_t expected, std::size_t found);

/// Hands out lines, one after another, to the reader of a format.
class Reader {
 public:
  explicit Reader(std::span<const Line> lines) : lines_(lines) {}

  bool done() const { return next_ == lines_.size(); }
  /// Not when `done`.
  const Line& peek() const { return lines_[next_]; }
  /// Not when `done`.
  const Line& take() { return lines_[next_++]; }
  /// Takes a line that must hold exactly `amount` numbers. Not when `done`.
  Parsed<std::vector<Number>> take_numbers(std::size_t amount);

 private:
  std::span<const Line> lines_;
  std::size_t next_ = 0;
};

}  // namespace guohezu
