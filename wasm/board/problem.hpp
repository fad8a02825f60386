#pragma once

#include <expected>
#include <string>

namespace guohezu {

/// Why an input was not read: a code and its figures. The sentences are in web/text/problems.ts.
struct Problem {
  std::string cause;
  int line = 0;        ///< From 1.
  std::string text{};  ///< The characters at fault, as they were typed.
  int expected = 0;    ///< How many there should be, or the largest value allowed.
  int found = 0;       ///< How many there are, or the smallest value allowed.
};

template <class Value>
using Parsed = std::expected<Value, Problem>;

}  // namespace guohezu
