// Any problem's case: its answer and its walks, and how the board changes it.
#include "bindings/plain_problems.hpp"
#include "problems/engine/shuffle.hpp"

using namespace guohezu;
using namespace guohezu::problems;

namespace {

std::optional<Case> changed(ProblemId id, const Case& one, Cell cell, int number) {
  return with_number(rules_of(id), one, cell, number);
}

Case resized_case(ProblemId id, const Case& one, Size size) {
  return resized(rules_of(id), one, size);
}

Case shuffled_case(ProblemId id, Cell corner, std::uint32_t seed) {
  return shuffled(rules_of(id), corner, seed);
}

std::string answer_of(ProblemId id, const Case& one) { return answer_by_table(rules_of(id), one); }

Walk walk(ProblemId id, const Case& one, bool is_greedy) {
  return (is_greedy ? greedy_walk : best_walk)(rules_of(id), one);
}

}  // namespace

EMSCRIPTEN_BINDINGS(cases) {
  using namespace emscripten;

  register_type<ProblemId>(R"(import("./ids.ts").ProblemId)");
  register_type<Case>(R"(import("./ids.ts").Case)");
  register_type<Size>(R"(import("./ids.ts").Size)");
  register_type<Walk>(R"(import("./ids.ts").Walk)");
  register_optional<Case>();

  function("withNumber(problem, one, cell, number)", changed);
  function("resized(problem, one, size)", resized_case);
  function("shuffled(problem, corner, seed)", shuffled_case);
  function("answerOf(problem, one)", answer_of);
  function("walk(problem, one, isGreedy)", walk);
}
