// The record of one run: every step, with the steps that its value came from.
#pragma once

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "judge/outcome.hpp"
#include "trace/case.hpp"

namespace guohezu::trace {

struct Event {
  Value value = 0;
  const Site* site = nullptr;
  /// The events that the value came from. For a load, `first` is what last set the element.
  int first = none;
  int second = none;
  /// The "enter" of the call that it happened in.
  int frame = none;

  // For a step that touches a variable, or enters or leaves a function:
  int variable = none;
  /// How many indices it has. One index alone is `index.y`.
  int rank = 0;
  Cell index{};
  /// The events that gave the indices.
  int row_from = none;
  int column_from = none;
  /// 0 where it is not known.
  Cell lengths{};

  bool is(Op op) const { return site->op == op; }
  int line() const { return site->line; }
  bool is_write() const { return is("store") || is("give"); }
  bool is_read() const { return is("load") || is("result"); }
  bool is_outside() const {
    const auto beyond = [](int i, int length) { return length > 0 && (i < 0 || i >= length); };
    return beyond(index.x, lengths.x) || beyond(index.y, lengths.y);
  }
};

struct Run {
  /// It outlives the run.
  const Case* given = nullptr;
  std::vector<Event> events{};
  std::string printed{};
  judge::Ending ending{};
  /// Whether it came to its end, and printed the answer and nothing else.
  bool is_right = false;
  /// Whether it, or its record, ran out of time or of stack.
  bool is_cut = false;
  bool is_too_deep = false;
  double operations = 0;

  const Event& operator[](int id) const { return events[static_cast<std::size_t>(id)]; }
  int size() const { return static_cast<int>(events.size()); }

  /// The first event of the input's last board.
  int last_board() const {
    int left = given->earlier_numbers;
    if (left == 0) return 0;
    return std::max(earliest([&](const Event& e) { return e.is("input") && left-- == 0; }), 0);
  }

  /// The "enter" of the call that made the call `entry`.
  int caller(int entry) const {
    const int call = entry == none ? none : (*this)[entry].first;
    return call == none ? none : (*this)[call].frame;
  }

  int earliest(const auto& fits) const {
    for (int id = 0; id < size(); ++id) {
      if (fits((*this)[id])) return id;
    }
    return none;
  }

  /// The latest event before `end` that `fits`.
  int latest(int end, const auto& fits) const {
    for (int id = end - 1; id >= 0; --id) {
      if (fits((*this)[id])) return id;
    }
    return none;
  }

  /// Walks from `id` back through what its value came from, nearest first, for as long as `visit`
  /// says so. A counter's history is as long as the run, so the walk has a limit.
  void walk(int id, const auto& visit) const {
    constexpr std::size_t most_steps = 400;
    std::vector<int> queue{id};
    for (std::size_t next = 0; next < queue.size() && next < most_steps; ++next) {
      const int at = queue[next];
      if (at == none || !visit(at)) continue;
      queue.push_back((*this)[at].first);
      queue.push_back((*this)[at].second);
    }
  }

  /// The nearest event that `fits` among those that the value of `id` came from.
  int origin(int id, const auto& fits) const {
    int found = none;
    walk(id, [&](int at) {
      if (found == none && fits((*this)[at])) found = at;
      return found == none;
    });
    return found;
  }
};

}  // namespace guohezu::trace
