// The library's `cin >> number` takes twenty times the operations of scanf, where g++'s takes about
// the same. These read the plain cases, and leave the rest to the library. fast-cin.ts sends a
// program's calls here.
#pragma once
#include <cstdio>
#include <iostream>

#include "unsynced.h"

namespace guohezu_own {

[[gnu::always_inline]] inline int take(UnsyncedBuffer* buffer) {
  return buffer == nullptr ? getc_unlocked(stdin) : buffer->sbumpc();
}

[[gnu::always_inline]] inline void put_back(UnsyncedBuffer* buffer, int taken) {
  if (taken == EOF) return;
  buffer == nullptr ? std::ungetc(taken, stdin) : buffer->sungetc();
}

/// The first character after any blanks.
inline int take_first(UnsyncedBuffer* buffer) {
  if (buffer != nullptr && buffer->has_output() && std::cin.tie() != nullptr)
    std::cin.tie()->flush();
  int next = take(buffer);
  while (next == ' ' || (next >= '\t' && next <= '\r')) next = take(buffer);
  return next;
}

template <class Number>
std::istream& read_number(std::istream& in, Number& number) {
  if (&in != &std::cin || std::cin.rdstate() != 0) return in >> number;
  UnsyncedBuffer* buffer = unsynced_buffer;
  int next = take_first(buffer);
  if (next < '0' || next > '9') {
    put_back(buffer, next);
    return in >> number;
  }
  bool is_too_large = false;
  for (number = 0; next >= '0' && next <= '9'; next = take(buffer))
    is_too_large |= __builtin_mul_overflow(number, 10, &number) ||
                    __builtin_add_overflow(number, next - '0', &number);
  put_back(buffer, next);
  if (is_too_large) number = ~(Number{1} << (8 * sizeof number - 1));
  if (is_too_large) in.setstate(std::ios::failbit);
  if (next == EOF) in.setstate(std::ios::eofbit);
  return in;
}

}  // namespace guohezu_own

extern "C" {
std::istream& guohezu_read_int(std::istream& in, int& number) {
  return guohezu_own::read_number(in, number);
}

std::istream& guohezu_read_long(std::istream& in, long long& number) {
  return guohezu_own::read_number(in, number);
}

std::istream& guohezu_read_char(std::istream& in, char& letter) {
  if (&in != &std::cin || std::cin.rdstate() != 0) return in >> letter;
  const int next = guohezu_own::take_first(guohezu_own::unsynced_buffer);
  if (next == EOF) in.setstate(std::ios::eofbit | std::ios::failbit);
  if (next != EOF) letter = static_cast<char>(next);
  return in;
}
}
