#include "numbers/primes.hpp"

#include <algorithm>

#include "numbers/multiply.hpp"

namespace guohezu {
namespace {

/// Small factors gathered into as few words as `Natural::multiply_by` can take.
class Words {
 public:
  void add(std::uint64_t factor) {
    if (words_.back() * factor > Natural::largest_small) words_.push_back(1);
    words_.back() *= factor;
  }
  std::span<const std::uint64_t> all() const { return words_; }

 private:
  std::vector<std::uint64_t> words_{1};
};

Natural product_tree(std::span<const std::uint64_t> words, Progress progress) {
  constexpr std::size_t leaf_words = 12;
  constexpr std::size_t words_worth_reporting = 4096;
  if (words.size() <= leaf_words) {
    Natural result = 1;
    for (const std::uint64_t word : words) result.multiply_by(word);
    return result;
  }
  const std::size_t half = words.size() / 2;
  const Natural left = product_tree(words.first(half), progress.part(0, 0.45));
  Natural result = left * product_tree(words.subspan(half), progress.part(0.45, 0.9));
  if (words.size() >= words_worth_reporting) progress.report(1);
  return result;
}

}  // namespace

std::vector<int> primes_up_to(int limit) {
  if (limit < 2) return {};
  const auto size = static_cast<std::size_t>(limit + 1) / 2;
  std::vector<std::uint8_t> is_prime(size, 1);  // Entry i is for 2i + 1.
  for (std::size_t i = 1; 2 * i * (i + 1) < size; ++i) {
    if (is_prime[i] == 0) continue;
    for (std::size_t j = 2 * i * (i + 1); j < size; j += 2 * i + 1) is_prime[j] = 0;
  }
  std::size_t count = 0;  // Entry 0, for 1, stands in for the prime 2.
  for (const std::uint8_t flag : is_prime) count += flag;
  // Every candidate is written and only a prime is kept: no branch to mispredict.
  std::vector<int> primes(count + 1, 2);
  for (std::size_t i = 1, kept = 1; i < size; kept += is_prime[i++]) {
    primes[kept] = static_cast<int>(2 * i + 1);
  }
  primes.pop_back();
  return primes;
}

int times_in_factorial(int prime, int n) {
  int times = 0;
  while (n >= prime) {
    n /= prime;
    times += n;
  }
  return times;
}

std::vector<PrimePower> factorial_ratio(std::span<const int> above, std::span<const int> below,
                                        std::span<const int> primes) {
  int largest = 0;
  for (const int n : above) largest = std::max(largest, n);
  for (const int n : below) largest = std::max(largest, n);
  std::vector<PrimePower> powers;
  int exponent = 0;
  int holds_up_to = 0;
  for (const int prime : primes) {
    if (prime > largest) break;
    // Past the square root only the n/p count, and they stay the same for long runs of primes.
    if (prime > holds_up_to) {
      exponent = 0;
      holds_up_to = prime > largest / prime ? largest : prime;
      const auto count = [&](int n, int sign) {
        exponent += sign * times_in_factorial(prime, n);
        if (n >= prime && holds_up_to > prime) holds_up_to = std::min(holds_up_to, n / (n / prime));
      };
      for (const int n : above) count(n, 1);
      for (const int n : below) count(n, -1);
    }
    if (exponent != 0) powers.push_back({prime, exponent});
  }
  return powers;
}

Natural product(std::span<const PrimePower> powers, Progress progress) {
  // The product is root² × rest. A square costs one tree and one multiplication, not two trees.
  Words root;
  Words rest;
  for (const auto [prime, exponent] : powers) {
    for (int i = 0; i < exponent / 2; ++i) root.add(static_cast<std::uint64_t>(prime));
    if (exponent % 2 == 1) rest.add(static_cast<std::uint64_t>(prime));
  }
  const double root_share = static_cast<double>(root.all().size()) /
                            static_cast<double>(root.all().size() + rest.all().size());
  const Natural half = product_tree(root.all(), progress.part(0, root_share));
  return half * half * product_tree(rest.all(), progress.part(root_share, 1));
}

}  // namespace guohezu
