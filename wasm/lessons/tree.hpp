// The calls of a search, as a tree.
#pragma once

#include <vector>

#include "problems/engine/instance.hpp"

namespace guohezu {

/// A `recalled` call finds its answer remembered, and so the calls under it are `saved`.
inline constexpr auto call_kinds = names("open", "folded", "recalled", "saved");

struct Call {
  Id<call_kinds> kind;
  Cell cell;
  int parent = -1;  ///< Its place in the list.
  int depth = 0;
  Natural step;          ///< The step that makes it or, if it is saved, the step that saves it.
  Natural size;          ///< The calls made in its branch, itself included.
  bool repeats = false;  ///< Whether the plain search calls its cell more than once.
};

struct CallTree {
  std::vector<Call> calls;  ///< In the order of calling. None if the start is blocked.
  bool is_whole = false;
  Natural searched;  ///< The calls of the plain search.
};

/// The tree of `Dfs` or, if it `remembers`, of `Memo`. A small one is whole, and has the same shape
/// for both. A large one has the way to the call at `step`, and the branches off it folded.
/// O(nm) additions, at any step.
CallTree call_tree(const Instance& instance, bool remembers, const Natural& step);

}  // namespace guohezu
