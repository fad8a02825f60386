#include "count/formula.hpp"

#include <algorithm>

#include "numbers/binomials.hpp"
#include "numbers/multiply.hpp"

namespace guohezu {
namespace {

/// Calls `avoiding(cell, hits)` for each blocked cell in turn, then for B. `hits` holds the earlier
/// answers, and only a cell earlier in row order can lie on the way to a later one.
template <class Number, class Avoiding>
Number first_hits(const Job& job, Progress progress, Avoiding avoiding) {
  std::vector<Number> hits;
  for (const Cell cell : job.blocked) {
    hits.push_back(avoiding(cell, hits));
    const double done = static_cast<double>(hits.size()) / static_cast<double>(job.blocked.size());
    progress.report(done * done);
  }
  return avoiding(job.target, hits);
}

Natural exact_count(const Job& job, Progress progress) {
  const Binomials paths(job.target.x, job.target.y);
  return first_hits<Natural>(job, progress, [&](Cell cell, const std::vector<Natural>& hits) {
    Natural good = paths(cell.x, cell.y);
    for (std::size_t i = 0; i < hits.size(); ++i) {
      const Cell gap = cell - job.blocked[i];
      if (gap.y >= 0) good -= hits[i] * paths(gap.x, gap.y);
    }
    return good;
  });
}

Residue residue_count(const Job& job, Modulus modulus, Progress progress) {
  const BinomialResidues paths(job.target.x, job.target.y, modulus);
  return first_hits<Residue>(job, progress, [&](Cell cell, const std::vector<Residue>& hits) {
    // The halves of the products are summed apart, and reduced once.
    std::uint64_t low = 0;
    std::uint64_t high = 0;
    for (std::size_t i = 0; i < hits.size(); ++i) {
      const Cell gap = cell - job.blocked[i];
      if (gap.y < 0) continue;
      const std::uint64_t bad = std::uint64_t{hits[i]} * paths(gap.x, gap.y);
      low += bad & 0xffff'ffff;
      high += bad >> 32;
    }
    const Residue bad =
        modulus.add(modulus.reduce(low), modulus.reduce(high % modulus.value << 32));
    return modulus.subtract(paths(cell.x, cell.y), bad);
  });
}

/// Prices the pairs among at most 100 evenly spaced blocked cells, and scales up.
double exact_seconds(const Job& job) {
  const std::size_t stride = job.blocked.size() / 100 + 1;
  const auto weight = static_cast<double>(stride);
  const auto term = [](Cell from, Cell to) {
    return to.y < from.y ? 2e-9 : binomial_seconds(to - from) + path_bits(to) * 2e-9;
  };
  double total = binomial_seconds(job.target);
  if (std::min(job.target.x, job.target.y) > few_moves)
    total += (job.target.x + job.target.y) * 1e-9;
  for (std::size_t i = 0; i < job.blocked.size(); i += stride) {
    const Cell cell = job.blocked[i];
    total += weight * (binomial_seconds(cell) + term(cell, job.target));
    for (std::size_t j = 0; j < i; j += stride)
      total += weight * weight * term(job.blocked[j], cell);
  }
  return total;
}

double seconds(const Job& job) {
  if (!job.modulus) return exact_seconds(job);
  const int moves = job.target.x + job.target.y;
  const auto blocked = static_cast<double>(job.blocked.size());
  const auto shared_primes = static_cast<double>(job.modulus->prime_factors(moves).size());
  return moves * (1e-8 + shared_primes * 5e-9) +
         blocked * blocked / 2 * (6e-9 + shared_primes * 8e-8);
}

Natural count(const Job& job, Progress progress) {
  return job.modulus ? residue_count(job, *job.modulus, progress) : exact_count(job, progress);
}

}  // namespace

const Method formula{seconds, count};

}  // namespace guohezu
