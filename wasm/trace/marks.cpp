#include "trace/marks.hpp"

#include <algorithm>

namespace guohezu::trace {
namespace {

constexpr std::size_t most_marks = 12;
constexpr int fewest_hits = 4;

/// Whether a store keeps a sum or an element, however it was handed on.
bool is_computed(const Run& run, const Event& store) {
  const auto is_copy = [](const Event& e) {
    return e.is("store") || e.is("parameter") || e.is("choose") || (e.is("load") && e.rank == 0);
  };
  int source = store.first;
  while (source != none && is_copy(run[source])) source = run[source].first;
  return source != none && (run[source].is("add") || run[source].is("load"));
}

/// The stores of one value into one array.
struct Group {
  int first = none;
  std::set<const Site*> sites;
  std::set<Cell> indices;
};

/// In the order in which they begin.
std::vector<Group> group_stores(const Run& run) {
  std::map<std::pair<const Site*, Value>, std::vector<int>> by_site;
  for (int id = 0; id < run.size(); ++id) {
    const Event& event = run[id];
    // A seed and the edges of a table are put at indices that are written out.
    if (event.is("store") && event.rank == 2 && event.row_from != none &&
        event.column_from != none && !is_computed(run, event))
      by_site[{event.site, event.value}].push_back(id);
  }
  std::map<std::pair<int, Value>, Group> by_array;
  for (const auto& [key, stores] : by_site) {
    if (stores.size() > most_marks) continue;
    Group& group = by_array[{run[stores[0]].variable, key.second}];
    group.first = group.first == none ? stores[0] : std::min(group.first, stores[0]);
    group.sites.insert(key.first);
    for (const int store : stores) group.indices.insert(run[store].index);
  }
  std::vector<Group> groups;
  groups.reserve(by_array.size());
  for (const auto& [key, group] : by_array) groups.push_back(group);
  std::ranges::sort(groups, {}, &Group::first);
  return groups;
}

/// Where a horse would stand that controls most of `indices`, if it controls enough of them.
std::optional<Cell> centre_of(const std::set<Cell>& indices) {
  std::map<Cell, int> hits;
  for (const Cell index : indices) {
    for (const Cell jump : horse_reach) ++hits[index - jump];
  }
  const auto best = std::ranges::max_element(hits, {}, [](const auto& hit) { return hit.second; });
  const bool is_horse = best->second >= fewest_hits && best->second > std::ssize(indices) / 2;
  return is_horse ? std::optional(best->first) : std::nullopt;
}

/// What an element holds that is not marked: the first value that is read, or a later store keeps.
Value blank_of(const Run& run, const Marks& marks) {
  const int read = run.earliest([&](const Event& e) {
    const bool is_count = e.first != none && is_computed(run, run[e.first]);
    return e.is("load") && e.variable == marks.layout.variable && e.value != marks.mark &&
           !is_count && (e.value != 1 || marks.mark == 0);
  });
  return read == none ? Value{marks.mark == 0} : run[read].value;
}

/// Marks may have a shift of their own. They are misplaced if they share the table's array and lie
/// otherwise than it does, or if the program does better with marks that lie so.
void compare_with_table(Marks& marks, const Lab& lab, const Run& run, const Layout& table) {
  const bool is_plain = !table.is_rolling() && table.width == 0;
  if (!is_plain || run.is_right || run.is_cut || table.shift == marks.layout.shift) return;
  Marks moved = marks;
  moved.layout.is_transposed = table.is_transposed;
  moved.layout.shift = table.shift;
  const auto healed = [&](const Marks& each) {
    return likeness(lab.rerun(run, each.healings(run)));
  };
  const bool is_askew = marks.layout.shift.x != marks.layout.shift.y;
  if (table.variable == marks.layout.variable || is_askew || healed(moved) > healed(marks))
    marks = moved;
}

}  // namespace

bool Marks::is_marking(const Run& run, const Event& event) const {
  return event.value == mark && sites.contains(event.site) && !is_computed(run, event);
}

std::map<Cell, int> Marks::in(const Run& run) const {
  std::map<Cell, int> marked;
  for (int id = 0; id < run.size(); ++id) {
    const Event& event = run[id];
    const bool is_healing = event.line() == 0 && event.is("store");
    if (event.variable != layout.variable || (!is_marking(run, event) && !is_healing)) continue;
    const Cell cell = layout.cell(event.index, run.given->target);
    if (!cell.within(run.given->target)) continue;
    if (event.value == mark) marked[cell] = id;
    if (event.value == blank) marked.erase(cell);
  }
  return marked;
}

std::vector<Cell> Marks::wrong_in(const Run& run) const {
  const std::map<Cell, int> marked = in(run);
  std::vector<Cell> wrong;
  for (const Cell cell : cells_up_to(run.given->target)) {
    if (marked.contains(cell) != run.given->is_controlled(cell)) wrong.push_back(cell);
  }
  return wrong;
}

std::vector<Healing> Marks::healings(const Run& run) const {
  const int last = run.latest(run.size(), [&](const Event& e) { return is_marking(run, e); });
  const int first_read =
      run.earliest([&](const Event& e) { return e.is("load") && e.variable == layout.variable; });
  std::vector<Healing> all;
  for (const Cell cell : wrong_in(run)) {
    all.push_back({last == none ? first_read : last + 1,
                   run.given->is_controlled(cell) ? mark : blank, layout.variable,
                   layout.index(cell)});
  }
  return all;
}

std::optional<Marks> find_marks(const Lab& lab, const std::optional<Layout>& table,
                                bool is_from_skeleton) {
  if (!lab.stock->marked.horse) return std::nullopt;
  const Run run = lab.run(lab.stock->marked);
  for (const Group& group : group_stores(run)) {
    const std::optional<Cell> centre = centre_of(group.indices);
    Marks marks{{run[group.first].variable}, group.sites, run[group.first].value};
    const bool is_named =
        is_from_skeleton && lab.site_map->variable(marks.layout.variable).name == "blocked";
    if (!centre && !is_named) continue;
    marks.blank = blank_of(run, marks);
    const Cell horse = run.given->horse.value_or(start);
    if (!centre || (is_named && centre->x - horse.x != centre->y - horse.y)) return marks;
    marks.layout.is_transposed = table && table->is_transposed && centre->x > centre->y;
    marks.layout.shift = *centre - marks.layout.index(horse);
    if (table) compare_with_table(marks, lab, run, *table);
    return marks;
  }
  return std::nullopt;
}

}  // namespace guohezu::trace
