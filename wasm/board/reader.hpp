#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "board/labels.hpp"
#include "board/line.hpp"

namespace guohezu {

/// Hands the lines of data to the reader of a format, one after another, and passes over headings,
/// outputs and notes. What it is unsure of it hands over, for the format to read or refuse.
class Reader {
 public:
  explicit Reader(std::string_view text, Ordinals ordinals = Ordinals::count_samples)
      : lines_{text}, ordinals_(ordinals) {}

  bool done();
  /// Whether the case being read can have no more lines.
  bool at_break() { return done() || peek().follows_break; }
  /// Not when `done`.
  const Line& peek();
  /// Not when `done`.
  Line take();

  /// Until the next line is taken, a word of so many letters is a row of a grid, and no heading.
  void expect_row(int columns) { row_width_ = columns; }
  /// An output may give one answer for each case before it. Not when `done`.
  void start_case();

 private:
  enum class Part : std::uint8_t { input, output, notes };

  /// Takes the label off `line`, and says whether data is left.
  bool is_data(Line& line);
  bool is_data_in_input(Line& line, const Label& label);
  bool is_data_in_remarks(const Line& line, const Label& label);
  void enter(Topic topic);

  Lines lines_;
  Ordinals ordinals_;
  std::optional<Line> next_;
  Part part_ = Part::input;
  int cases_ = 0;  ///< Those that the next output is for, or the last one if `is_answered_`.
  bool is_answered_ = false;
  int answers_left_ = 0;
  int row_width_ = 0;

  // What has been passed over since the last line of data.
  std::string heading_;
  int loose_numbers_ = 0;
  bool has_break_ = true;
};

}  // namespace guohezu
