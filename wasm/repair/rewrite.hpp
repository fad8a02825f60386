// From edits to text: the program as the learner would have it, or with every edit behind a switch.
#pragma once

#include <optional>

#include "repair/edit.hpp"

namespace guohezu::repair {

using Edits = std::vector<const Edit*>;

/// `text` takes the place of one line, counted from 1. It may be empty, or several lines.
struct LineEdit {
  int line = 0;
  std::string text{};
};

/// In the order of their lines. No two of `edits` may clash.
std::vector<LineEdit> edited_lines(const Tree& tree, const Edits& edits);
std::string edited_text(const Tree& tree, const Edits& edits);

/// A switched program talks to its host through two pages of memory, at the far end of its stack.
/// It reads a byte for each switch. For each value that it puts in an array or returns, it sets
/// the byte of that value's low bits.
constexpr int switches_address = 1 << 12;
constexpr int values_address = 1 << 13;
constexpr int page_bytes = 1 << 12;

/// The program with `made` edits made, and each of `switched` behind the switch of its place.
std::string switched_text(const Tree& tree, const Edits& made, const Edits& switched);

/// The place of the edit that a line of a switched text belongs to, or comes after.
std::optional<std::size_t> edit_on_line(const std::string& text, int line);

}  // namespace guohezu::repair
