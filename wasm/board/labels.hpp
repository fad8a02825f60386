// The words around the data: headings, labels and the names of numbers.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "board/line.hpp"

namespace guohezu {

/// What a label says of the text after it.
enum class Topic : std::uint8_t { none, sample, input, output, notes };

struct Label {
  Topic topic = Topic::none;
  int numbers = 0;        ///< As in "NOIP 2002". They are no part of a case.
  bool is_short = false;  ///< A heading, and not a sentence that happens to hold its word.
};

/// What the number is in a heading such as "Input 4".
enum class Ordinals : std::uint8_t { count_samples, are_data };

/// Blanks the label at the start of `line`, which may be all of it, and each name such as "m =".
/// A label has a word, does not start with a digit, and has no two numbers side by side.
Label take_label(Line& line, Ordinals ordinals = Ordinals::count_samples);

/// Four words of one or two characters, with both digits and letters among them: "lO 10 O 4".
bool is_mistyped_case(std::string_view text);

/// Whether `text` has one of `words` anywhere. They have spaces between them.
bool mentions(std::string_view text, std::string_view words);

/// The same, but not inside another word.
bool has_name(std::string_view label, std::string_view names);

/// False if `label` names the fields in another order. Each field is a list of its names.
bool names_in_order(std::string_view label, std::span<const std::string_view> fields);

}  // namespace guohezu
