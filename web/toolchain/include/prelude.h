// Comes before every C++ program, precompiled. It is most of <bits/stdc++.h>: see names.ts.
#pragma once

// A failed check in a container is reported, and the run goes on, as it does for a plain array.
extern "C" void guohezu_outside_container() noexcept;
#define _LIBCPP___ASSERTION_HANDLER
#define _LIBCPP_ASSERTION_HANDLER(message) guohezu_outside_container()
#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_FAST

#define _LIBCPP_REMOVE_TRANSITIVE_INCLUDES
#define _LIBCPP_ENABLE_CXX17_REMOVED_BINDERS
#define _LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE
#define _LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION

#include <sys/types.h>

#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <map>
#include <memory>
#include <numeric>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <utility>
#include <vector>

#include "unsynced.h"

// Names that only g++'s library has.
#define __gcd __gnu_gcd
namespace std {
template <class T>
constexpr T __gcd(T a, T b) {
  return b == 0 ? a : __gcd(b, a % b);
}
constexpr int __lg(unsigned long long n) { return 63 - __builtin_clzll(n); }
}  // namespace std
