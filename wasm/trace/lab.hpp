// Runs the learner's program on inputs of our choosing.
#pragma once

#include <functional>

#include "trace/recorder.hpp"

namespace guohezu::trace {

/// Runs the program once, and tells the recorder of each step.
using Execute =
    std::function<judge::Outcome(const std::string& input, double most_operations, Recorder&)>;

struct Lab {
  /// These outlive the lab.
  const SiteMap* site_map = nullptr;
  const Stock* stock = nullptr;
  Execute execute;

  Run run(const Case& given, const Experiment& experiment = {}) const;
  /// The same run, with some elements given other values on the way.
  Run rerun(const Run& run, std::vector<Healing> healings) const;
};

/// The share of the true counts that a run came upon, wherever it kept them: from 0 to 1.
double likeness(const Run& run);

}  // namespace guohezu::trace
