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

/// The table in doubles, from A or from B. It is plenty for shades, and many times quicker.
Table<double> rough_table(const Board& board, bool from_target) {
  const Table<bool> is_free = free_cells(board);
  const Cell back = from_target ? Cell{1, 1} : Cell{-1, -1};
  Table<double> f(board.target);
  for (const Cell moves : cells_up_to(board.target)) {
    const Cell cell = from_target ? board.target - moves : moves;
    if (!is_free.at(cell)) continue;
    f[cell] = moves == start ? 1 : f.at(cell + Cell{back.x, 0}) + f.at(cell + Cell{0, back.y});
  }
  return f;
}

/// `sizes` is negative where a cell has no number.
Sheet shaded_by_size(const Table<double>& sizes, const SheetRequest& request) {
  double largest = 2;
  for (const Cell cell : cells_up_to(sizes.corner())) largest = std::max(largest, sizes.at(cell));
  const double scale = 1 / rough_log2(largest);
  Sheet sheet;
  for (const Cell cell : Rectangle{request.first, request.last}) {
    const double size = sizes.at(cell);
    const std::uint8_t empty = size < 0 ? 0 : 1;
    sheet.shades.push_back(size > 0 ? shade(rough_log2(size) * scale) : empty);
  }
  sheet.wrong.resize(sheet.shades.size());
  return sheet;
}

/// `value_at` gives a pointer to a cell's number, or null.
template <class ValueAt>
Sheet number_sheet(const Board& board, const SheetRequest& request, ValueAt value_at) {
  Table<double> sizes(board.target);
  for (const Cell cell : cells_up_to(board.target)) {
    const Natural* value = value_at(cell);
    sizes[cell] = value != nullptr ? value->approximate() : -1;
  }
  Sheet sheet = shaded_by_size(sizes, request);
  auto wrong = sheet.wrong.begin();
  for (const Cell cell : Rectangle{request.first, request.last}) {
    const Natural* value = value_at(cell);
    *wrong++ = value != nullptr && overflows(*value, request.type) ? 1 : 0;
    if (!request.with_text) continue;
    if (value != nullptr) sheet.text += held(*value, request.type);
    sheet.text += ' ';
  }
  return sheet;
}

Sheet counts_sheet(const Board& board, const SheetRequest& request) {
  if (!request.with_text && request.modulus == 0 && request.type == NumberType::exact) {
    return shaded_by_size(rough_table(board, false), request);
  }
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
  const Rectangle window{request.first, request.last};
  const Table<double> before = rough_table(board, false);
  const Table<double> after = rough_table(board, true);
  Sheet sheet;
  for (const Cell cell : window) {
    const double through = before.at(cell) * after.at(cell);
    sheet.shades.push_back(through == 0 ? 1 : shade(through / after.at(start)));
  }
  sheet.wrong.resize(sheet.shades.size());
  if (!request.with_text) return sheet;

  const Table<Natural> counts = count_table(board);
  const Table<Natural> onward = onward_table(board);
  for (const Cell cell : window) {
    sheet.text += percentage(counts.at(cell) * onward.at(cell), onward.at(start)) + ' ';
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
