// What the recorder can tell the operators of a program.
#pragma once

#include "repair/program.hpp"
#include "trace/subject.hpp"

namespace guohezu::repair {

/// `shown` is the input on which the program failed.
Clues clues_of(const trace::Subject& subject, const trace::Case& shown);

}  // namespace guohezu::repair
