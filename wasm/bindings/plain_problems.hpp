// What plain.hpp needs besides, to take a problem and its cases.
#pragma once

#include "bindings/plain.hpp"
#include "bindings/problem_records.hpp"

namespace guohezu {

template <>
struct Plain<std::vector<std::int16_t>> : Packed<std::int16_t, std::int16_t, 1> {};

}  // namespace guohezu
