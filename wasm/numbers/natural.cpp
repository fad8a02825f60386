#include "numbers/natural.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace guohezu {

Natural::Natural(std::uint64_t value) {
  for (; value > 0; value /= base) limbs_.push_back(static_cast<Limb>(value % base));
}

Natural Natural::from_limbs(std::vector<Limb> limbs) {
  Natural number;
  number.limbs_ = std::move(limbs);
  number.trim();
  return number;
}

Natural Natural::from_decimal(std::string_view digits) {
  std::vector<Limb> limbs(digits.size() / limb_digits + 1);
  for (std::size_t i = 0; i < digits.size(); ++i) {
    Limb& limb = limbs[(digits.size() - 1 - i) / limb_digits];
    limb = limb * 10 + static_cast<Limb>(digits[i] - '0');
  }
  return from_limbs(std::move(limbs));
}

std::string Natural::decimal() const {
  if (is_zero()) return "0";
  std::string text(limbs_.size() * limb_digits, '0');
  auto digit = text.rbegin();
  for (Limb limb : limbs_) {
    for (int i = 0; i < limb_digits; ++i, limb /= 10) *digit++ = static_cast<char>('0' + limb % 10);
  }
  text.erase(0, text.find_first_not_of('0'));
  return text;
}

double Natural::approximate() const {
  double value = 0;
  for (const Limb limb : std::views::reverse(limbs_)) value = value * base + limb;
  return value;
}

std::uint64_t Natural::low_bits() const {
  std::uint64_t value = 0;
  for (const Limb limb : std::views::reverse(limbs_)) value = value * base + limb;
  return value;
}

std::uint64_t Natural::remainder(std::uint64_t small) const {
  std::uint64_t rest = 0;
  for (const Limb limb : std::views::reverse(limbs_)) rest = (rest * base + limb) % small;
  return rest;
}

Natural& Natural::add_shifted(const Natural& other, std::size_t shift) {
  const std::size_t length = other.limbs_.size();
  if (length == 0) return *this;
  if (limbs_.size() < length + shift) limbs_.resize(length + shift);
  Limb carry = 0;
  for (std::size_t i = 0; i < length || carry > 0; ++i) {
    if (i + shift == limbs_.size()) limbs_.push_back(0);
    const Limb sum = limbs_[i + shift] + (i < length ? other.limbs_[i] : 0) + carry;
    carry = sum >= base ? 1 : 0;
    limbs_[i + shift] = sum - carry * base;
  }
  return *this;
}

Natural& Natural::operator-=(const Natural& other) {
  const std::size_t length = other.limbs_.size();
  Limb borrow = 0;
  for (std::size_t i = 0; i < length || borrow > 0; ++i) {
    const Limb taken = (i < length ? other.limbs_[i] : 0) + borrow;
    borrow = limbs_[i] < taken ? 1 : 0;
    limbs_[i] += borrow * base - taken;
  }
  trim();
  return *this;
}

Natural& Natural::multiply_by(std::uint64_t small) {
  std::uint64_t carry = 0;
  for (Limb& limb : limbs_) {
    const std::uint64_t product = limb * small + carry;
    carry = product / base;
    limb = static_cast<Limb>(product - carry * base);
  }
  for (; carry > 0; carry /= base) limbs_.push_back(static_cast<Limb>(carry % base));
  trim();
  return *this;
}

Natural& Natural::divide_by(std::uint64_t small) {
  std::uint64_t rest = 0;
  for (Limb& limb : std::views::reverse(limbs_)) {
    rest = rest * base + limb;
    limb = static_cast<Limb>(rest / small);
    rest -= limb * small;
  }
  trim();
  return *this;
}

std::strong_ordering Natural::operator<=>(const Natural& other) const {
  if (limbs_.size() != other.limbs_.size()) return limbs_.size() <=> other.limbs_.size();
  return std::lexicographical_compare_three_way(limbs_.rbegin(), limbs_.rend(),
                                                other.limbs_.rbegin(), other.limbs_.rend());
}

void Natural::trim() {
  while (!limbs_.empty() && limbs_.back() == 0) limbs_.pop_back();
}

Natural operator+(const Natural& a, const Natural& b) {
  // Copying the longer one leaves, nearly always, no need to grow it.
  const bool a_is_longer = a.limbs().size() >= b.limbs().size();
  Natural sum = a_is_longer ? a : b;
  sum += a_is_longer ? b : a;
  return sum;
}

Natural operator-(Natural a, const Natural& b) {
  a -= b;
  return a;
}

std::string carries(const Natural& a, const Natural& b) {
  const std::string top = a.decimal();
  const std::string bottom = b.decimal();
  const auto digit = [](const std::string& text, std::size_t place) {
    return place < text.size() ? text[text.size() - 1 - place] - '0' : 0;
  };
  std::string marks((a + b).decimal().size(), '0');
  int carry = 0;
  for (std::size_t place = 0; place < marks.size(); ++place) {
    marks[marks.size() - 1 - place] = static_cast<char>('0' + carry);
    carry = (digit(top, place) + digit(bottom, place) + carry) / 10;
  }
  return marks;
}

}  // namespace guohezu
