#include "numbers/multiply.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "numbers/fft.hpp"

namespace guohezu {
namespace {

using Limbs = std::span<const Natural::Limb>;

/// Up to this many limbs in the shorter factor, schoolbook beats the FFT.
constexpr std::size_t schoolbook_limbs = 64;

/// A column sums at most `schoolbook_limbs` products below 10^16, so the carries can wait.
Natural schoolbook(Limbs shorter, Limbs longer) {
  std::vector<std::uint64_t> columns(shorter.size() + longer.size());
  std::size_t row = 0;
  // Four rows at a time, so that a column is loaded and stored a quarter as often.
  for (; row + 4 <= shorter.size(); row += 4) {
    const std::array<std::uint64_t, 4> factors{shorter[row], shorter[row + 1], shorter[row + 2],
                                               shorter[row + 3]};
    std::array<std::uint64_t, 3> ahead{};
    for (std::size_t j = 0; j < longer.size(); ++j) {
      columns[row + j] += ahead[0] + factors[0] * longer[j];
      ahead = {ahead[1] + factors[1] * longer[j], ahead[2] + factors[2] * longer[j],
               factors[3] * longer[j]};
    }
    for (std::size_t j = 0; j < ahead.size(); ++j) columns[row + longer.size() + j] += ahead[j];
  }
  for (; row < shorter.size(); ++row) {
    for (std::size_t j = 0; j < longer.size(); ++j)
      columns[row + j] += std::uint64_t{shorter[row]} * longer[j];
  }
  std::vector<Natural::Limb> limbs(columns.size());
  std::uint64_t carry = 0;
  for (std::size_t i = 0; i < columns.size(); ++i) {
    const std::uint64_t column = columns[i] + carry;
    carry = column / Natural::base;
    limbs[i] = static_cast<Natural::Limb>(column - carry * Natural::base);
  }
  return Natural::from_limbs(std::move(limbs));
}

std::pair<Natural, Natural> low_and_high(Limbs limbs, std::size_t cut) {
  const auto middle = limbs.begin() + static_cast<std::ptrdiff_t>(std::min(cut, limbs.size()));
  return {Natural::from_limbs({limbs.begin(), middle}), Natural::from_limbs({middle, limbs.end()})};
}

/// Three products of half the length, where four would be obvious.
Natural karatsuba(Limbs shorter, Limbs longer) {
  const std::size_t cut = longer.size() / 2;
  const auto [a_low, a_high] = low_and_high(shorter, cut);
  const auto [b_low, b_high] = low_and_high(longer, cut);
  Natural product = a_low * b_low;
  const Natural high = a_high * b_high;
  const Natural middle = (a_low + a_high) * (b_low + b_high) - product - high;
  product.add_shifted(high, 2 * cut).add_shifted(middle, cut);
  return product;
}

}  // namespace

Natural operator*(const Natural& a, const Natural& b) {
  Limbs shorter = a.limbs();
  Limbs longer = b.limbs();
  if (shorter.size() > longer.size()) std::swap(shorter, longer);
  if (shorter.size() <= schoolbook_limbs) return schoolbook(shorter, longer);
  if (shorter.size() + longer.size() <= fft_exact_limbs) return fft_multiply(a, b);
  return karatsuba(shorter, longer);
}

}  // namespace guohezu
