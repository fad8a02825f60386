// An input as text.
#pragma once

#include <string>
#include <string_view>

#include "board/refusal.hpp"
#include "problems/engine/cases.hpp"

namespace guohezu::problems {

/// The input in `text`, which is UTF-8 and may be a sample copied whole from a judge's page, or
/// why it is none of this problem's. Each row of a board is a line.
Parsed<Input> read_input(const Rules& rules, std::string_view text);

/// As a judge gives it: single spaces, and a line feed after every line.
std::string written(const Rules& rules, const Input& input);

/// The same items, with each size and each row on a line of its own. For boards with numbered
/// cells.
std::string with_a_row_a_line(const Rules& rules, std::string_view text);

}  // namespace guohezu::problems
