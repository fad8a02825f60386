#include "trace/observation.hpp"

#include <algorithm>
#include <map>

#include "trace/filling.hpp"

namespace guohezu::trace {
namespace {

std::optional<Observation> about(Id<observation_names> kind, const Run& run, int id) {
  if (id == none) return std::nullopt;
  const Event& event = run[id];
  return Observation{.kind = kind,
                     .line = event.line(),
                     .variable = event.variable,
                     .rank = event.rank,
                     .index = event.index,
                     .lengths = event.lengths,
                     .value = event.value};
}

std::optional<Observation> stray_index(const Run& run) {
  return about("out-of-bounds", run, run.earliest([](const Event& e) { return e.is_outside(); }));
}

std::optional<Observation> unset_value(const Run& run) {
  // An initialiser that the library carries out leaves 0, and no event.
  return about("uninitialised", run, run.earliest([&](const Event& e) {
    return e.is("load") && e.first != none && run[e.first].is("declare") && e.value != 0;
  }));
}

/// For each event, whether its value went into one that was printed.
std::vector<bool> printed_values(const Run& run) {
  std::vector<bool> is_printed(run.events.size());
  for (int id = run.size() - 1; id >= 0; --id) {
    if (!run[id].is("print") && !is_printed[static_cast<std::size_t>(id)]) continue;
    for (const int source : {run[id].first, run[id].second}) {
      if (source != none) is_printed[static_cast<std::size_t>(source)] = true;
    }
  }
  return is_printed;
}

std::optional<Observation> overflow(const Run& run) {
  constexpr Value largest = Value{1} << 60;
  const std::vector<bool> is_printed = printed_values(run);
  const auto count = [&](int id) {
    return id != none && run[id].value < largest ? run[id].value : -1;
  };
  for (int id = 0; id < run.size(); ++id) {
    const Event& event = run[id];
    if (!is_printed[static_cast<std::size_t>(id)] || !(event.is("add") || event.is("narrow")))
      continue;
    const Value a = count(event.first);
    const Value b = event.is("add") ? count(event.second) : 0;
    if (a >= 0 && b >= 0 && a + b != event.value)
      return Observation{
          .kind = "overflow", .line = event.line(), .value = event.value, .truth = a + b};
  }
  return std::nullopt;
}

/// The loop that was going round when the run was stopped, if its last rounds stored nothing new.
std::optional<Observation> idle_loop(const Run& run) {
  std::map<const Site*, int> rounds;
  std::map<std::pair<int, Cell>, Value> held;
  for (const Event& event : run.events) {
    if (event.is("loop")) ++rounds[event.site];
    if (!event.is("store") && !event.is("input")) continue;
    const auto [place, is_new] = held.try_emplace({event.variable, event.index}, event.value);
    if (is_new || std::exchange(place->second, event.value) != event.value) rounds.clear();
  }
  constexpr int many_rounds = 1000;
  const auto most = std::ranges::max_element(rounds, {}, [](auto& each) { return each.second; });
  if (most == rounds.end() || most->second < many_rounds) return std::nullopt;
  return Observation{.kind = "endless-loop", .line = most->first->line, .value = most->second};
}

std::optional<Observation> deep_recursion(const Run& run) {
  const int last = run.size() - 1;
  if (run.caller(last) == none) return std::nullopt;
  return about("endless-recursion", run, last).transform([&](Observation seen) {
    seen.line = run[run[last].first].line();
    seen.value = 0;
    for (int call = last; run.caller(call) != none; call = run.caller(call)) ++seen.value;
    return seen;
  });
}

std::optional<Observation> bad_ending(const Run& run) {
  const int last = run.size() - 1;
  if (run.ending == "divided-by-zero") return about("divided-by-zero", run, last);
  if (run.ending != "missing-return") return std::nullopt;
  const int step = run[last].is("leave") ? run[run[last].frame].first : last;
  return about("no-return", run, run[step].frame).transform([](Observation seen) {
    seen.line = 0;
    return seen;
  });
}

std::optional<Observation> first_wrong_cell(const Run& run, const Layout& layout) {
  const Filling filling(run, layout);
  const std::optional<Cell> cell = filling.first_wrong();
  if (!cell) return std::nullopt;
  const int witness = filling.witness(*cell);
  const bool is_written = !filling.writes(*cell).empty();
  const bool has_own_element = !layout.is_rolling() && layout.width == 0;
  if ((!is_written && !has_own_element) || filling.value(*cell) == filling.truth(*cell))
    return std::nullopt;
  return Observation{.kind = is_written ? Id<observation_names>("wrong-count") : "skipped",
                     .line = is_written ? run[witness].line() : 0,
                     .cell = cell,
                     .variable = layout.variable,
                     .rank = witness == none ? 1 + int{run.given->target.x > 0} : run[witness].rank,
                     .index = is_written ? run[witness].index : layout.index(*cell),
                     .value = filling.value(*cell),
                     .truth = filling.truth(*cell)};
}

}  // namespace

std::optional<Observation> observe(const Subject& subject, const Case& given, bool has_ended) {
  if (given.is_too_large()) return std::nullopt;
  const Run run = subject.lab.run(given, {.is_padded = false});
  if (run.events.empty()) return std::nullopt;
  if (auto seen = unset_value(run)) return seen;
  if (auto seen = stray_index(run)) return seen;
  if (run.is_cut && has_ended) return std::nullopt;
  if (run.is_cut) return run.is_too_deep ? deep_recursion(run) : idle_loop(run);
  if (run.ending != "normal" || run.is_right) return bad_ending(run);
  if (auto seen = overflow(run)) return seen;
  // Past 64 bits the true table is not known here.
  const bool is_known = given.output.ends_with(std::to_string(given.answer));
  const auto& layout = subject.layouts.fullest();
  return layout && is_known ? first_wrong_cell(run, *layout) : std::nullopt;
}

}  // namespace guohezu::trace
