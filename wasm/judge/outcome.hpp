// How one run of a learner's program went.
#pragma once

#include <optional>
#include <string>

#include "ids/id.hpp"

namespace guohezu::judge {

inline constexpr auto ending_names = names("normal", "out-of-time", "out-of-memory", "exit-status",
                                           "divided-by-zero", "missing-return", "crash");
using Ending = Id<ending_names>;

/// An index outside an array. For a container of the library only the line is known.
struct Stray {
  int line = 0;
  int column = 0;
  int index = 0;
  int length = 0;
};

struct Outcome {
  std::string printed{};
  Ending ending{};
  /// What it cost, in WebAssembly instructions.
  double operations = 0;
  /// The first of the run.
  std::optional<Stray> stray{};
};

/// What a judge compares: the output without the blanks at its end, or at the end of a line.
std::string trimmed(const std::string& printed);

}  // namespace guohezu::judge
