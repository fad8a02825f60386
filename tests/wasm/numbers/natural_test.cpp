#include <array>
#include <cstdio>
#include <map>

#include "boards.hpp"
#include "numbers/machine.hpp"

namespace guohezu {
namespace {

TEST(Natural, agrees_with_machine_arithmetic) {
  Random random(1);
  for (int round = 0; round < 3000; ++round) {
    const std::uint64_t a = random.below(std::uint64_t{1} << random.between(1, 62)).low_bits();
    const std::uint64_t b = random.below(std::uint64_t{1} << random.between(1, 62)).low_bits();
    const auto small = static_cast<std::uint64_t>(random.between(1, 2'000'000'000));
    EXPECT_EQ((Natural(a) + b).decimal(), std::to_string(a + b));
    EXPECT_EQ((Natural(std::max(a, b)) - std::min(a, b)).decimal(),
              std::to_string(a > b ? a - b : b - a));
    EXPECT_EQ(Natural(a) < b, a < b);
    EXPECT_EQ(Natural(a).remainder(small), a % small);
    EXPECT_EQ(Natural(a).divide_by(small), a / small);
    EXPECT_EQ(Natural(a).multiply_by(small).low_bits(), a * small);
    EXPECT_EQ(Natural::from_decimal("000" + std::to_string(a)), a);
  }
}

TEST(Natural, a_carry_runs_the_whole_length) {
  const Natural nines = Natural::from_decimal(std::string(40, '9'));
  EXPECT_EQ((nines + 1).decimal(), "1" + std::string(40, '0'));
  EXPECT_EQ(nines + 1 - 1, nines);
  EXPECT_EQ(Natural(nines).multiply_by(Natural::largest_small).decimal(),
            std::string(40, '9') + std::string(11, '0'));
}

TEST(Natural, carries_are_marked_over_the_columns_that_receive_them) {
  EXPECT_EQ(carries(18, 11), "00");
  EXPECT_EQ(carries(57, 5), "10");
  EXPECT_EQ(carries(999, 1), "1110");
  EXPECT_EQ(carries(0, 0), "0");
}

TEST(Random, draws_evenly_below_a_bound_that_spans_limbs) {
  Random random(2);
  std::map<std::uint64_t, int> fifths;
  for (int i = 0; i < 10'000; ++i)
    ++fifths[random.below(250'000'000).divide_by(50'000'000).low_bits()];
  ASSERT_EQ(fifths.size(), 5U);
  for (const auto& [fifth, times] : fifths) EXPECT_NEAR(times, 2000, 160) << fifth;
}

TEST(Machine, integers_wrap_just_past_their_limits) {
  EXPECT_EQ(held(2147483647, NumberType::int32), "2147483647");
  EXPECT_EQ(held(2147483648, NumberType::int32), "-2147483648");
  EXPECT_EQ(held(4294967297, NumberType::uint32), "1");
  EXPECT_EQ(held(std::uint64_t{1} << 63, NumberType::int64), "-9223372036854775808");
  EXPECT_FALSE(overflows(2147483647, NumberType::int32));
  EXPECT_TRUE(overflows(2147483648, NumberType::int32));
  EXPECT_FALSE(overflows(~std::uint64_t{0}, NumberType::exact));
}

TEST(Machine, doubles_print_as_printf_prints_them) {
  Random random(3);
  std::vector<double> values{0, 999999, 1e6, 1000005, 1000015, 9999995, 56477364570, 1e100};
  for (int i = 0; i < 2000; ++i) {
    const double scale =
        i % 2 == 0 ? 1 : static_cast<double>(std::uint64_t{1} << random.between(0, 63));
    values.push_back(random.between(0, 1 << random.between(1, 30)) * scale);
  }
  for (const double value : values) {
    std::array<char, 128> text{};
    ASSERT_GT(std::snprintf(text.data(), text.size(), "%g", value), 0);
    EXPECT_EQ(six_figures(value), text.data());
    ASSERT_GT(std::snprintf(text.data(), text.size(), "%.0f", value), 0);
    EXPECT_EQ(all_digits(value), text.data());
  }
}

}  // namespace
}  // namespace guohezu
