#include "numbers/multiply.hpp"

#include <cmath>
#include <complex>
#include <numbers>

#include "boards.hpp"
#include "numbers/binomials.hpp"
#include "numbers/fft.hpp"
#include "numbers/residues.hpp"
#include "numbers/roots.hpp"

namespace guohezu {
namespace {

Natural long_multiplication(const Natural& a, const Natural& b) {
  Natural sum;
  for (std::size_t i = 0; i < b.limbs().size(); ++i)
    sum.add_shifted(Natural(a).multiply_by(b.limbs()[i]), i);
  return sum;
}

Natural random_number(Random& random, std::size_t length) {
  std::vector<Natural::Limb> limbs(length);
  for (auto& limb : limbs) limb = static_cast<Natural::Limb>(random.between(1, 99'999'999));
  return Natural::from_limbs(limbs);
}

Natural repeated(Natural::Limb limb, std::size_t length) {
  return Natural::from_limbs(std::vector(length, limb));
}

/// Column k of the product of two repeated limbs is their product, times the overlap there.
Natural product_of_repeated(Natural::Limb a, Natural::Limb b, std::size_t length) {
  std::vector<Natural::Limb> overlaps;
  for (std::size_t k = 1; k < 2 * length; ++k)
    overlaps.push_back(static_cast<Natural::Limb>(std::min(k, 2 * length - k)));
  return Natural::from_limbs(overlaps).multiply_by(a).multiply_by(b);
}

TEST(Multiply, agrees_with_long_multiplication_at_every_shape_of_transform) {
  Random random(4);
  for (std::size_t length = 0; length < 1400; length += 1 + length / 12) {
    const Natural a = random_number(random, length);
    for (const std::size_t other : {length, length / 2 + 1, std::size_t{65}}) {
      const Natural b = random_number(random, other);
      ASSERT_EQ(a * b, long_multiplication(a, b)) << length << " by " << other;
    }
    ASSERT_EQ(a * a, long_multiplication(a, a)) << length;
  }
}

TEST(Multiply, the_transform_is_right_on_short_numbers_too) {
  for (std::size_t length = 1; length < 70; ++length) {
    for (const Natural::Limb limb : {1U, 50'005'000U, 99'999'999U}) {
      const Natural a = repeated(limb, length);
      ASSERT_EQ(fft_multiply(a, a), product_of_repeated(limb, limb, length));
    }
  }
}

// These limbs balance to 4999 or to -4999 in every digit, so the norms are at their bound and
// no terms cancel.
TEST(Multiply, the_transform_is_exact_in_the_worst_case_at_its_limit) {
  constexpr std::size_t half = fft_exact_limbs / 2;
  EXPECT_TRUE(fft_multiply(repeated(49'994'999, half), repeated(50'005'000, half)) ==
              product_of_repeated(49'994'999, 50'005'000, half));
  EXPECT_TRUE(fft_multiply(repeated(50'005'000, half), repeated(50'005'000, half)) ==
              product_of_repeated(50'005'000, 50'005'000, half));
}

TEST(Multiply, numbers_past_the_limit_are_split) {
  constexpr std::size_t length = fft_exact_limbs / 2 + 3;
  EXPECT_TRUE(repeated(99'999'999, length) * repeated(50'005'000, length) ==
              product_of_repeated(99'999'999, 50'005'000, length));
  Random random(5);
  const Natural huge = random_number(random, fft_exact_limbs);
  const Natural small = random_number(random, 65);
  EXPECT_TRUE(huge * small == long_multiplication(huge, small));
}

TEST(Multiply, every_root_is_as_accurate_as_the_proof_assumes) {
  if (sizeof(long double) == sizeof(double))
    GTEST_SKIP() << "needs a long double wider than double";
  constexpr std::size_t count = 1 << 16;
  const auto roots = splitting_roots(count);
  std::vector<long double> angles{0, std::numbers::pi_v<long double> / 4};
  long double worst = 0;
  for (std::size_t node = 1; node < count; ++node) {
    // One child is x^n - s, and the other x^n + s; each takes a square root.
    angles.push_back(angles[node] / 2);
    angles.push_back((angles[node] + std::numbers::pi_v<long double>) / 2);
    worst = std::max(worst, std::abs(std::polar(1.0L, angles[node]) -
                                     std::complex<long double>(roots[node].re, roots[node].im)));
  }
  EXPECT_LT(worst, 4 * 0x1p-53L);
}

TEST(Binomials, every_way_agrees_with_pascals_triangle) {
  constexpr int side = 110;
  const Binomials factorised(side, side);
  std::vector<BinomialResidues> tables;
  const std::vector<std::uint32_t> moduli{
      1, 2, 12, 97, 1024, 223'092'870, 1'000'000'007, 4'294'967'295};
  tables.reserve(moduli.size());
  for (const std::uint32_t modulus : moduli) tables.emplace_back(side, side, Modulus{modulus});
  std::vector<Natural> row(side + 1, 1);
  for (int x = 0; x <= side; ++x) {
    for (int y = 0; y <= side; ++y) {
      Natural& expected = row[static_cast<std::size_t>(y)];
      if (x > 0 && y > 0) expected += row[static_cast<std::size_t>(y - 1)];
      ASSERT_EQ(stepped_binomial(x, y), expected);
      ASSERT_EQ(factorised(x, y), expected);
      for (std::size_t i = 0; i < moduli.size(); ++i)
        ASSERT_EQ(tables[i](x, y), expected.remainder(moduli[i]));
    }
  }
}

TEST(Primes, the_sieve_agrees_with_trial_division_at_every_limit) {
  std::vector<int> primes;
  for (int limit = 0; limit < 400; ++limit) {
    if (limit >= 2 && std::ranges::none_of(primes, [&](int prime) { return limit % prime == 0; }))
      primes.push_back(limit);
    ASSERT_EQ(primes_up_to(limit), primes) << limit;
  }
}

}  // namespace
}  // namespace guohezu
