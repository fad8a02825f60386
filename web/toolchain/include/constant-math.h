// g++ works out these functions of <cmath> as it compiles, so `int a[(int)sqrt(900)]` has a
// constant size. The work is done with 113 bits, which round to the right double.
#pragma once

namespace guohezu_own {

constexpr long double log_near_one(long double x) {
  const long double ratio = (x - 1) / (x + 1);
  long double sum = 0;
  for (int odd = 79; odd > 0; odd -= 2) sum = sum * ratio * ratio + 1.0L / odd;
  return 2 * ratio * sum;
}

constexpr long double wide_log(long double x) {
  int halvings = 0;
  for (; x > 2; x /= 2) ++halvings;
  for (; x > 0 && x < 1; x *= 2) --halvings;
  return log_near_one(x) + halvings * log_near_one(2);
}

constexpr long double wide_exp(long double x) {
  if (x > 1 || x < -1) {
    const long double root = wide_exp(x / 2);
    return root * root;
  }
  long double sum = 1;
  for (int order = 32; order > 0; --order) sum = 1 + sum * x / order;
  return sum;
}

constexpr double pow(double x, double y) { return x == 0 ? 0 : wide_exp(y * wide_log(x)); }
constexpr double sqrt(double x) { return pow(x, 0.5); }
constexpr double log(double x) { return wide_log(x); }
constexpr double log2(double x) { return wide_log(x) / wide_log(2); }
constexpr double log10(double x) { return wide_log(x) / wide_log(10); }
constexpr double floor(double x) { return static_cast<long long>(x); }
constexpr double ceil(double x) { return floor(x) + (floor(x) < x); }
constexpr double round(double x) { return floor(x + 0.5); }

}  // namespace guohezu_own

// For a variable or a negative number, it is the library's function.
#define guohezu_constant(function, x, ...)                                       \
  (__builtin_constant_p(x) && (x) >= 0 ? guohezu_own::function(x, ##__VA_ARGS__) \
                                       : function(x, ##__VA_ARGS__))
