#include "trace/lab.hpp"

#include <algorithm>

namespace guohezu::trace {

Run Lab::run(const Case& given, const Experiment& experiment) const {
  Run run{&given};
  Recorder recorder(*site_map, experiment, run);
  const judge::Outcome outcome = execute(given.input, experiment.most_operations, recorder);
  run.printed = judge::trimmed(outcome.printed);
  run.ending = outcome.ending;
  run.is_cut = run.is_cut || run.ending == "out-of-time";
  run.is_right = run.ending == "normal" && run.printed == given.output;
  run.operations = outcome.operations;
  return run;
}

Run Lab::rerun(const Run& run, std::vector<Healing> healings) const {
  constexpr double slack = 3e5;
  return this->run(
      *run.given, {.healings = std::move(healings), .most_operations = 3 * run.operations + slack});
}

double likeness(const Run& run) {
  std::set<Value> written;
  for (const Event& event : run.events) {
    if (event.is_write() && event.rank > 0) written.insert(event.value);
  }
  double best = 0;
  for (const bool is_onward : {false, true}) {
    int all = 0;
    int found = 0;
    for (const Cell cell : cells_up_to(run.given->target)) {
      const Value count = run.given->counts(is_onward).at(cell);
      if (count < 2) continue;
      ++all;
      if (written.contains(count)) ++found;
    }
    if (all > 0) best = std::max(best, static_cast<double>(found) / all);
  }
  return best;
}

}  // namespace guohezu::trace
