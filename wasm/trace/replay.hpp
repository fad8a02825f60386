// One run as the page shows it: the learner's table on the board, write by write.
#pragma once

#include "trace/subject.hpp"

namespace guohezu::trace {

/// A cell of the table, after one write or at the end of the run.
struct Held {
  Cell cell;
  int rank = 0;
  Cell index{};
  Value value = 0;
  Value truth = 0;
  bool is_wrong = false;
  int line = 0;
  std::vector<Cell> reads{};
};

struct Replay {
  std::string printed;
  bool is_cut = false;
  std::optional<Layout> layout{};
  std::vector<Held> entries{};
  std::vector<Held> writes{};
  std::optional<Cell> first_wrong_cell{};
  int first_wrong_write = none;
  std::optional<std::vector<Cell>> marks{};
  int unread_numbers = 0;
};

Replay replay(const Subject& subject, const Case& given);

}  // namespace guohezu::trace
