// The problems, in the order in which they are taught. The first is the one meant when none is
// named.
#pragma once

#include "problems/grid.hpp"
#include "problems/pawn.hpp"
#include "problems/pawn15.hpp"
#include "problems/peanuts.hpp"
#include "problems/stairs.hpp"
#include "problems/toll.hpp"
#include "problems/triangle.hpp"

namespace guohezu::problems {

/// Three arrays and not one, so that a module carries only the parts that it asks for.
template <class... Each>
struct List {
  static constexpr auto ids = names(Each::id...);
  static constexpr std::array rules{&Each::rules...};
  static constexpr std::array exams{&Each::exam...};
};

using All = List<Pawn, Pawn15, Peanuts, Toll, Triangle, Grid, Stairs>;

using ProblemId = Id<All::ids>;

inline const Rules& rules_of(ProblemId id) { return *All::rules[id.index()]; }
inline const Exam& exam_of(ProblemId id) { return *All::exams[id.index()]; }

}  // namespace guohezu::problems
