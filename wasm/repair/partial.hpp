// When no set of patches is complete: those that can be shown by themselves.
#pragma once

#include "repair/report.hpp"
#include "repair/search.hpp"

namespace guohezu::repair {

/// For each symptom, the first patch of the switchboard after which fewer trials show it.
Choices easing_patches(const Switchboard& board, Search& search);

/// An input on which the program as `written` shows the patch's own symptom, if the `patched`
/// program shows it on none, and fails no test that was passed.
std::optional<std::string> symptom_removed(const Tests& tests, const Patch& patch,
                                           const Build& written, const Build& patched);

}  // namespace guohezu::repair
