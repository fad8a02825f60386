#include "board/formats.hpp"
#include "board/parse.hpp"
#include "problems/engine/text.hpp"

namespace guohezu::problems {
namespace {

using Row = std::span<std::int16_t>;

/// Whether the line is just the row, in digits and spaces. Nearly every line is, and this is
/// several times quicker than `numbers_on`, which is left to read the others or to say what is
/// wrong.
bool read_plain_numbers(std::string_view text, Range range, Row row) {
  std::size_t found = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == ' ') continue;
    int value = 0;
    for (; at < text.size() && text[at] != ' '; ++at) {
      if (!is_digit(text[at]) || value > range.high) return false;
      value = value * 10 + (text[at] - '0');
    }
    if (found == row.size() || !range.contains(value)) return false;
    row[found++] = static_cast<std::int16_t>(value);
  }
  return found == row.size();
}

Parsed<void> read_numbers(const Line& line, Range range, Row row) {
  if (read_plain_numbers(line.folded, range, row)) return {};
  const auto numbers = numbers_on(line, row.size());
  if (!numbers) return std::unexpected(numbers.error());
  for (std::size_t i = 0; i < row.size(); ++i) {
    if (auto fits = check_range((*numbers)[i], range.low, range.high); !fits) return fits;
    row[i] = static_cast<std::int16_t>((*numbers)[i].value);
  }
  return {};
}

Refusal wrong_amount_of(Cause cause, int line, std::size_t expected, std::size_t found) {
  return {.cause = cause,
          .line = line,
          .expected = static_cast<int>(expected),
          .found = static_cast<int>(found)};
}

Parsed<void> read_letters(const Line& line, std::string_view letters, Row row) {
  const std::string_view text = line.folded;
  std::size_t found = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (is_separator(text[at])) continue;
    const std::size_t number = letters.find(text[at]);
    if (number == std::string_view::npos) {
      const std::size_t bytes = is_chinese(text[at]) ? 3 : 1;
      return std::unexpected(line.refusal("unknown-cell", at, at + bytes));
    }
    if (found < row.size()) row[found] = static_cast<std::int16_t>(number);
    ++found;
  }
  if (found == row.size()) return {};
  return std::unexpected(wrong_amount_of("row-length", line.number, row.size(), found));
}

/// Fills `one.numbers`. The size was on line `size_line`.
Parsed<void> read_rows(Reader& reader, const Rules& rules, int size_line, Case& one) {
  one.numbers.resize(amount_of_numbers(rules, one.corner));
  for (int x = 0; x <= one.corner.x; ++x) {
    const int width = 1 + (rules.shape == "triangle" ? x : one.corner.y);
    if (!rules.letters.empty()) reader.expect_row(width);
    if (reader.at_break()) {
      return std::unexpected(Refusal{
          .cause = "missing-rows", .line = size_line, .expected = one.corner.x + 1, .found = x});
    }
    const Line line = reader.take();
    const Row row(&one.numbers[place_of(rules, one.corner, {x, 0})],
                  static_cast<std::size_t>(width));
    auto read = rules.letters.empty() ? read_numbers(line, rules.numbers, row)
                                      : read_letters(line, rules.letters, row);
    if (!read) return read;
    const bool has_full_end =
        (x == 0 && row.front() != 0) || (x == one.corner.x && row.back() != 0);
    if (rules.ends_are_zero && has_full_end) return std::unexpected(line.refusal("blocked-end"));
  }
  return {};
}

/// Looks ahead at "n m x y", since the horse format has far wider limits than any statement.
Parsed<void> check_piece_limits(Reader reader, const Rules& rules) {
  for (int place = 0; place < 4 && !reader.done();) {
    const Line line = reader.take();
    const auto numbers = numbers_on(line);
    if (!numbers || numbers->size() > 4) break;
    for (const Number& number : *numbers) {
      const Range range = place++ < 2 ? rules.sides : rules.numbers;
      if (auto fits = check_range(number, range.low, range.high); !fits) return fits;
    }
  }
  return {};
}

Parsed<Case> read_piece_case(Reader& reader, const Rules& rules) {
  if (const auto fits = check_piece_limits(reader, rules); !fits) {
    return std::unexpected(fits.error());
  }
  const auto board = read_horse_case(reader);
  if (!board) return std::unexpected(board.error());
  const auto [x, y] = board->horses.front();
  return Case{board->target, {static_cast<std::int16_t>(x), static_cast<std::int16_t>(y)}};
}

Parsed<Case> read_case(Reader& reader, const Rules& rules) {
  reader.start_case();
  if (rules.shape == "piece") return read_piece_case(reader, rules);
  const Line line = reader.take();
  std::array<std::int16_t, 2> sides{};
  auto read = read_numbers(line, rules.sides, Row(sides).first(rules.has_two_sides() ? 2 : 1));
  Case one{corner_of(rules, {sides[0], sides[1]})};
  if (read && rules.has_numbered_cells()) read = read_rows(reader, rules, line.number, one);
  if (!read) return std::unexpected(read.error());
  return one;
}

Parsed<Input> read_cases(const Rules& rules, Reader reader) {
  if (reader.done()) return std::unexpected(Refusal{.cause = "empty", .line = 1});
  const int first_line = reader.peek().number;
  std::int16_t amount = 1;
  if (rules.most_cases > 1) {
    const auto read = read_numbers(reader.take(), {1, rules.most_cases}, Row(&amount, 1));
    if (!read) return std::unexpected(read.error());
  }
  Input input;
  while (std::ssize(input) < amount) {
    if (reader.done()) {
      return std::unexpected(wrong_amount_of("case-count", first_line,
                                             static_cast<std::size_t>(amount), input.size()));
    }
    auto one = read_case(reader, rules);
    if (!one) return std::unexpected(one.error());
    input.push_back(std::move(*one));
  }
  if (!reader.done()) return std::unexpected(reader.peek().refusal("left-over"));
  return input;
}

/// A row a line. Failing that, with its size on the line of its heading, or as `cin` reads it.
Parsed<Input> read_boards(const Rules& rules, std::string_view text) {
  auto input = read_cases(rules, Reader(text));
  if (input || !rules.has_numbered_cells()) return input;
  if (auto headed = read_cases(rules, Reader(text, Ordinals::are_data))) return headed;
  const std::string rows = with_a_row_a_line(rules, text);
  auto unpacked = read_cases(rules, Reader(rows));
  if (unpacked) return unpacked;
  // A refusal must name a line of the text, and quote it as it was typed.
  if (text.contains('\n') || !text.contains(unpacked.error().text)) return input;
  unpacked.error().line = 1;
  return unpacked;
}

/// Where a case is one number, the 4 in "Input 4" may be that, or may count the samples. It counts
/// them only if the input follows, and the text is a judge's page.
Parsed<Input> read_lone_number(const Rules& rules, std::string_view text) {
  auto counted = read_cases(rules, Reader(text));
  if (counted && mentions(fold(text), "output 输出 sample example 样例 示例 #")) return counted;
  return read_cases(rules, Reader(text, Ordinals::are_data));
}

}  // namespace

Parsed<Input> read_input(const Rules& rules, std::string_view text) {
  text = text.substr(0, text.find_last_not_of("\x1a\r\n\t ") + 1);  // A final Ctrl-Z ends the file.
  auto input = rules.shape == "row" ? read_lone_number(rules, text) : read_boards(rules, text);
  if (input) return input;
  // A program, or a garbled file, is better called that than blamed for its first odd character.
  const auto other = parse(text, {.format = Format("walls")});
  const bool is_no_input =
      !other && (other.error().cause == "program" || other.error().cause == "encoding");
  return std::unexpected(is_no_input ? other.error() : input.error());
}

}  // namespace guohezu::problems
