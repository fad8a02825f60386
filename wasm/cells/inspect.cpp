#include "cells/inspect.hpp"

#include <cassert>
#include <cmath>

#include "cells/kept.hpp"
#include "numbers/multiply.hpp"

namespace guohezu {

Inspection inspect(const Instance& instance, Cell cell) {
  assert(instance.has(cell));
  const Table<Natural>& counts = kept_table(instance);
  const Natural& onward = kept_onward(instance).at(cell);
  const Natural through = counts.at(cell) * onward;
  return {.above = counts.at(cell.above()),
          .left = counts.at(cell.left()),
          .count = counts.at(cell),
          .onward = onward,
          .through = through,
          .all = counts.at(instance.corner()),
          .share = percentage(through, counts.at(instance.corner()))};
}

std::string percentage(const Natural& part, const Natural& whole) {
  assert(part <= whole);
  if (part.is_zero()) return "0";
  const double percent = 100 * part.approximate() / whole.approximate();
  const Natural rounded = static_cast<std::uint64_t>(std::round(percent));
  if (rounded * whole == part * 100) return rounded.decimal() + "%";
  if (percent < 1) return "<1%";
  return percent > 99 ? ">99%" : "≈" + rounded.decimal() + "%";
}

}  // namespace guohezu
