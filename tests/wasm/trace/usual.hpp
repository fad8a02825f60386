// The usual solution as a simulated program.
#pragma once

#include "trace/simulated.hpp"

namespace guohezu::trace {

/// The lines of the program.
enum Line : std::uint8_t { reading = 1, marking, seeding, summing, columns, rows, printing };

/// The usual solution, with room for a style or a fault.
struct Style {
  int shift = 2;
  bool is_transposed = false;
  int side = 130;
  int bits = 64;
  std::size_t marked_jumps = 9;
  /// 1 reaches the last column, and 0 stops short of it.
  int columns_past_m = 1;
  int column_stride = 1;
  /// The program is written up to this line, and no further.
  int last_line = printing;
};

inline Lab usual_program(Simulated& p, const Style& style) {
  const Place f = p.variable(style.side), blocked = p.variable(130);
  const Place n = p.variable(), m = p.variable(), x = p.variable(), y = p.variable();
  const Place i = p.variable(), j = p.variable();
  const auto plus = [&](const Place& place, int amount) {
    return p.add(p.get(place), p.number(amount));
  };
  const auto at = [&](const Place& array, const Place& row, const Place& column, Cell step = {}) {
    const Code a = plus(row, style.shift + step.x);
    const Code b = plus(column, style.shift + step.y);
    return style.is_transposed ? array(b, a) : array(a, b);
  };
  std::vector<Code> code;
  const auto write = [&](const Code& statement) {
    if (p.line <= style.last_line) code.push_back(statement);
  };

  p.line = reading;
  for (std::size_t which = 0; const Place& place : {n, m, x, y}) write(p.read(place, which++));
  p.line = marking;
  for (std::size_t k = 0; k < style.marked_jumps; ++k)
    write(p.set(at(blocked, x, y, horse_reach[k]), p.number(1)));
  p.line = seeding;
  write(p.set(f(p.number(style.shift - 1), p.number(style.shift)), p.number(1)));
  p.line = summing;
  const Code count = p.add(p.get(at(f, i, j, {-1, 0})), p.get(at(f, i, j, {0, -1})), style.bits);
  const Code cell =
      Simulated::when(p.less(p.get(at(blocked, i, j)), p.number(1)), p.set(at(f, i, j), count));
  p.line = columns;
  const Code row = p.loop(j, plus(m, style.columns_past_m), cell, style.column_stride);
  p.line = rows;
  write(p.loop(i, plus(n, 1), row));
  p.line = printing;
  write(p.print(p.get(at(f, n, m))));
  return p.lab(code);
}

/// A program in one style, and the lab that runs it.
struct Usual {
  explicit Usual(const Style& style) : lab(usual_program(simulated, style)) {}

  Simulated simulated;
  Lab lab;
};

}  // namespace guohezu::trace
