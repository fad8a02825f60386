// The structs that cross to JavaScript as plain objects. Each list of fields serves both to
// convert, in plain.hpp, and to give TypeScript the type, in declarations.cpp.
#pragma once

#include "board/parse.hpp"
#include "cells/method_view.hpp"
#include "cells/views.hpp"
#include "lessons/tree.hpp"
#include "mistakes/diagnose.hpp"
#include "mistakes/pack.hpp"

namespace guohezu {

/// Specialised as a function that calls `field(name, member)` for each member of a T.
template <class T>
inline constexpr auto fields = nullptr;

template <class T>
concept Record = !std::is_null_pointer_v<decltype(fields<T>)>;

template <>
inline constexpr auto fields<Board> = [](auto& board, auto field) {
  field("target", board.target);
  field("horses", board.horses);
  field("walls", board.walls);
};

struct Attempt {
  double seconds;
  std::optional<Natural> count{};
  std::optional<Cause> refusal{};
};

struct Reading {
  std::vector<Board> boards{};
  Format format{};
  std::optional<Refusal> refusal{};
};

template <>
inline constexpr auto fields<Attempt> = [](auto& attempt, auto field) {
  field("seconds", attempt.seconds);
  field("count", attempt.count);
  field("refusal", attempt.refusal);
};

template <>
inline constexpr auto fields<Reading> = [](auto& reading, auto field) {
  field("boards", reading.boards);
  field("format", reading.format);
  field("refusal", reading.refusal);
};

template <>
inline constexpr auto fields<Refusal> = [](auto& refusal, auto field) {
  field("cause", refusal.cause);
  field("line", refusal.line);
  field("text", refusal.text);
  field("expected", refusal.expected);
  field("found", refusal.found);
  field("fits", refusal.fits);
};

template <>
inline constexpr auto fields<Window> = [](auto& window, auto field) {
  field("first", window.first);
  field("last", window.last);
  field("withText", window.with_text);
  field("type", window.type);
};

template <>
inline constexpr auto fields<CellValues> = [](auto& cells, auto field) {
  field("shades", cells.shades);
  field("wrong", cells.wrong);
  field("text", cells.text);
};

template <>
inline constexpr auto fields<Inspection> = [](auto& cell, auto field) {
  field("above", cell.above);
  field("left", cell.left);
  field("count", cell.count);
  field("onward", cell.onward);
  field("through", cell.through);
  field("all", cell.all);
  field("share", cell.share);
};

template <>
inline constexpr auto fields<problems::Source> = [](auto& source, auto field) {
  field("move", source.move);
  field("cell", source.cell);
  field("value", source.value);
};

/// Only outward.
template <>
inline constexpr auto fields<Working> = [](const auto& working, auto field) {
  field("cell", working.cell);
  working.describe(field);
};

template <>
inline constexpr auto fields<SharesView> = [](auto& view, auto field) {
  field("cells", view.cells);
  field("selected", view.selected);
};

template <>
inline constexpr auto fields<TableView> = [](auto& view, auto field) {
  field("cells", view.cells);
  field("selected", view.selected);
};

template <>
inline constexpr auto fields<PathView> = [](auto& view, auto field) {
  field("index", view.index);
  field("total", view.total);
  field("path", view.path);
  field("selected", view.selected);
};

template <>
inline constexpr auto fields<MistakeView> = [](auto& view, auto field) {
  field("cells", view.cells);
  field("printed", view.printed);
  field("firstWrong", view.first_wrong);
  field("theirs", view.theirs);
  field("right", view.right);
};

template <>
inline constexpr auto fields<LessonView> = [](auto& view, auto field) {
  field("cells", view.cells);
  field("index", view.index);
  field("total", view.total);
  field("answer", view.answer);
  field("overflow", view.overflow);
};

template <>
inline constexpr auto fields<MethodView> = [](auto& view, auto field) {
  field("cells", view.cells);
  field("focus", view.focus);
  field("printed", view.printed);
  field("answer", view.answer);
};

template <>
inline constexpr auto fields<Call> = [](auto& call, auto field) {
  field("kind", call.kind);
  field("cell", call.cell);
  field("parent", call.parent);
  field("depth", call.depth);
  field("step", call.step);
  field("size", call.size);
  field("repeats", call.repeats);
};

template <>
inline constexpr auto fields<CallTree> = [](auto& tree, auto field) {
  field("calls", tree.calls);
  field("isWhole", tree.is_whole);
  field("searched", tree.searched);
};

template <>
inline constexpr auto fields<Fault> = [](auto& fault, auto field) {
  field("id", fault.id);
  field("variant", fault.variant);
};

template <>
inline constexpr auto fields<Observation> = [](auto& observation, auto field) {
  field("board", observation.board);
  field("printed", observation.printed);
};

template <>
inline constexpr auto fields<Diagnosis> = [](auto& diagnosis, auto field) {
  field("status", diagnosis.status);
  field("suspects", diagnosis.suspects);
  field("next", diagnosis.next);
  field("example", diagnosis.example);
  field("isPartial", diagnosis.is_partial);
  field("isWarning", diagnosis.is_warning);
};

template <>
inline constexpr auto fields<Pack> = [](auto& pack, auto field) {
  field("tests", pack.tests);
  field("uncaught", pack.uncaught);
};

}  // namespace guohezu
