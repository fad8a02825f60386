// What one run of the program, as it is written, shows to go wrong. It blames no line: the line
// that it names is where the thing happened.
#pragma once

#include "trace/subject.hpp"

namespace guohezu::trace {

inline constexpr auto observation_names =
    names("huge-array",     // Its arrays pass the memory limit. The judge sees this, unrecorded.
          "out-of-bounds",  // The element is outside an array of these `lengths`.
          "uninitialised",  // The element is read, and was never set.
          "overflow",       // A sum or a conversion should give `truth`, and gives `value`.
          "endless-loop",   // The loop has gone round `value` times, and changed no variable.
          "endless-recursion",  // The call is the last of `value` that are under way.
          "no-return",          // The call ends without a return.
          "divided-by-zero",    //
          "wrong-count",        // The first wrong cell. The line gave it `value`.
          "skipped");           // The same, but nothing wrote to it.

struct Observation {
  Id<observation_names> kind;
  /// 0 if it happened on no line.
  int line = 0;
  std::optional<Cell> cell{};
  /// The element or the call that it is about.
  int variable = none;
  int rank = 0;
  Cell index{};
  Cell lengths{};
  Value value = 0;
  Value truth = 0;
};

/// `has_ended` is whether the judge's own run did. Ours is slower, and is stopped sooner.
std::optional<Observation> observe(const Subject& subject, const Case& given, bool has_ended);

}  // namespace guohezu::trace
