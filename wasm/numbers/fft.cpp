// A number is a polynomial in 10^4. A real product with 2n coefficients is known from its remainder
// modulo x^n - i, which has the low half as its real part and the high half as its imaginary part.
// That modulus splits in two again and again (roots.hpp), down to pieces of 4, 6 or 10
// coefficients, which are multiplied directly. Three sizes of piece keep the padding small.
#include "numbers/fft.hpp"

#include <array>
#include <bit>
#include <utility>

#include "numbers/roots.hpp"

namespace guohezu {
namespace {

constexpr int digit_base = 10'000;

/// Two doubles in one SIMD register.
using Lanes = double __attribute__((vector_size(16)));

/// Two neighbouring complex coefficients: the two digits of one limb, in each part.
struct Pair {
  Lanes re;
  Lanes im;
};

Pair operator+(Pair a, Pair b) { return {a.re + b.re, a.im + b.im}; }
Pair operator-(Pair a, Pair b) { return {a.re - b.re, a.im - b.im}; }
Pair operator*(Pair a, Pair b) { return {a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re}; }
Pair twice(Root root) { return {Lanes{root.re, root.re}, Lanes{root.im, root.im}}; }
Pair conjugate(Pair a) { return {a.re, -a.im}; }

/// From a remainder modulo x^2n - s², the remainders modulo x^n - s and x^n + s.
void split(Pair& low, Pair& high, Pair s) {
  const Pair turned = high * s;
  high = low - turned;
  low = low + turned;
}

/// Undoes `split`, but for a factor of 2.
void join(Pair& low, Pair& high, Pair s_inverse) {
  const Pair difference = low - high;
  low = low + high;
  high = difference * s_inverse;
}

/// Two levels of `split`, or of `join`, in one pass over memory.
template <bool Splitting>
void two_levels(std::span<Pair> part, std::span<const Root> roots, std::size_t node) {
  const std::size_t quarter = part.size() / 4;
  const Pair whole = twice(roots[node]);
  const Pair low = twice(roots[2 * node]);
  const Pair high = twice(roots[2 * node + 1]);
  for (std::size_t i = 0; i < quarter; ++i) {
    Pair a = part[i];
    Pair b = part[i + quarter];
    Pair c = part[i + 2 * quarter];
    Pair d = part[i + 3 * quarter];
    if constexpr (Splitting) {
      split(a, c, whole);
      split(b, d, whole);
      split(a, b, low);
      split(c, d, high);
    } else {
      join(a, b, conjugate(low));
      join(c, d, conjugate(high));
      join(a, c, conjugate(whole));
      join(b, d, conjugate(whole));
    }
    part[i] = a;
    part[i + quarter] = b;
    part[i + 2 * quarter] = c;
    part[i + 3 * quarter] = d;
  }
}

/// a = a × b modulo x^(2 Size) - r, term by term.
template <std::size_t Size>
void multiply_leaf(std::span<Pair> a, std::span<const Pair> b, Pair r) {
  std::array<Pair, 2 * Size> wrapped;  // r b, then b: a window into it is b times a power of x.
  for (std::size_t i = 0; i < Size; ++i) {
    wrapped[i] = b[i] * r;
    wrapped[Size + i] = b[i];
  }
  std::array<Pair, Size> product{};
  for (std::size_t i = 0; i < Size; ++i) {
    const Pair even = twice({a[i].re[0], a[i].im[0]});
    const Pair odd = twice({a[i].re[1], a[i].im[1]});
    for (std::size_t k = 0; k < Size; ++k) {
      const Pair before = wrapped[Size + k - i - 1];
      const Pair here = wrapped[Size + k - i];
      const Pair between{Lanes{before.re[1], here.re[0]}, Lanes{before.im[1], here.im[0]}};
      product[k] = product[k] + (even * here + odd * between);
    }
  }
  for (std::size_t i = 0; i < Size; ++i) a[i] = product[i];
}

/// a = a × b modulo the polynomial of `node`, times the number of leaves. `b` is spoilt, and may be
/// `a` itself. Depth first, so that a part is finished while it is still in the cache.
void convolve(std::span<Pair> a, std::span<Pair> b, std::span<const Root> roots, std::size_t node,
              int levels) {
  if (levels == 0) {
    const Pair s = twice(roots[node / 2]);
    const Pair r = node % 2 == 0 ? s : Pair{} - s;
    if (a.size() == 2) multiply_leaf<2>(a, b, r);
    if (a.size() == 3) multiply_leaf<3>(a, b, r);
    if (a.size() == 5) multiply_leaf<5>(a, b, r);
    return;
  }
  const bool squaring = a.data() == b.data();
  const auto descend = [&](int taken) {
    const std::size_t size = a.size() >> taken;
    for (std::size_t i = 0; i < (std::size_t{1} << taken); ++i) {
      convolve(a.subspan(i * size, size), b.subspan(i * size, size), roots, (node << taken) + i,
               levels - taken);
    }
  };
  if (levels % 2 == 0) {
    two_levels<true>(a, roots, node);
    if (!squaring) two_levels<true>(b, roots, node);
    descend(2);
    two_levels<false>(a, roots, node);
    return;
  }
  const std::size_t half = a.size() / 2;
  const Pair s = twice(roots[node]);
  for (std::size_t i = 0; i < half; ++i) split(a[i], a[half + i], s);
  for (std::size_t i = 0; i < half && !squaring; ++i) split(b[i], b[half + i], s);
  descend(1);
  for (std::size_t i = 0; i < half; ++i) join(a[i], a[half + i], conjugate(s));
}

/// The place of limb `i`: real parts first, then imaginary ones.
Lanes& place(std::span<Pair> pairs, std::size_t i) {
  return i < pairs.size() ? pairs[i].re : pairs[i - pairs.size()].im;
}

/// Balanced digits: one of 5000 or more gives up 10^4, and the next digit gains 1.
std::vector<Pair> to_polynomial(std::span<const Natural::Limb> limbs, std::size_t size) {
  std::vector<Pair> pairs(size);
  constexpr Lanes base{digit_base, digit_base};
  Lanes gave{};
  for (std::size_t i = 0; i < limbs.size(); ++i) {
    const auto high = static_cast<int>(limbs[i] / digit_base);
    const Lanes digits{static_cast<double>(static_cast<int>(limbs[i]) - high * digit_base),
                       static_cast<double>(high)};
    const Lanes gives = digits >= base / 2 ? Lanes{1, 1} : Lanes{};
    place(pairs, i) = digits - gives * base + Lanes{gave[1], gives[0]};
    gave = gives;
  }
  place(pairs, limbs.size() - 1) += Lanes{0, gave[1] * digit_base};
  return pairs;
}

Natural from_polynomial(std::span<Pair> pairs, std::size_t length, double scale) {
  using Integers = std::int64_t __attribute__((vector_size(16)));
  // Doubles of this size are one apart, so adding it rounds, and the integer is left in the bits.
  constexpr Lanes rounder{0x1.8p52, 0x1.8p52};
  // Lending a column this many units of the next keeps it positive.
  constexpr std::int64_t loan = 2'000'000'000;
  std::vector<Natural::Limb> limbs(length);
  std::int64_t carry = 0;
  for (std::size_t i = 0; i < length; ++i) {
    const Integers digits = std::bit_cast<Integers>(place(pairs, i) * scale + rounder) -
                            std::bit_cast<Integers>(rounder);
    const auto column = static_cast<std::uint64_t>(digits[0] + digits[1] * digit_base +
                                                   loan * Natural::base + carry);
    const std::uint64_t quotient = column / Natural::base;
    limbs[i] = static_cast<Natural::Limb>(column - quotient * Natural::base);
    carry = static_cast<std::int64_t>(quotient) - loan;
  }
  return Natural::from_limbs(std::move(limbs));
}

struct Shape {
  std::size_t leaf;
  int levels;
};

/// The smallest transform that holds `length` limbs, two to a pair.
Shape shape_for(std::size_t length) {
  for (int levels = 1;; ++levels) {
    for (const Shape shape : {Shape{2, levels + 1}, Shape{5, levels}, Shape{3, levels + 1}}) {
      if (2 * (shape.leaf << shape.levels) >= length) return shape;
    }
  }
}

}  // namespace

Natural fft_multiply(const Natural& a, const Natural& b) {
  const std::size_t length = a.limbs().size() + b.limbs().size();
  const auto [leaf, levels] = shape_for(length);
  const std::size_t leaves = std::size_t{1} << levels;
  std::vector<Pair> product = to_polynomial(a.limbs(), leaf * leaves);
  std::vector<Pair> other;
  if (a != b) other = to_polynomial(b.limbs(), product.size());
  convolve(product, other.empty() ? product : other, splitting_roots(leaves), 1, levels);
  return from_polynomial(product, length, 1 / static_cast<double>(leaves));
}

}  // namespace guohezu
