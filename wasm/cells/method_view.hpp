#pragma once

#include <optional>

#include "cells/cells.hpp"
#include "lessons/method.hpp"

namespace guohezu {

struct MethodView {
  CellValues cells;
  /// The true working of the first wrong cell or, with no flaw, of an example.
  std::optional<Working> focus{};
  Natural printed{};
  Natural answer{};
};

MethodView method_view(const Instance& instance, const Window& window, Flaw flaw);

}  // namespace guohezu
