// Registers and converts. Everything crosses by value, so JavaScript has nothing to delete.
// Arguments are checked before they get here, in web/solver.
#include <emscripten/bind.h>

#include <type_traits>

#include "board/parse.hpp"
#include "count/count.hpp"
#include "count/paths.hpp"
#include "count/table.hpp"
#include "lessons/lessons.hpp"
#include "mistakes/diagnose.hpp"
#include "mistakes/inputs.hpp"
#include "mistakes/pack.hpp"
#include "sheet/inspect.hpp"
#include "sheet/sheet.hpp"

using namespace guohezu;
using emscripten::val;

namespace {

/// Specialised for each type that crosses as a plain JavaScript value.
template <class T>
struct Plain;

template <>
struct Plain<Natural> {
  static val to_js(const Natural& number) { return val::u8string(number.decimal().c_str()); }
  static Natural from_js(const val& text) { return Natural::from_decimal(text.as<std::string>()); }
};

template <>
struct Plain<NumberType> {
  static val to_js(NumberType type) { return val(static_cast<int>(type)); }
  static NumberType from_js(const val& name) {
    const auto text = name.as<std::string>();
    if (text == "int32") return NumberType::int32;
    return text == "int64" ? NumberType::int64 : NumberType::exact;
  }
};

template <class Item>
struct Plain<std::vector<Item>> {
  static val to_js(const std::vector<Item>& items) {
    val array = val::array();
    for (const Item& item : items) array.call<void>("push", item);
    return array;
  }
  static std::vector<Item> from_js(const val& array) {
    return emscripten::vecFromJSArray<Item>(array);
  }
};

/// Lists that may be long cross as typed arrays, in one copy.
template <class Item, class Word, std::size_t Words>
struct Packed {
  static val view(const std::vector<Item>& items) {
    const auto* data = reinterpret_cast<const Word*>(items.data());
    return val(emscripten::typed_memory_view(items.size() * Words, data));
  }
  static val to_js(const std::vector<Item>& items) {
    return view(items).template call<val>("slice");
  }
  static std::vector<Item> from_js(const val& array) {
    std::vector<Item> items(array["length"].as<std::size_t>() / Words);
    view(items).template call<void>("set", array);
    return items;
  }
};

template <>
struct Plain<std::vector<Cell>> : Packed<Cell, int, 2> {};
template <>
struct Plain<std::vector<std::uint8_t>> : Packed<std::uint8_t, std::uint8_t, 1> {};

}  // namespace

template <class T>
  requires requires(const std::type_identity_t<T>& value) { Plain<T>::to_js(value); }
struct emscripten::internal::BindingType<
    T, std::enable_if_t<std::is_same_v<T, std::remove_cvref_t<T>>>> {
  using WireType = EM_VAL;
  static WireType toWireType(const T& value, rvp::default_tag /*policy*/) {
    return Plain<T>::to_js(value).release_ownership();
  }
  static T fromWireType(WireType wire) { return Plain<T>::from_js(val::take_ownership(wire)); }
};

namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(Listener);

struct Reading {
  std::vector<Board> boards;
  std::optional<Problem> problem;
};

Reading read(const std::string& text, const std::string& format) {
  auto boards = parse(text, format);
  return boards ? Reading{std::move(*boards), {}} : Reading{{}, boards.error()};
}

struct Attempt {
  double seconds;
  std::optional<Natural> count;
};

/// Counts only if the estimate is at most `patience` seconds. A modulus of 0 means none.
Attempt count(const Board& board, std::uint32_t modulus, double patience,
              const Listener& listener) {
  const Plan chosen = plan(board, modulus > 0 ? std::optional(Modulus{modulus}) : std::nullopt);
  if (chosen.seconds > patience) return {chosen.seconds, std::nullopt};
  const Progress::Listener report = [&](double fraction) { listener(fraction); };
  return {chosen.seconds, chosen.count(Progress(report))};
}

Natural steps(const Board& board, const std::string& lesson) {
  return find_lesson(lesson)->steps(board);
}

Frame frame(const Board& board, const std::string& lesson, const Natural& step) {
  return frame_at(*find_lesson(lesson), board, step);
}

std::vector<Cell> path(const Board& board, const Natural& index) {
  return path_at(count_table(board), index);
}

Natural random_below(const Natural& bound, std::uint64_t seed) { return Random(seed).below(bound); }

/// A faulty program's run.
struct Outcome {
  std::string printed;
  std::optional<Cell> first_wrong;
};

Outcome run(const Board& board, const Suspect& faults) {
  const Program program = program_with(faults);
  return {output(program, board), first_wrong_cell(program, board)};
}

}  // namespace

// libc++ lets a program replace this. Its own version would link printf.
void std::__libcpp_verbose_abort(const char* /*format*/, ...) { __builtin_trap(); }

EMSCRIPTEN_BINDINGS(guohezu) {
  using namespace emscripten;

  register_type<Natural>("string");
  register_type<NumberType>(R"("exact" | "int32" | "int64")");
  register_type<Listener>("(fraction: number) => void");
  register_type<std::vector<Cell>>("Int32Array");
  register_type<std::vector<std::uint8_t>>("Uint8Array");
  register_type<std::vector<std::string>>("string[]");
  register_type<std::vector<Board>>("Board[]");
  register_type<std::vector<Term>>("Term[]");
  register_type<Suspect>("Fault[]");
  register_type<std::vector<Suspect>>("Fault[][]");
  register_type<std::vector<Observation>>("Observation[]");

  value_array<Cell>("Cell").element(&Cell::x).element(&Cell::y);
  value_object<Board>("Board")
      .field("target", &Board::target)
      .field("horses", &Board::horses)
      .field("walls", &Board::walls);
  value_object<Problem>("Problem")
      .field("cause", &Problem::cause)
      .field("line", &Problem::line)
      .field("text", &Problem::text)
      .field("expected", &Problem::expected)
      .field("found", &Problem::found);
  value_object<Reading>("Reading")
      .field("boards", &Reading::boards)
      .field("problem", &Reading::problem);
  value_object<Attempt>("Attempt")
      .field("seconds", &Attempt::seconds)
      .field("count", &Attempt::count);
  value_object<SheetRequest>("SheetRequest")
      .field("source", &SheetRequest::source)
      .field("first", &SheetRequest::first)
      .field("last", &SheetRequest::last)
      .field("withText", &SheetRequest::with_text)
      .field("type", &SheetRequest::type)
      .field("modulus", &SheetRequest::modulus)
      .field("step", &SheetRequest::step)
      .field("faults", &SheetRequest::faults);
  value_object<Sheet>("Sheet")
      .field("shades", &Sheet::shades)
      .field("wrong", &Sheet::wrong)
      .field("text", &Sheet::text);
  value_object<Inspection>("Inspection")
      .field("above", &Inspection::above)
      .field("left", &Inspection::left)
      .field("count", &Inspection::count)
      .field("carries", &Inspection::carries)
      .field("onward", &Inspection::onward)
      .field("through", &Inspection::through)
      .field("share", &Inspection::share);
  value_object<Term>("Term")
      .field("cell", &Term::cell)
      .field("firstHits", &Term::first_hits)
      .field("onward", &Term::onward);
  value_object<Frame>("Frame")
      .field("event", &Frame::event)
      .field("cell", &Frame::cell)
      .field("path", &Frame::path)
      .field("value", &Frame::value)
      .field("above", &Frame::above)
      .field("left", &Frame::left)
      .field("found", &Frame::found)
      .field("queue", &Frame::queue)
      .field("bytes", &Frame::bytes)
      .field("receivers", &Frame::receivers)
      .field("all", &Frame::all)
      .field("terms", &Frame::terms)
      .field("plain", &Frame::plain)
      .field("twice", &Frame::twice);
  value_object<Fault>("Fault").field("id", &Fault::id).field("variant", &Fault::variant);
  value_object<Observation>("Observation")
      .field("board", &Observation::board)
      .field("printed", &Observation::printed);
  value_object<Outcome>("Outcome")
      .field("printed", &Outcome::printed)
      .field("firstWrong", &Outcome::first_wrong);
  value_object<Diagnosis>("Diagnosis")
      .field("status", &Diagnosis::status)
      .field("suspects", &Diagnosis::suspects)
      .field("next", &Diagnosis::next)
      .field("example", &Diagnosis::example);
  value_object<Pack>("Pack").field("tests", &Pack::tests).field("uncaught", &Pack::uncaught);

  register_optional<Natural>();
  register_optional<Cell>();
  register_optional<Board>();
  register_optional<Problem>();

  function("read(text, format)", read);
  function("count(board, modulus, patience, listener)", count);
  function("sheet(board, request)", make_sheet);
  function("inspect(board, cell)", inspect);
  function("path(board, index)", path);
  function("randomBelow(bound, seed)", random_below);
  function("held(count, type)", held);
  function("steps(board, lesson)", steps);
  function("frame(board, lesson, step)", frame);
  function("singleSuspects", single_suspects);
  function("run(board, faults)", run);
  function("explain(observations)", explain);
  function("diagnose(observations)", diagnose);
  function("probes", probes);
  function("isRuledOut(board)", is_ruled_out);
  function("pack(seed, ruledOut)", make_pack);
}
