// A conversation with a learner: we give an input, and they say what their program printed.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "mistakes/explain.hpp"

namespace guohezu {

struct Diagnosis {
  /// - "right": every output so far is right. `next` may still bring a mistake out.
  /// - "possible": something fits. `next` will test it.
  /// - "confirmed": the first suspect foretold a wrong output, and nothing tells it from the rest.
  /// - "likely": it fits everything, but so would unknown mistakes: say, every output is 0.
  /// - "unknown": nothing in the catalogue fits.
  std::string status;
  std::vector<Suspect> suspects{};
  std::optional<Board> next{};
  /// A small board that shows the first suspect, once there is no `next`.
  std::optional<Board> example{};
};

Diagnosis diagnose(const std::vector<Observation>& observations);

}  // namespace guohezu
