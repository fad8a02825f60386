#include "numbers/machine.hpp"

#include <limits>

namespace guohezu {
namespace {

std::string signed_decimal(std::int64_t value) {
  const auto bits = static_cast<std::uint64_t>(value);
  return value < 0 ? "-" + Natural(0 - bits).decimal() : Natural(bits).decimal();
}

}  // namespace

bool overflows(const Natural& count, NumberType type) {
  if (type == NumberType::int32) return count > std::numeric_limits<std::int32_t>::max();
  if (type == NumberType::uint32) return count > std::numeric_limits<std::uint32_t>::max();
  return type == NumberType::int64 && count > std::numeric_limits<std::int64_t>::max();
}

std::string held(const Natural& count, NumberType type) {
  if (type == NumberType::exact) return count.decimal();
  const std::uint64_t bits = count.low_bits();
  if (type == NumberType::int32) return signed_decimal(static_cast<std::int32_t>(bits));
  if (type == NumberType::uint32) return signed_decimal(static_cast<std::uint32_t>(bits));
  return signed_decimal(static_cast<std::int64_t>(bits));
}

std::string all_digits(double whole) {
  int doublings = 0;
  for (; whole >= 0x1p63; ++doublings) whole /= 2;
  Natural exact = static_cast<std::uint64_t>(whole);
  for (; doublings > 0; --doublings) exact.multiply_by(2);
  return exact.decimal();
}

std::string six_figures(double whole) {
  constexpr std::size_t kept = 6;
  std::string digits = all_digits(whole);
  if (digits.size() <= kept) return digits;

  const std::string_view text = digits;
  Natural rounded = Natural::from_decimal(text.substr(0, kept));
  const bool is_tie = text[kept] == '5' && text.find_last_not_of('0') == kept;
  if (is_tie ? rounded.remainder(2) == 1 : text[kept] >= '5') rounded += 1;

  std::string figures = rounded.decimal();
  const std::size_t exponent = digits.size() - 1 + (figures.size() - kept);
  figures.erase(figures.find_last_not_of('0') + 1);
  if (figures.size() > 1) figures.insert(1, ".");
  return figures + (exponent < 10 ? "e+0" : "e+") + Natural(exponent).decimal();
}

}  // namespace guohezu
