#include "board/formats.hpp"

namespace guohezu {

Parsed<Board> read_horse_case(Reader& reader) {
  constexpr std::size_t wanted = 4;
  const Line* line = &reader.take();
  auto numbers = numbers_on(*line);
  if (!numbers) return std::unexpected(numbers.error());

  // A case goes on only over lines as long as its first, so a slip cannot shift the next case.
  const std::size_t per_line = numbers->size();
  while ((per_line == 1 || per_line == 2) && numbers->size() < wanted && !reader.done()) {
    const Line& next = reader.take();
    const auto more = numbers_on(next);
    if (!more) return std::unexpected(more.error());
    if (more->size() >= wanted) break;
    line = &next;
    if (more->size() != per_line) {
      return std::unexpected(wrong_amount(next, per_line, more->size()));
    }
    for (const Number& number : *more) numbers->push_back(number);
  }
  if (numbers->size() != wanted) {
    return std::unexpected(wrong_amount(*line, wanted, numbers->size()));
  }

  const std::vector<Number>& read = *numbers;
  for (std::size_t i = 0; i < wanted; ++i) {
    const auto fits = check_range(read[i], 0, i < 2 ? largest_side : largest_coordinate);
    if (!fits) return std::unexpected(fits.error());
  }
  return Board{.target = {read[0].value, read[1].value},
               .horses = {{read[2].value, read[3].value}}};
}

}  // namespace guohezu
