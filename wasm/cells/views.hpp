// All that one picture of a board needs, in one call. The board is small enough to have a table.
#pragma once

#include <optional>

#include "cells/cells.hpp"
#include "cells/inspect.hpp"
#include "lessons/lesson.hpp"
#include "mistakes/catalogue.hpp"

namespace guohezu {

struct TableView {
  CellValues cells;
  std::optional<Working> selected;
};

/// Each cell's value, or its remainder. A modulus of 0 means none.
TableView table_view(const Instance& instance, const Window& window, std::optional<Cell> selected,
                     std::uint32_t modulus);

struct SharesView {
  CellValues cells;
  std::optional<Inspection> selected;
};

/// The share of all paths that pass through each cell.
SharesView shares_view(const Instance& instance, const Window& window,
                       std::optional<Cell> selected);

struct PathView {
  Natural index;
  Natural total;
  std::vector<Cell> path;  ///< Empty when there is none.
  std::optional<Inspection> selected;
};

/// An index past the end means the last path.
PathView path_view(const Instance& instance, const Natural& index, std::optional<Cell> selected);

struct MistakeView {
  CellValues cells;
  std::string printed;
  std::optional<Cell> first_wrong;
  /// What the program holds in the selected cell, or else the first wrong one, and the true count.
  std::string theirs{};
  Natural right{};
};

/// The table as a program with these faults fills it, or nothing if one of them is unknown.
std::optional<MistakeView> mistake_view(const Instance& instance, const Window& window,
                                        std::optional<Cell> selected, const Suspect& faults);

struct LessonView {
  CellValues cells;
  Natural index;
  Natural total;
  Natural answer;
  /// What the window's type makes of the step's result, if that does not fit it.
  std::string overflow;
};

/// The part of a lesson's view that does not depend on which lesson it is.
LessonView lesson_view(const Instance& instance, Window window, const Values& values,
                       bool stores_values, const Natural& result);

/// A step past the end means the last.
template <Lesson Method>
std::pair<LessonView, typename Method::Frame> lesson_view(const Instance& instance,
                                                          const Window& window,
                                                          const Natural& step) {
  const Natural total = Method::steps(instance);
  const Natural index = step < total ? step : total - 1;
  auto frame = Method::frame(instance, index);
  LessonView view =
      lesson_view(instance, window, frame.values, Method::stores_values, frame.result());
  view.index = index;
  view.total = total;
  return {std::move(view), std::move(frame)};
}

}  // namespace guohezu
