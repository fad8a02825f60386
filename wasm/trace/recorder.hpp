// Listens to a program as it runs. Each site tells its value, and goes on with what it gets back.
#pragma once

#include <map>
#include <unordered_map>

#include "trace/run.hpp"

namespace guohezu::trace {

/// Just before event number `step`, an element is given `value`, whatever the program does.
struct Healing {
  int step = 0;
  Value value = 0;
  int variable = none;
  Cell index{};
};

struct Experiment {
  /// In the order of their steps.
  std::vector<Healing> healings{};
  /// Whether an index outside an array goes to an element of its own, and so does no harm.
  bool is_padded = true;
  double most_operations = 4e7;
};

class Recorder {
 public:
  /// Where an access goes that must not touch the program's variables: the far end of its stack.
  static constexpr Value spare_address = 16;

  Recorder(const SiteMap& site_map, const Experiment& experiment, Run& run);

  Value note(int site, Value value);

 private:
  struct Latest {
    Value value = 0;
    int event = none;
  };
  struct Frame {
    Event entry;
    int event = none;
    /// Where `saved_` has what a recursive call overwrites.
    std::size_t saved = 0;
  };

  Latest operand(const Site& site, std::size_t which) const;
  Value locate(int id, Value address);
  int owner(int variable);
  void heal();
  Value record(int id, Value value);
  void access(Event& event);
  void link(Event& event);
  void enter(int id, Event& event);
  void leave();

  const SiteMap& site_map_;
  const Experiment& experiment_;
  Run& run_;
  std::vector<Latest> latest_;
  std::size_t healings_done_ = 0;

  std::vector<Frame> frames_;
  std::vector<Latest> saved_;
  const Site* call_ = nullptr;
  Event given_;
  int given_event_ = none;

  /// The element of the latest address; its variable's address; and both as one key.
  Event element_;
  Value base_ = 0;
  Value key_ = 0;
  std::unordered_map<Value, Value> blocks_;
  std::unordered_map<Value, int> owners_;
  std::unordered_map<Value, int> stores_;
  std::unordered_map<Value, int> fills_;
  std::unordered_map<Value, Value> padding_;
  /// The healings that the program has not yet written over, as events.
  std::map<std::pair<int, Cell>, int> healed_;
};

}  // namespace guohezu::trace
