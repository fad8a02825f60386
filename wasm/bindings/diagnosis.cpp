// From the outputs of a program to its mistakes.
#include "bindings/plain.hpp"
#include "mistakes/diagnose.hpp"
#include "mistakes/inputs.hpp"
#include "mistakes/pack.hpp"

using namespace guohezu;

EMSCRIPTEN_BINDINGS(diagnosis) {
  using namespace emscripten;

  register_type<std::vector<Suspect>>(R"(readonly (readonly import("./ids.ts").Fault[])[])");
  register_type<std::vector<Observation>>(R"(readonly import("./ids.ts").Observation[])");
  register_type<Observation>(R"(import("./ids.ts").Observation)");
  register_type<Diagnosis>(R"(import("./ids.ts").Diagnosis)");
  register_type<Pack>(R"(import("./ids.ts").Pack)");

  function("singleSuspects", single_suspects);
  function("explain(observations)", explain);
  function("explains(suspect, observation)", explains);
  function("diagnose(observations)", diagnose);
  function("probes", +[] { return probes(); });
  function("isRuledOut(board)", is_ruled_out);
  function(
      "pack(seed, ruledOut)", +[](std::uint32_t seed, bool ruled_out) {
        return make_pack(seed, {.has_ruled_out = ruled_out});
      });
}
