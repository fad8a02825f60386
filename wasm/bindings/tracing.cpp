// The module `trace`: a program's sites and a way to run it go in; what its runs show comes out.
#include <emscripten/emscripten.h>

#include "bindings/plain_problems.hpp"
#include "bindings/program_records.hpp"
#include "repair/clues.hpp"

using namespace guohezu;
using namespace guohezu::trace;
using problems::ProblemId;

namespace {

/// The recorder of the run in progress. The learner's module calls `note` directly, for speed.
Recorder* listener = nullptr;

int number(const val& object, const char* name) { return object[name].as<int>(); }

trace::SiteMap site_map_from(const val& sites) {
  trace::SiteMap site_map;
  for (const val& site : emscripten::vecFromJSArray<val>(sites["sites"])) {
    site_map.sites.push_back({from_js<Op>(site["op"]), number(site, "line"),
                              emscripten::vecFromJSArray<int>(site["operands"]),
                              number(site, "variable"), number(site, "detail")});
  }
  for (const val& variable : emscripten::vecFromJSArray<val>(sites["variables"])) {
    site_map.variables.push_back({variable["name"].as<std::string>(),
                                  variable["isFunction"].as<bool>(),
                                  variable["isAlias"].as<bool>()});
  }
  return site_map;
}

/// The inputs that every program for a problem is tried on, kept from the first.
const Stock& stock_of(ProblemId problem) {
  static std::map<std::size_t, Stock> stocks;
  return stocks.try_emplace(problem.index(), problems::exam_of(problem)).first->second;
}

/// The probes take a millisecond or two, so nothing is kept for JavaScript to delete.
Lab lab_from(const trace::SiteMap& site_map, const val& run, ProblemId problem) {
  const auto execute = [run](const std::string& input, double most_operations, Recorder& recorder) {
    listener = &recorder;
    const val outcome = run(to_js(input), most_operations);
    listener = nullptr;
    return from_js<judge::Outcome>(outcome);
  };
  return {&site_map, &stock_of(problem), execute};
}

std::optional<trace::Observation> observation_on(const val& sites, const val& run,
                                                 ProblemId problem, const problems::Input& input,
                                                 bool has_ended) {
  const trace::SiteMap site_map = site_map_from(sites);
  return observe(Subject(lab_from(site_map, run, problem)), {problems::rules_of(problem), input},
                 has_ended);
}

repair::Clues clues_on(const val& sites, const val& run, ProblemId problem,
                       const problems::Input& input) {
  const trace::SiteMap site_map = site_map_from(sites);
  return repair::clues_of(Subject(lab_from(site_map, run, problem)),
                          {problems::rules_of(problem), input});
}

Replay replay_on(const val& sites, const val& run, ProblemId problem, const problems::Input& input,
                 bool is_from_skeleton) {
  const trace::SiteMap site_map = site_map_from(sites);
  return replay(Subject(lab_from(site_map, run, problem), is_from_skeleton),
                {problems::rules_of(problem), input});
}

std::vector<Milestone> progress_of(const val& sites, const val& run, ProblemId problem,
                                   bool is_accepted, bool is_from_skeleton) {
  const trace::SiteMap site_map = site_map_from(sites);
  return find_progress(Subject(lab_from(site_map, run, problem), is_from_skeleton), is_accepted);
}

}  // namespace

extern "C" EMSCRIPTEN_KEEPALIVE Value note(int site, Value value) {
  return listener->note(site, value);
}

EMSCRIPTEN_BINDINGS(tracing) {
  using namespace emscripten;

  register_type<ProblemId>(R"(import("./ids.ts").ProblemId)");
  register_type<problems::Input>(R"(readonly import("./ids.ts").Case[])");
  register_type<std::vector<Milestone>>(R"(import("./ids.ts").Milestone[])");
  register_type<Replay>(R"(import("./ids.ts").Replay)");
  register_type<trace::Observation>(R"(import("./ids.ts").Sighting)");
  register_optional<trace::Observation>();
  register_type<repair::Clues>(R"(import("./ids.ts").Clues)");

  function("observe(sites, run, problem, cases, hasEnded)", observation_on);
  function("clues(sites, run, problem, cases)", clues_on);
  function("replay(sites, run, problem, cases, isFromSkeleton)", replay_on);
  function("progress(sites, run, problem, isAccepted, isFromSkeleton)", progress_of);
}
