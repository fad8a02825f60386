#include "board/reader.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "board/remarks.hpp"

namespace guohezu {
namespace {

bool is_blank(std::string_view text) {
  return text.find_first_not_of(" ,;()\"'`") == std::string_view::npos;
}

/// As "XXO" or "row 010" may be, in a grid of three columns.
bool could_be_row(std::string_view text, int columns) {
  if (text.contains(':')) return false;
  if (columns > 1 && std::ranges::count_if(text, is_digit) == columns) return true;
  return std::ranges::none_of(text, is_chinese) &&
         std::ssize(text) - std::ranges::count_if(text, is_separator) == columns;
}

}  // namespace

bool Reader::done() {
  while (!next_ && !lines_.done()) {
    Line line = lines_.take();
    if (!is_data(line)) continue;
    if (line.label.empty()) line.label = heading_;
    line.follows_break = std::exchange(has_break_, false);
    heading_.clear();
    loose_numbers_ = 0;
    part_ = Part::input;
    next_ = std::move(line);
  }
  return !next_;
}

const Line& Reader::peek() {
  [[maybe_unused]] const bool is_done = done();
  assert(!is_done);
  return *next_;  // NOLINT(bugprone-unchecked-optional-access)
}

Line Reader::take() {
  peek();
  row_width_ = 0;
  return *std::exchange(next_, std::nullopt);  // NOLINT(bugprone-unchecked-optional-access)
}

void Reader::start_case() {
  peek();
  if (std::exchange(is_answered_, false)) cases_ = 0;
  ++cases_;
}

void Reader::enter(Topic topic) {
  if (topic != Topic::none) has_break_ = true;
  if (topic == Topic::input) part_ = Part::input;
  if (topic == Topic::notes) part_ = Part::notes;
  if (topic == Topic::output) {
    part_ = Part::output;
    answers_left_ = std::max(cases_, 1);
    is_answered_ = true;
  }
}

bool Reader::is_data(Line& line) {
  Label label = take_label(line, ordinals_);
  // The sentences of notes speak of input and output too.
  if (part_ != Part::input && !label.is_short) label.topic = Topic::none;
  enter(label.topic);
  const bool found =
      part_ == Part::input ? is_data_in_input(line, label) : is_data_in_remarks(line, label);
  if (!found && !line.label.empty()) heading_ = trimmed(line.label);
  return found;
}

bool Reader::is_data_in_input(Line& line, const Label& label) {
  if (line.label.empty()) return !is_blank(line.folded);
  // A title may have a number or two, but headings never have enough between them for a case.
  constexpr int most_loose_numbers = 3;
  const int ordinals = label.topic == Topic::none ? 0 : 1;
  loose_numbers_ += std::max(label.numbers - ordinals, 0);
  if (loose_numbers_ > most_loose_numbers ||
      (label.topic == Topic::none && could_be_row(line.label, row_width_))) {
    line.folded = line.label;
    return true;
  }
  if (!is_blank(line.folded)) return true;
  has_break_ = has_break_ || label.numbers > 0;
  return false;
}

bool Reader::is_data_in_remarks(const Line& line, const Label& label) {
  if (part_ == Part::output) {
    // A word or two before the answers is a button, or the like.
    const bool is_button =
        label.is_short && label.numbers == 0 && is_blank(line.folded) && answers_left_ > 0;
    if (line.label.empty() || label.topic == Topic::output || is_button) {
      if (is_blank(line.folded)) return false;
      if (const int answers = answers_on(line); answers > 0) {
        // Answers come one to a line, or all on the line of their heading.
        if (answers > 1 && (answers != cases_ || line.label.empty())) return true;
        answers_left_ -= answers;
        return answers_left_ < 0;
      }
    }
    if (is_terse_case(line)) return true;
    part_ = Part::notes;
  }
  return could_start_case(heading_, line, lines_);
}

}  // namespace guohezu
