#include "repair/partial.hpp"

namespace guohezu::repair {
namespace {

bool shows(Symptom symptom, const Failure& run) {
  const judge::Outcome& outcome = run.outcome;
  const std::string printed = judge::trimmed(outcome.printed);
  switch (symptom) {
    case Symptom::stray:
      return outcome.stray.has_value();
    case Symptom::slowness:
      return outcome.ending == "out-of-time";
    case Symptom::crash:
      return outcome.ending != "normal" && outcome.ending != "out-of-time";
    case Symptom::overflow:
      return printed.starts_with('-') && run.test->output.size() > 9;
    case Symptom::extra_text:
      return printed.find_first_not_of("-0123456789\n") != std::string::npos ||
             std::ranges::count(printed, '\n') > std::ranges::count(run.test->output, '\n');
    default:
      return false;
  }
}

/// A stray index is a patch's own only in the array that it is about.
bool shows_own(const Patch& patch, const Failure& run) {
  const bool is_other_array = patch.symptom == Symptom::stray && !run.stray_text.empty() &&
                              !run.stray_text.starts_with(patch.subject + "[");
  return shows(patch.symptom, run) && !is_other_array;
}

}  // namespace

Choices easing_patches(const Switchboard& board, Search& search) {
  const std::vector<Failure> before = search.runs({});
  Choices easing;
  for (const Choice& offer : board.offers()) {
    const auto is_shown = [&](const Failure& run) { return shows(offer.patch->symptom, run); };
    const auto is_alike = [&](const Choice& other) {
      return other.patch->symptom == offer.patch->symptom;
    };
    if (std::ranges::none_of(before, is_shown) || std::ranges::any_of(easing, is_alike)) continue;
    const auto showing = [&](const Choices& on) {
      return std::ranges::count_if(search.runs(on), is_shown);
    };
    const auto left = showing({offer});
    if (left < std::ranges::count_if(before, is_shown))
      easing.push_back(
          pruned({offer}, [&](const Choices& fewer) { return showing(fewer) <= left; }).at(0));
  }
  return easing;
}

std::optional<std::string> symptom_removed(const Tests& tests, const Patch& patch,
                                           const Build& written, const Build& patched) {
  std::optional<std::string> witness;
  int timeouts = 0;
  for (const std::vector<judge::TestCase>* group : {&tests.small, &tests.scored}) {
    for (const judge::TestCase& test : *group) {
      // Each costs a second.
      if (timeouts > 0) break;
      const Failure before = run_test(written, test, {});
      const bool was_shown = shows_own(patch, before);
      const bool was_right = test.is_answered_by(before.outcome);
      if (before.outcome.ending == "out-of-time") ++timeouts;
      if (!was_shown && !was_right) continue;
      const Failure after = run_test(patched, test, {});
      // A loop that runs off a larger array too may crash in another one first.
      const bool still_crashes = was_shown && shows(Symptom::crash, after);
      if (shows_own(patch, after) || still_crashes ||
          (was_right && !test.is_answered_by(after.outcome)))
        return std::nullopt;
      if (was_shown && !witness) witness = test.input;
    }
  }
  return witness;
}

}  // namespace guohezu::repair
