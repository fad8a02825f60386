// The structs about a learner's program that cross to JavaScript. records.hpp says how.
#pragma once

#include "bindings/records.hpp"
#include "repair/report.hpp"
#include "trace/observation.hpp"
#include "trace/progress.hpp"
#include "trace/replay.hpp"

namespace guohezu {

template <>
inline constexpr auto fields<trace::Held> = [](auto& entry, auto field) {
  field("cell", entry.cell);
  field("rank", entry.rank);
  field("index", entry.index);
  field("value", entry.value);
  field("truth", entry.truth);
  field("isWrong", entry.is_wrong);
  field("line", entry.line);
  field("reads", entry.reads);
};

template <>
inline constexpr auto fields<trace::Milestone> = [](auto& milestone, auto field) {
  field("stage", milestone.stage);
  field("isDone", milestone.is_done);
  field("counterexample", milestone.counterexample);
};

template <>
inline constexpr auto fields<trace::Layout> = [](auto& layout, auto field) {
  field("variable", layout.variable);
  field("isOnward", layout.is_onward);
};

template <>
inline constexpr auto fields<trace::Replay> = [](auto& replay, auto field) {
  field("printed", replay.printed);
  field("isCut", replay.is_cut);
  field("layout", replay.layout);
  field("entries", replay.entries);
  field("writes", replay.writes);
  field("firstWrongCell", replay.first_wrong_cell);
  field("firstWrongWrite", replay.first_wrong_write);
  field("marks", replay.marks);
  field("unreadNumbers", replay.unread_numbers);
};

template <>
inline constexpr auto fields<trace::Observation> = [](auto& seen, auto field) {
  field("kind", seen.kind);
  field("line", seen.line);
  field("cell", seen.cell);
  field("variable", seen.variable);
  field("rank", seen.rank);
  field("index", seen.index);
  field("lengths", seen.lengths);
  field("value", seen.value);
  field("truth", seen.truth);
};

template <>
inline constexpr auto fields<judge::Stray> = [](auto& stray, auto field) {
  field("line", stray.line);
  field("column", stray.column);
  field("index", stray.index);
  field("length", stray.length);
};

template <>
inline constexpr auto fields<judge::Outcome> = [](auto& outcome, auto field) {
  field("printed", outcome.printed);
  field("ending", outcome.ending);
  field("operations", outcome.operations);
  field("stray", outcome.stray);
};

template <>
inline constexpr auto fields<judge::Method> = [](auto& method, auto field) {
  field("kind", method.kind);
  field("input", method.input);
};

template <>
inline constexpr auto fields<repair::Span> = [](auto& span, auto field) {
  field("begin", span.begin);
  field("end", span.end);
};

template <>
inline constexpr auto fields<repair::Listed> = [](auto& node, auto field) {
  field("kind", node.kind);
  field("span", node.span);
  field("word", node.word);
  field("nameSpan", node.name_span);
  field("type", node.type);
  field("parentPlace", node.parent_place);
  field("declarationPlace", node.declaration_place);
  field("isRead", node.is_read);
  field("isFromMacro", node.is_from_macro);
};

template <>
inline constexpr auto fields<repair::Clues> = [](auto& clues, auto field) {
  field("table", clues.table);
  field("tableShift", clues.table_shift);
  field("marks", clues.marks);
  field("marksShift", clues.marks_shift);
  field("mark", clues.mark);
  field("areMarksRight", clues.are_marks_right);
  field("isRightWhenOpen", clues.is_right_when_open);
  field("wrongLine", clues.wrong_line);
  field("task", clues.task);
  field("hasNoFiles", clues.has_no_files);
};

template <>
inline constexpr auto fields<repair::Request> = [](auto& request, auto field) {
  field("text", request.text);
  field("isSwitched", request.is_switched);
};

template <>
inline constexpr auto fields<repair::LineEdit> = [](auto& edit, auto field) {
  field("line", edit.line);
  field("text", edit.text);
};

template <>
inline constexpr auto fields<repair::Mistake> = [](auto& mistake, auto field) {
  field("kind", mistake.kind);
  field("subjects", mistake.subjects);
};

template <>
inline constexpr auto fields<repair::Finding> = [](auto& finding, auto field) {
  field("mistakes", finding.mistakes);
  field("input", finding.input);
  field("lines", finding.lines);
};

template <>
inline constexpr auto fields<repair::Report> = [](auto& report, auto field) {
  field("findings", report.findings);
  field("method", report.method);
  field("isComplete", report.is_complete);
};

}  // namespace guohezu
