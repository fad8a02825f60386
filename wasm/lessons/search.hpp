// What the two searches share. Both visit every beginning of a path once, in different orders.
#pragma once

#include <optional>
#include <vector>

#include "problems/engine/instance.hpp"

namespace guohezu {

/// A cell is visited once for each path to it, so the steps are the sum of those. At least 1.
Natural search_steps(const Instance& instance);

/// Where the first move leads from cell `i` of `path`, if the path takes the second instead.
std::optional<Cell> finished_branch(const Instance& instance, const std::vector<Cell>& path,
                                    std::size_t i);

/// How many of the paths to each cell come before `path`, in the order that tries the first move
/// first: those that follow it for a while, and then take a finished branch.
Table<Natural> paths_before(const Instance& instance, const std::vector<Cell>& path);

}  // namespace guohezu
