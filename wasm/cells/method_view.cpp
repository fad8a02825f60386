#include "cells/method_view.hpp"

#include "cells/kept.hpp"

namespace guohezu {

MethodView method_view(const Instance& instance, const Window& window, Flaw flaw) {
  const Table<Natural>& truth = kept_table(instance);
  const Table<Natural> table = flawed_table(instance, flaw);
  const auto number_at = [&](Cell cell) { return instance.has(cell) ? &table.at(cell) : nullptr; };
  MethodView view{
      cell_values(window, number_at), {}, instance.answer(table), instance.answer(truth)};
  auto wrong = view.cells.wrong.begin();
  for (const Cell cell : window.cells()) *wrong++ = table.at(cell) == truth.at(cell) ? 0 : 1;
  std::optional<Cell> focus = flaw == "none" ? example_cell(instance) : std::nullopt;
  for (const Cell cell : instance.order()) {
    if (!focus && table.at(cell) != truth.at(cell)) focus = cell;
  }
  if (focus) view.focus = instance.working(truth, *focus);
  return view;
}

}  // namespace guohezu
