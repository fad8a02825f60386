// What the page shows beside a lesson.
#include "bindings/plain_problems.hpp"
#include "cells/method_view.hpp"
#include "lessons/tree.hpp"

using namespace guohezu;

namespace {

std::optional<MethodView> method(const Instance& instance, const Window& window,
                                 const std::string& name) {
  const std::optional<Flaw> flaw = Flaw::find(name);
  if (!flaw) return std::nullopt;
  return method_view(instance, window, *flaw);
}

}  // namespace

EMSCRIPTEN_BINDINGS(teaching) {
  using namespace emscripten;

  register_type<CallTree>(R"(import("./ids.ts").CallTree)");
  register_type<MethodView>(R"(import("./ids.ts").MethodView)");
  register_optional<MethodView>();

  function("callTree(board, remembers, step)", call_tree);
  function("methodView(board, window, flaw)", method);
}
