// Every limit of the product. bindings/declarations.cpp gives TypeScript the same values.
#pragma once

#include <cstdint>

namespace guohezu {

/// The largest n or m.
constexpr int largest_side = 10'000'000;
/// The largest coordinate of a horse or a wall, which may be off the board.
constexpr int largest_coordinate = 1'000'000'000;
/// Up to this n and m a board has a number on each cell. Beyond, it is a map.
constexpr int largest_table = 200;
constexpr int largest_lesson = 40;
/// A lesson on a single row goes further, past where its counts outgrow 64 bits.
constexpr int longest_stairs = 100;
/// A judge's n, m and horse go up to here.
constexpr int largest_judged = 20;
/// Up to this n and m a learner's run can be traced: every count fits in 64 bits.
constexpr int largest_traced = 30;
constexpr std::uint32_t largest_modulus = UINT32_MAX;
/// In bytes.
constexpr int largest_input = 16 << 20;
/// A count estimated to take longer is refused.
constexpr int longest_seconds = 60;

}  // namespace guohezu
