// The tables of the board last asked about. A reader hovers over, selects and pans one board for a
// long time, and its tables are built once. A reference holds until the next board is asked about.
#pragma once

#include <string>

#include "mistakes/catalogue.hpp"
#include "problems/engine/instance.hpp"

namespace guohezu {

const Table<Natural>& kept_table(const Instance& instance);
const Table<Natural>& kept_onward(const Instance& instance);

/// A faulty program's run.
struct FaultyRun {
  Table<std::string> table;
  std::string printed;
  std::optional<Cell> first_wrong;
};

const FaultyRun& kept_run(const Instance& instance, const Suspect& faults);

}  // namespace guohezu
