// The repair engine, as an object that says what to compile next until it has its report.
#include "bindings/plain_problems.hpp"
#include "bindings/program_records.hpp"
#include "repair/repair.hpp"

namespace guohezu::repair {
namespace {

using problems::ProblemId;

/// The tests of a problem, kept from its first program.
const Tests& tests_of(ProblemId problem) {
  static std::map<std::size_t, Tests> kept;
  return kept.try_emplace(problem.index(), problems::exam_of(problem)).first->second;
}

class Repairing {
 public:
  Repairing(ProblemId problem, const problems::Input& shown, const std::string& source,
            const std::vector<Listed>& nodes, const Clues& clues)
      : tree_(source, nodes),
        program_(tree_, problems::rules_of(problem), clues),
        shown_(problems::exam_of(problem), shown),
        task_(find_patches(program_, tests_of(problem), shown_, compiler_)) {}

  std::optional<Request> request() const {
    return compiler_.request() == nullptr ? std::nullopt : std::optional(*compiler_.request());
  }

  /// `run` is undefined if the text did not compile.
  void answer(const val& run, const val& error_lines) {
    const auto execute = [run](const std::string& input, const Conditions& conditions) {
      const val switches(
          emscripten::typed_memory_view(conditions.switches.size(), conditions.switches.data()));
      const val outcome = run(to_js(input), conditions.most_operations, conditions.fill, switches);
      if (conditions.values != nullptr)
        *conditions.values = from_js<std::vector<std::uint8_t>>(outcome["values"]);
      return from_js<judge::Outcome>(outcome);
    };
    Build build;
    build.error_lines = from_js<std::vector<int>>(error_lines);
    if (!run.isUndefined()) build.run = execute;
    compiler_.answer(std::move(build));
  }

  Report report() { return task_.await_resume(); }

 private:
  Tree tree_;
  Program program_;
  judge::TestCase shown_;
  Compiler compiler_;
  Task<Report> task_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(repairing) {
  using namespace emscripten;

  register_type<std::vector<Listed>>(R"(readonly import("./ids.ts").SyntaxNode[])");
  register_type<Request>(R"(import("./ids.ts").CompileRequest)");
  register_optional<Request>();
  register_type<Report>(R"(import("./ids.ts").RepairReport)");

  class_<Repairing>("Repairing")
      .constructor<ProblemId, const problems::Input&, const std::string&,
                   const std::vector<Listed>&, const Clues&>()
      .function("request", &Repairing::request)
      .function("answer(run, errorLines)", &Repairing::answer)
      .function("report", &Repairing::report);
}

}  // namespace guohezu::repair
