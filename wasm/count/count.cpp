#include "count/count.hpp"

#include <utility>

#include "count/cluster.hpp"
#include "count/formula.hpp"
#include "count/sweep.hpp"

namespace guohezu {
namespace {

/// A blocked A or B gives 0, however large the board.
constexpr Method no_paths{[](const Job&) { return 0.0; },
                          [](const Job&, Progress) { return Natural(); }};

}  // namespace

Plan plan(const Board& board, std::optional<Modulus> modulus) {
  Job job{board.target, blocked_cells(board), modulus};
  if (!job.blocked.empty() && (job.blocked.front() == start || job.blocked.back() == job.target)) {
    return {std::move(job), &no_paths, 0};
  }
  const Method* best = &sweep;
  double least = sweep.seconds(job);
  for (const Method* method : {&cluster, &formula}) {
    const double seconds = method->seconds(job);
    if (seconds < least) {
      best = method;
      least = seconds;
    }
  }
  return {std::move(job), best, least};
}

}  // namespace guohezu
