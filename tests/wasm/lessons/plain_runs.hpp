// Each method run the plain way, keeping a copy of its state after every step.
#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <string>

#include "boards.hpp"

namespace guohezu {

using Numbers = std::map<Cell, std::uint64_t>;

struct State {
  std::string event;
  Cell cell;
  std::vector<Cell> path{};
  Numbers values{};
  std::uint64_t found = 0;
  std::uint64_t queue = 0;
  std::uint64_t plain = 0;

  bool operator==(const State&) const = default;
};

using States = std::vector<State>;

inline bool may_stand(const Board& board, Cell cell) { return may_stand(board, cell.x, cell.y); }

inline std::uint64_t paths_to(const Board& board, Cell cell) {
  if (!may_stand(board, cell)) return 0;
  return cell == start ? 1 : paths_to(board, cell.above()) + paths_to(board, cell.left());
}

inline bool is_dead_end(const Board& board, Cell cell) {
  return !may_stand(board, cell.below()) && !may_stand(board, cell.right());
}

inline States plain_enumerate(const Board& board) {
  States states;
  std::deque<Cell> path;
  const std::function<void(Cell)> walk_back = [&](Cell cell) {
    if (!may_stand(board, cell)) return;
    path.push_front(cell);
    if (cell == start) {
      const bool from_above = path.size() > 1 && path[path.size() - 2].x < board.target.x;
      const char* move = from_above ? "from-above" : "from-left";
      states.push_back(
          {path.size() == 1 ? "stay" : move, board.target, {path.begin(), path.end()}});
    }
    walk_back(cell.above());
    walk_back(cell.left());
    path.pop_front();
  };
  walk_back(board.target);
  if (states.empty()) states.push_back({"no-path", board.target});
  return states;
}

inline States plain_dfs(const Board& board) {
  States states;
  State now;
  const std::function<void(Cell, const char*)> call = [&](Cell cell, const char* event) {
    now.path.push_back(cell);
    ++now.values[cell];
    if (cell == board.target) ++now.found;
    states.push_back(
        {cell == board.target ? "arrive" : event, cell, now.path, now.values, now.found});
    if (may_stand(board, cell.below())) call(cell.below(), "move0");
    if (may_stand(board, cell.right()))
      call(cell.right(), may_stand(board, cell.below()) ? "back" : "move1");
    now.path.pop_back();
  };
  call(start, "start");
  return states;
}

inline States plain_bfs(const Board& board) {
  States states;
  std::uint64_t found = 0;
  for (std::deque<std::vector<Cell>> queue{{start}}; !queue.empty();) {
    const std::vector<Cell> path = queue.front();
    queue.pop_front();
    if (path.back() == board.target) ++found;
    for (const Cell next : {path.back().below(), path.back().right()}) {
      if (may_stand(board, next)) queue.emplace_back(path).push_back(next);
    }
    Numbers waiting;
    for (const auto& entry : queue) ++waiting[entry.back()];
    const char* event = is_dead_end(board, path.back()) ? "dead-end" : "remove";
    states.push_back({path.back() == board.target ? "arrive" : event, path.back(), path, waiting,
                      found, queue.size()});
  }
  return states;
}

/// A call's state includes whatever is remembered before the next call.
inline States plain_memo(const Board& board) {
  States states;
  std::vector<Cell> path;
  Numbers known;
  const std::function<std::uint64_t(Cell)> call = [&](Cell cell) {
    path.push_back(cell);
    const char* first = is_dead_end(board, cell) ? "dead-end" : "first";
    const char* event = known.contains(cell) ? "repeat" : first;
    states.push_back({cell == board.target ? "arrive" : event, cell, path, known});
    if (!known.contains(cell)) {
      std::uint64_t total = cell == board.target ? 1 : 0;
      if (may_stand(board, cell.below())) total += call(cell.below());
      if (may_stand(board, cell.right())) total += call(cell.right());
      known[cell] = total;
      states.back().values = known;
    }
    path.pop_back();
    return known[cell];
  };
  call(start);
  return states;
}

/// Calls `fill` on each cell in row order. It returns the numbers that can then be seen.
inline States plain_filling(const Board& board, const std::function<Numbers(Cell, bool)>& fill) {
  States states;
  for (int x = 0; x <= board.target.x; ++x) {
    for (int y = 0; y <= board.target.y; ++y) {
      const bool is_free = may_stand(board, x, y);
      const std::map<Cell, std::string> places{
          {{0, 0}, "start"}, {{0, 1}, "edge"}, {{1, 0}, "edge"}, {{1, 1}, "sum"}};
      const std::string blocked = x + y == 0 ? "start-blocked" : "blocked";
      states.push_back({is_free ? places.at({std::min(x, 1), std::min(y, 1)}) : blocked,
                        {x, y},
                        {},
                        fill({x, y}, is_free)});
    }
  }
  return states;
}

inline States plain_pull(const Board& board) {
  Numbers f;
  return plain_filling(board, [&](Cell cell, bool is_free) {
    const std::uint64_t sum =
        (cell.x > 0 ? f[cell.above()] : 0) + (cell.y > 0 ? f[cell.left()] : 0);
    f[cell] = is_free ? sum + (cell == start ? 1 : 0) : 0;
    return f;
  });
}

inline States plain_push(const Board& board) {
  Numbers f{{start, may_stand(board, start) ? 1 : 0}};
  States states = plain_filling(board, [&](Cell cell, bool is_free) {
    const std::uint64_t paths = f[cell];
    for (const Cell next : {cell.below(), cell.right()}) {
      if (is_free && may_stand(board, next)) f[next] += paths;
    }
    return f;
  });
  for (State& state : states) {
    if (!may_stand(board, state.cell)) continue;
    state.event = is_dead_end(board, state.cell) ? "dead-end" : "sum";
    if (f[state.cell] == 0) state.event = "unreached";
    if (state.cell == board.target) state.event = "arrive";
  }
  return states;
}

inline States plain_padded(const Board& board) {
  Numbers f;
  Numbers seen;
  return plain_filling(board, [&](Cell cell, bool is_free) {
    const Cell at = cell + Cell{2, 2};
    if (is_free) f[at] = cell == start ? 1 : f[at.above()] + f[at.left()];
    seen[cell] = f[at];
    return seen;
  });
}

inline States plain_rolling(const Board& board) {
  std::map<int, std::uint64_t> f{{0, 1}};
  std::map<int, int> row_of;
  return plain_filling(board, [&](Cell cell, bool is_free) {
    f[cell.y] = is_free ? f[cell.y] + f[cell.y - 1] : 0;
    row_of[cell.y] = cell.x;
    Numbers seen;
    for (const auto& [y, x] : row_of) seen[{x, y}] = f[y];
    return seen;
  });
}

inline States plain_formula(const Board& board) {
  const auto ways = [](Cell size) {
    std::uint64_t c = size.x >= 0 && size.y >= 0 ? 1 : 0;
    for (int i = 1; i <= size.x; ++i)
      c = c * static_cast<std::uint64_t>(size.y + i) / static_cast<std::uint64_t>(i);
    return c;
  };
  States states;
  Numbers hits;
  const auto step = [&](Cell cell, bool is_last) {
    const bool has_earlier =
        std::ranges::any_of(hits, [&](const auto& hit) { return hit.first.within(cell); });
    std::uint64_t safe = ways(cell);
    std::uint64_t plain = 0;
    for (const auto& [earlier, first] : hits) {
      safe -= first * ways(cell - earlier);
      plain += ways(earlier) * ways(cell - earlier);
    }
    hits[cell] = safe;
    const char* last = plain == ways(cell) - safe ? "target" : "target-twice";
    const char* hit = has_earlier ? "hit" : "first-hit";
    states.push_back({.event = is_last ? last : hit, .cell = cell, .values = hits, .plain = plain});
  };
  for (const Cell cell : cells_up_to(board.target)) {
    if (!may_stand(board, cell)) step(cell, false);
  }
  step(board.target, true);
  return states;
}

}  // namespace guohezu
