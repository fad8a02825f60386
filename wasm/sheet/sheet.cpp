#include "sheet/sheet.hpp"

#include <algorithm>

#include "count/table.hpp"
#include "lessons/lessons.hpp"
#include "numbers/logarithm.hpp"
#include "numbers/multiply.hpp"
#include "sheet/inspect.hpp"

namespace guohezu {
namespace {

/// Shades a number that is not 0, from a strength between 0 and 1.
std::uint8_t shade(double strength) {
  return static_cast<std::uint8_t>(2 + 253 * std::clamp(strength, 0.0, 1.0));
}

/// `value_at` gives a pointer to a cell's number, or null.
template <class ValueAt>
Sheet number_sheet(const Board& board, const SheetRequest& request, ValueAt value_at) {
  double largest = 2;
  for (const Cell cell : cells_up_to(board.target)) {
    if (const Natural* value = value_at(cell)) largest = std::max(largest, value->approximate());
  }
  const double scale = 1 / rough_log2(largest);
  Sheet sheet;
  for (const Cell cell : Rectangle{request.first, request.last}) {
    const Natural* value = value_at(cell);
    std::uint8_t& tone = sheet.shades.emplace_back(0);
    sheet.wrong.push_back(value != nullptr && overflows(*value, request.type) ? 1 : 0);
    if (value != nullptr) {
      tone = value->is_zero() ? 1 : shade(rough_log2(value->approximate()) * scale);
      if (request.with_text) sheet.text += held(*value, request.type);
    }
    if (request.with_text) sheet.text += ' ';
  }
  return sheet;
}

Sheet counts_sheet(const Board& board, const SheetRequest& request) {
  Table<Natural> counts = count_table(board);
  if (request.modulus > 0) {
    for (const Cell cell : cells_up_to(board.target))
      counts[cell] = counts[cell].remainder(request.modulus);
  }
  return number_sheet(board, request, [&](Cell cell) { return &counts.at(cell); });
}

Sheet lesson_sheet(const Board& board, const SheetRequest& request) {
  const Frame frame = frame_at(*find_lesson(request.source), board, request.step);
  return number_sheet(board, request, [&](Cell cell) {
    const std::optional<Natural>& value = frame.values.at(cell);
    return value ? &*value : nullptr;
  });
}

Sheet through_sheet(const Board& board, const SheetRequest& request) {
  const Table<Natural> counts = count_table(board);
  const Table<Natural> onward = onward_table(board);
  const Natural& all = counts.at(board.target);
  const double total = all.approximate();
  Sheet sheet;
  for (const Cell cell : Rectangle{request.first, request.last}) {
    const double through = counts.at(cell).approximate() * onward.at(cell).approximate();
    sheet.shades.push_back(through == 0 ? 1 : shade(through / total));
    sheet.wrong.push_back(0);
    if (request.with_text) sheet.text += percentage(counts.at(cell) * onward.at(cell), all) + ' ';
  }
  return sheet;
}

Sheet mistake_sheet(const Board& board, const SheetRequest& request) {
  const Table<std::string> theirs = held_table(program_with(request.faults), board);
  const Table<std::string> right = held_table({}, board);
  Sheet sheet;
  for (const Cell cell : Rectangle{request.first, request.last}) {
    sheet.shades.push_back(theirs.at(cell) == "0" ? 1 : shade(0));
    sheet.wrong.push_back(theirs.at(cell) == right.at(cell) ? 0 : 1);
    if (request.with_text) sheet.text += theirs.at(cell) + ' ';
  }
  return sheet;
}

}  // namespace

Sheet make_sheet(const Board& board, const SheetRequest& request) {
  if (request.source == "counts") return counts_sheet(board, request);
  if (request.source == "through") return through_sheet(board, request);
  if (request.source == "mistake") return mistake_sheet(board, request);
  return lesson_sheet(board, request);
}

}  // namespace guohezu
