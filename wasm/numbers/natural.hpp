#pragma once

#include <compare>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace guohezu {

/// A whole number of any size, eight decimal digits to a limb.
/// Counts are only ever wanted in decimal, so decimal limbs make printing a copy.
class Natural {
 public:
  using Limb = std::uint32_t;
  static constexpr Limb base = 100'000'000;
  static constexpr int limb_digits = 8;
  /// The largest `small` below: `small * base` must fit in 64 bits.
  static constexpr std::uint64_t largest_small = 100'000'000'000;

  Natural() = default;
  Natural(std::uint64_t value);  // Implicit, so that `count + 1` reads as it should.

  /// Least significant first; each below `base`.
  static Natural from_limbs(std::vector<Limb> limbs);
  /// `digits` holds nothing but 0 to 9.
  static Natural from_decimal(std::string_view digits);

  std::span<const Limb> limbs() const { return limbs_; }
  bool is_zero() const { return limbs_.empty(); }
  std::string decimal() const;
  /// Good to about 14 digits, for numbers below 10^308.
  double approximate() const;
  /// The value modulo 2^64.
  std::uint64_t low_bits() const;
  std::uint64_t remainder(std::uint64_t small) const;

  Natural& operator+=(const Natural& other) { return add_shifted(other, 0); }
  /// Adds `other * base^shift`.
  Natural& add_shifted(const Natural& other, std::size_t shift);
  /// `other` must not exceed this number.
  Natural& operator-=(const Natural& other);
  Natural& multiply_by(std::uint64_t small);
  /// Rounds down.
  Natural& divide_by(std::uint64_t small);

  bool operator==(const Natural& other) const = default;
  std::strong_ordering operator<=>(const Natural& other) const;

 private:
  void trim();

  std::vector<Limb> limbs_;  // No leading zero limb, so 0 has none.
};

Natural operator+(const Natural& a, const Natural& b);
Natural operator-(Natural a, const Natural& b);

/// The carries of the column addition a + b: one digit for each digit of the sum,
/// '1' where that column receives a carry.
std::string carries(const Natural& a, const Natural& b);

}  // namespace guohezu
