// What the board shows.
#include "bindings/plain_problems.hpp"
#include "cells/views.hpp"
#include "lessons/lessons.hpp"
#include "numbers/random.hpp"

using namespace guohezu;

namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(Step);

/// declarations.cpp gives each lesson's frame its type, from the same description.
val described(const auto& frame) {
  val object = val::object();
  put(object, "event", frame.event);
  put(object, "cell", frame.cell);
  frame.describe([&](const char* name, const auto& figure) { put(object, name, figure); });
  return object;
}

Step step(const Instance& instance, const Window& window, const std::string& lesson,
          const Natural& index) {
  return Step(to_js(with_lesson<val>(lesson, [&]<Lesson Method>(Method) {
    const auto [view, frame] = lesson_view<Method>(instance, window, index);
    val object = val::object();
    put(object, "view", view);
    put(object, "frame", described(frame));
    return object;
  })));
}

std::optional<Natural> steps(const Instance& instance, const std::string& lesson) {
  return with_lesson<Natural>(lesson, [&](auto method) { return method.steps(instance); });
}

Natural random_below(const Natural& bound, std::uint64_t seed) { return Random(seed).below(bound); }

}  // namespace

EMSCRIPTEN_BINDINGS(cells) {
  using namespace emscripten;

  register_type<NumberType>(R"("exact" | "int32" | "int64")");
  register_type<Suspect>(R"(readonly import("./ids.ts").Fault[])");
  register_type<Step>(R"(import("./ids.ts").Step | undefined)");
  register_type<Cell>(R"(import("./ids.ts").Cell)");
  register_type<Window>(R"(import("./ids.ts").Window)");
  register_type<Inspection>(R"(import("./ids.ts").Inspection)");
  register_type<Instance>(R"(import("./ids.ts").Instance)");
  register_type<SharesView>(R"(import("./ids.ts").SharesView)");
  register_type<TableView>(R"(import("./ids.ts").TableView)");
  register_type<PathView>(R"(import("./ids.ts").PathView)");
  register_type<MistakeView>(R"(import("./ids.ts").MistakeView)");
  register_optional<Cell>();
  register_optional<Natural>();
  register_optional<MistakeView>();

  function("tableView(board, window, selected, modulus)", table_view);
  function("sharesView(board, window, selected)", shares_view);
  function("pathView(board, index, selected)", path_view);
  function("mistakeView(board, window, selected, faults)", mistake_view);
  function("step(board, window, lesson, index)", step);
  function("steps(board, lesson)", steps);
  function("inspect(board, cell)", inspect);
  function("randomBelow(bound, seed)", random_below);
  function("held(count, type)", held);
}
