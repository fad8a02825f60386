#include "cells/views.hpp"

#include <algorithm>

#include "cells/kept.hpp"
#include "cells/shades.hpp"
#include "count/paths.hpp"
#include "numbers/multiply.hpp"

namespace guohezu {
namespace {

std::optional<Inspection> inspected(const Instance& instance, std::optional<Cell> cell) {
  if (!cell) return std::nullopt;
  return inspect(instance, *cell);
}

CellValues shades_alone(std::vector<std::uint8_t> shades) {
  std::vector<std::uint8_t> wrong(shades.size());
  return {std::move(shades), std::move(wrong), ""};
}

CellValues values_in(const Instance& instance, const Window& window, std::uint32_t modulus) {
  assert(window.first.within(window.last) && window.last.within(instance.corner()));
  const bool is_dragged = instance.rules().shape == "piece" && !window.with_text;
  if (is_dragged && modulus == 0 && window.type == NumberType::exact) {
    return shades_alone(shades_by_count(instance.board(), window.cells()));
  }
  const Table<Natural>& f = kept_table(instance);
  Natural remainder;
  return cell_values(window, [&](Cell cell) -> const Natural* {
    if (!instance.has(cell)) return nullptr;
    if (modulus == 0) return &f.at(cell);
    remainder = f.at(cell).remainder(modulus);
    return &remainder;
  });
}

}  // namespace

TableView table_view(const Instance& instance, const Window& window, std::optional<Cell> selected,
                     std::uint32_t modulus) {
  TableView view{values_in(instance, window, modulus), {}};
  if (selected) view.selected = instance.working(kept_table(instance), *selected);
  return view;
}

SharesView shares_view(const Instance& instance, const Window& window,
                       std::optional<Cell> selected) {
  CellValues cells = shades_alone(shades_by_share(instance.board(), window.cells()));
  if (window.with_text) {
    const Table<Natural>& counts = kept_table(instance);
    const Table<Natural>& onward = kept_onward(instance);
    for (const Cell cell : window.cells()) {
      const Natural through = counts.at(cell) * onward.at(cell);
      if (!through.is_zero() || cell == selected) {
        cells.text += percentage(through, onward.at(start));
      }
      cells.text += ' ';
    }
  }
  return {std::move(cells), inspected(instance, selected)};
}

PathView path_view(const Instance& instance, const Natural& index, std::optional<Cell> selected) {
  const Table<Natural>& counts = kept_table(instance);
  PathView view{0, counts.at(instance.corner()), {}, inspected(instance, selected)};
  if (view.total.is_zero()) return view;
  view.index = std::min(index, view.total - 1);
  view.path = path_at(counts, view.index);
  return view;
}

std::optional<MistakeView> mistake_view(const Instance& instance, const Window& window,
                                        std::optional<Cell> selected, const Suspect& faults) {
  if (!std::ranges::all_of(faults, is_known)) return std::nullopt;
  const FaultyRun& run = kept_run(instance, faults);
  const Table<Natural>& counts = kept_table(instance);
  MistakeView view{{}, run.printed, run.first_wrong};
  for (const Cell cell : window.cells()) {
    const std::string& theirs = run.table.at(cell);
    view.cells.shades.push_back(theirs == "0" ? 1 : 2);
    view.cells.wrong.push_back(theirs == counts.at(cell).decimal() ? 0 : 1);
    if (window.with_text) view.cells.text += theirs + ' ';
  }
  if (const std::optional<Cell> cell = selected ? selected : run.first_wrong) {
    view.theirs = run.table.at(*cell);
    view.right = counts.at(*cell);
  }
  return view;
}

LessonView lesson_view(const Instance& instance, Window window, const Values& values,
                       bool stores_values, const Natural& result) {
  std::string overflow = overflows(result, window.type) ? held(result, window.type) : "";
  if (!stores_values) window.type = NumberType::exact;
  CellValues cells = cell_values(window, [&](Cell cell) {
    const std::optional<Natural>& value = values.at(cell);
    return value ? &*value : nullptr;
  });
  return {std::move(cells), 0, 0, instance.answer(kept_table(instance)), std::move(overflow)};
}

}  // namespace guohezu
