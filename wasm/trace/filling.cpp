#include "trace/filling.hpp"

#include <algorithm>

namespace guohezu::trace {

Filling::Filling(const Run& run, const Layout& layout)
    : run_(run),
      layout_(layout),
      writes_(run.given->target),
      uses_(run.given->target),
      is_dense_(!layout.is_rolling() && !run.is_cut) {
  place_writes();
  for (int id = run.last_board(); id < run.size(); ++id) {
    const int caller = run[id].is("enter") ? run.caller(id) : none;
    if (caller != none && run[caller].variable == run[id].variable) is_dense_ = false;
    if (run[id].is("give") && run[id].variable == layout.variable) is_dense_ = false;
    if (run[id].is("print") || cells_.contains(id)) note_uses(id);
  }
}

void Filling::place_writes() {
  const Cell target = run_.given->target;
  const int first_row = (layout_.is_transposed ? seed().y : seed().x) + layout_.shift.x;
  const auto is_load = [](const Event& e) { return e.is("load"); };
  int row = first_row;
  for (int id = run_.last_board(); id < run_.size(); ++id) {
    const Event& event = run_[id];
    // The sums may be written over the numbers that were read.
    if ((!event.is_write() && !event.is("input")) || event.variable == none) continue;
    if (event.variable == layout_.row_variable) row = static_cast<int>(event.value);
    if (event.variable != layout_.variable || event.rank == 0) continue;
    // A loop that sets up the first row of a rolling table may borrow the row's variable.
    const int column = layout_.is_rolling() ? run_.origin(event.column_from, is_load) : none;
    const bool is_borrowed = column != none && run_[column].variable == layout_.row_variable;
    const Cell cell = layout_.cell(event.index, target, is_borrowed ? first_row : row);
    cells_[id] = cell;
    if (event.first != none && !run_[event.first].is_read()) keepers_[event.first] = id;
    if (run_.given->has(cell)) writes_[cell].push_back(id);
  }
}

void Filling::note_uses(int event) {
  for (const Term& term : terms(event)) {
    const bool is_own = cells_.contains(event) && cells_.at(event) == term.cell;
    if (!is_own && term.cell.within(run_.given->target)) uses_[term.cell] = term;
  }
}

std::vector<Cell> Filling::goals() const {
  using enum problems::Direction;
  return answer_cells(*run_.given->rules, run_.given->board,
                      layout_.is_onward ? onward : from_start);
}

std::vector<Cell> Filling::sources(Cell cell) const {
  std::vector<Cell> all;
  std::ranges::transform(run_.given->rules->transition.moves, std::back_inserter(all),
                         [&](Cell move) { return layout_.is_onward ? cell + move : cell - move; });
  return all;
}

int Filling::witness(Cell cell) const {
  if (!writes(cell).empty()) return writes(cell).back();
  const std::optional<Term>& use = uses_.at(cell);
  return use ? use->read : none;
}

std::vector<Term> Filling::terms(int event) const {
  std::vector<Term> found;
  const int own = run_[event].first;
  run_.walk(own, [&](int id) {
    const Event& step = run_[id];
    const auto kept = keepers_.find(id);
    const bool is_read = step.is_read() && step.variable == layout_.variable && step.rank > 0;
    // A memoised call hands on the value that it has just kept, without reading it back.
    const bool is_handed = id != own && kept != keepers_.end() && kept->second < event;
    if (!is_read && !is_handed) return !step.is("compare");

    const int write = is_read ? step.first : kept->second;
    const auto placed = cells_.find(write);
    const Cell unwritten = layout_.cell(step.index, run_.given->target, layout_.shift.x - 1);
    found.push_back({placed == cells_.end() ? unwritten : placed->second, step.value, id, write});
    return false;
  });
  return found;
}

std::vector<Term> Filling::terms(Cell cell) const {
  std::vector<Term> found;
  int write = writes(cell).empty() ? none : writes(cell).back();
  while (write != none) {
    int earlier = none;
    for (const Term& term : terms(write)) {
      const bool is_own = term.cell == cell && cells_.contains(term.write);
      if (is_own) earlier = term.write;
      if (!is_own) found.push_back(term);
    }
    write = earlier;
  }
  return found;
}

bool Filling::is_wrong(Cell cell) const {
  if (!run_.given->has(cell)) return false;
  const std::optional<Term>& use = uses_.at(cell);
  if (!is_free(cell)) return use && use->value != 0;
  return (is_dense_ || witness(cell) != none) && value(cell) != truth(cell);
}

bool Filling::is_spoilt_by(Cell cell, Cell source) const {
  if (!is_wrong(source)) return false;
  return is_free(source) || std::ranges::count(terms(cell), source, &Term::cell) > 0;
}

std::optional<Cell> Filling::first_wrong() const {
  const std::vector<Cell> ends = goals();
  const auto end = std::ranges::find_if(ends, [&](Cell goal) { return is_wrong(goal); });
  if (end == ends.end()) return std::nullopt;
  Cell cell = *end;
  while (is_free(cell)) {
    const std::vector<Cell> both = sources(cell);
    const auto source = std::ranges::find_if(both, [&](Cell s) { return is_spoilt_by(cell, s); });
    if (source == both.end()) break;
    cell = *source;
  }
  return cell;
}

}  // namespace guohezu::trace
