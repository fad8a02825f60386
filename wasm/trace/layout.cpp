#include "trace/layout.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace guohezu::trace {
namespace {

/// For each layout, the counts that it explains. Many cells count 1, so equal counts vote once.
using Votes = std::map<Layout, std::set<std::pair<int, Value>>>;

constexpr std::size_t fewest_votes = 6;
constexpr int widest_row = 128;
constexpr int widest_margin = 10;

/// The layouts, all but their direction and shift, that a write may belong to.
std::vector<Layout> shapes(const Event& write, Cell target, const std::map<int, int>& scalars) {
  std::vector<Layout> all;
  // For a row, a second index is that of a digit, which is not the count.
  const bool has_two_rows = write.rank == 2 && write.lengths.x == 2;
  if (write.rank == (target.x == 0 ? 1 : 2) && !has_two_rows) all.push_back({write.variable});
  if (write.is("give") || target.x == 0) return all;
  if (write.index.x <= 2) {
    for (const auto& [variable, value] : scalars) all.push_back({write.variable, variable});
  }
  for (int width = target.y + 1; write.rank == 1 && width <= std::min(write.index.y, widest_row);
       ++width) {
    const bool is_fitted = width <= target.y + widest_margin;
    all.push_back({write.variable, none, is_fitted ? width - target.y : width, is_fitted});
  }
  return all;
}

void vote(Votes& votes, Layout layout, const Event& write, Cell cell, Cell target, int row) {
  for (const bool is_transposed : {false, true}) {
    if (is_transposed && target.x == 0) break;
    layout.is_transposed = is_transposed;
    layout.shift = {};
    const Cell shift = layout.cell(write.index, target, row) - cell;
    layout.shift = is_transposed ? Cell{shift.y, shift.x} : shift;
    if (layout.shift.x >= -1 && layout.shift.y >= -1)
      votes[layout].insert({target.x + target.y, write.value});
  }
}

/// Votes for every layout in which `write` is the count of `cell`.
void vote_all(Votes& votes, const Event& write, Cell cell, Cell target, bool is_onward,
              const std::map<int, int>& scalars) {
  for (Layout layout : shapes(write, target, scalars)) {
    layout.is_onward = is_onward;
    vote(votes, layout, write, cell, target,
         layout.is_rolling() ? scalars.at(layout.row_variable) : 0);
  }
}

void gather(Votes& votes, const Run& run) {
  const Cell target = run.given->target;
  std::map<int, int> scalars;
  std::set<std::tuple<int, Cell, Value>> seen;
  for (const Event& event : run.events) {
    if (event.is("store") && event.rank == 0)
      scalars[event.variable] = static_cast<int>(event.value);
    if (!event.is_write() || event.rank == 0 || event.value < 2) continue;
    if (!seen.insert({event.variable, event.index, event.value}).second) continue;
    for (const Cell cell : cells_up_to(target)) {
      for (const bool is_onward : {false, true}) {
        if (run.given->counts(is_onward).at(cell) == event.value)
          vote_all(votes, event, cell, target, is_onward, scalars);
      }
    }
  }
}

/// The layout that makes the printed element the answer, if its shift is a natural one.
std::optional<Layout> by_output(const Run& run) {
  const int print =
      run.latest(run.size(), [](const Event& e) { return e.is("print") && e.first != none; });
  const int read = run.origin(print, [](const Event& e) { return e.is_read() && e.rank == 2; });
  const Cell target = run.given->target;
  if (read == none || target.x == 0) return std::nullopt;
  const Event& event = run[read];
  for (Layout layout : {Layout{}, Layout{.is_transposed = true}, Layout{.is_onward = true}}) {
    layout.variable = event.variable;
    layout.shift = event.index - layout.index(layout.is_onward ? start : target);
    if (layout.shift.x == layout.shift.y && layout.shift.x >= 0) return layout;
  }
  return std::nullopt;
}

}  // namespace

Cell Layout::cell(Cell index, Cell target, int row) const {
  if (is_rolling()) index.x = row;
  if (width > 0) {
    const int whole = is_fitted ? target.y + width : width;
    index = {index.y / whole, index.y % whole};
  }
  index = index - shift;
  return is_transposed ? Cell{index.y, index.x} : index;
}

Layouts find_layouts(const Lab& lab) {
  const Run open = lab.run(lab.stock->open);
  Votes votes;
  gather(votes, open);
  gather(votes, lab.run(lab.stock->barred));

  Layouts found;
  std::array most{fewest_votes - 1, fewest_votes - 1};
  for (const auto& [layout, counts] : votes) {
    const bool is_function = lab.site_map->variable(layout.variable).is_function;
    std::size_t& record = most[is_function ? 1 : 0];
    if (counts.size() <= record) continue;
    record = counts.size();
    (is_function ? found.function : found.array) = layout;
  }

  // A seed in the wrong place moves every count. Then the output says better what was meant.
  if (const std::optional<Layout> meant = by_output(open)) {
    auto& voted =
        lab.site_map->variable(meant->variable).is_function ? found.function : found.array;
    const bool is_askew = voted && voted->variable == meant->variable && !voted->is_rolling() &&
                          voted->shift.x != voted->shift.y && !open.is_right;
    if (is_askew || (!voted && !open.is_right)) voted = meant;
  }
  return found;
}

}  // namespace guohezu::trace
