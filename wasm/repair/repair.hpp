// From a program that fails to the patches that give it full marks. Start reading here.
#pragma once

#include "repair/report.hpp"

namespace guohezu::repair {

/// `shown` is the input on which the judge saw the program fail or stray. All must outlive the
/// task.
Task<Report> find_patches(const Program& program, const Tests& tests, const judge::TestCase& shown,
                          Compiler& compiler);

}  // namespace guohezu::repair
