#include "cells/kept.hpp"

#include <optional>

namespace guohezu {
namespace {

struct Cache {
  std::optional<Instance> instance{};
  std::optional<Table<Natural>> table{};
  std::optional<Table<Natural>> onward{};
  Suspect faults{};
  std::optional<FaultyRun> run{};
};

Cache& cache_for(const Instance& instance) {
  static Cache cache;
  if (cache.instance != instance) cache = {.instance = instance};
  return cache;
}

}  // namespace

const Table<Natural>& kept_table(const Instance& instance) {
  auto& table = cache_for(instance).table;
  return table ? *table : table.emplace(instance.table());
}

const Table<Natural>& kept_onward(const Instance& instance) {
  auto& onward = cache_for(instance).onward;
  return onward ? *onward : onward.emplace(instance.table(Direction::onward));
}

const FaultyRun& kept_run(const Instance& instance, const Suspect& faults) {
  const Board& board = instance.board();
  Cache& cache = cache_for(instance);
  if (cache.run && cache.faults == faults) return *cache.run;
  cache.faults = faults;
  const Model model = model_with(faults);
  return cache.run.emplace(
      FaultyRun{held_table(model, board), output(model, board), first_wrong_cell(model, board)});
}

}  // namespace guohezu
