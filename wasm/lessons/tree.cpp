#include "lessons/tree.hpp"

#include <optional>
#include <utility>

namespace guohezu {
namespace {

/// What can be read in one picture.
constexpr int most_leaves = 16;
constexpr int most_moves = 14;

class Grower {
 public:
  Grower(const Instance& instance, bool remembers, const Natural& step)
      : instance_(&instance),
        paths_(instance.paths()),
        sizes_(instance.corner()),
        first_callers_(instance.corner()),
        remembers_(remembers),
        step_(&step) {
    if (!instance.is_free(start)) return;
    find_first_callers(start);
    Natural leaves;
    for (const Cell cell : instance.order(Direction::onward)) {
      if (!instance.is_free(cell)) continue;
      const std::vector<Cell> moves = instance.moves_from(cell);
      sizes_[cell] = 1;
      for (const Cell next : moves) sizes_[cell] += size_of(cell, next);
      tree.searched += paths_.at(cell);
      if (moves.empty()) leaves += paths_.at(cell);
    }
    const Cell corner = instance.corner();
    tree.is_whole = leaves <= most_leaves && corner.x + corner.y <= most_moves;
    add({.kind = "open", .cell = start, .step = 0, .size = sizes_[start]});
  }

  CallTree tree;

 private:
  void find_first_callers(Cell cell) {
    for (const Cell next : instance_->moves_from(cell)) {
      if (first_callers_[next]) continue;
      first_callers_[next] = cell;
      find_first_callers(next);
    }
  }

  bool is_recalled(Cell from, Cell to) const {
    return remembers_ && first_callers_.at(to) != from && !instance_->is_end(to);
  }

  Natural size_of(Cell from, Cell to) const { return is_recalled(from, to) ? 1 : sizes_.at(to); }

  /// It goes as deep as the longest path.
  void add(Call call) {
    const bool is_on_the_way = call.step <= *step_ && *step_ < call.step + call.size;
    if (!tree.is_whole && !is_on_the_way && call.size > 1) call.kind = "folded";
    call.repeats = paths_.at(call.cell) > 1;
    const auto place = static_cast<int>(tree.calls.size());
    tree.calls.push_back(call);
    if (!tree.is_whole && call.kind != "open") return;

    Natural next_step = call.step + 1;
    for (const Cell next : instance_->moves_from(call.cell)) {
      Call child{"saved", next, place, call.depth + 1, call.step, 0};
      if (call.kind == "open") {
        child.kind = is_recalled(call.cell, next) ? Id<call_kinds>("recalled") : call.kind;
        child.step = next_step;
        child.size = size_of(call.cell, next);
        next_step += child.size;
      }
      add(std::move(child));
    }
  }

  const Instance* instance_;
  Table<Natural> paths_;
  Table<Natural> sizes_;  ///< The calls in the branch of a call that is not recalled.
  Table<std::optional<Cell>> first_callers_;
  bool remembers_;
  const Natural* step_;
};

}  // namespace

CallTree call_tree(const Instance& instance, bool remembers, const Natural& step) {
  return Grower(instance, remembers, step).tree;
}

}  // namespace guohezu
