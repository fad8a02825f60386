#include "mistakes/model.hpp"

#include <algorithm>
#include <limits>
#include <vector>

#include "mistakes/marks.hpp"

namespace guohezu {
namespace {

/// About what a judge's second allows.
constexpr double most_calls = 1e9;
/// With up to this many moves, no count passes 64 bits.
constexpr int most_moves_in_a_word = 64;

/// What the program writes into a free cell of its table `f`.
template <class Number>
Number fill(const Model& model, const Marks& marks, const std::vector<Number>& f, Cell cell) {
  if (cell == start) return model.keeps_origin ? 1U : 0U;
  if (cell.x == 0 && model.first_row != Edge::summed) return 1U;
  if (cell.y == 0 && model.first_column != Edge::summed) return 1U;
  Number sum{};
  if (cell.x > 0) sum += f[marks.slot(cell.above())];
  if (cell.y > 0 || model.has_border) sum += f[marks.slot(cell.left())];
  return sum;
}

/// The program's table, by slot, with `Number` as its arithmetic.
template <class Number>
std::vector<Number> filled(const Model& model, const Marks& marks, Cell target) {
  const Cell answer = marks.answer();
  const Cell bounds = model.swaps_bounds ? Cell{answer.y, answer.x} : answer;
  std::vector<Number> f(marks.slots());
  for (int x = 0; x <= std::min(target.x, bounds.x); ++x) {
    for (int y = 0; y <= std::min(target.y, bounds.y); ++y) {
      const Cell cell{x, y};
      f[marks.slot(cell)] = marks.is_free(cell) ? fill(model, marks, f, cell) : Number{};
    }
  }
  return f;
}

/// A run of the program. Wrapping commutes with addition, so integers are wrapped to the program's
/// type only when they are shown.
class Run {
 public:
  Run(const Model& model, const Board& board)
      : model_(model), marks_(model, board), target_(board.target) {
    // A cramped array feeds each row into the next, which outgrows any bound. Take long long.
    if (model.cramped_width > 0 && model.type == NumberType::exact) {
      model_.type = NumberType::int64;
    }
    if (model.uses_double) {
      doubles_ = filled<double>(model, marks_, target_);
    } else if (model_.type != NumberType::exact || target_.x + target_.y <= most_moves_in_a_word) {
      words_ = filled<std::uint64_t>(model, marks_, target_);
    } else {
      exact_ = filled<Natural>(model, marks_, target_);
    }
  }

  std::string printed() const { return text(marks_.answer()); }

  std::string text(Cell cell) const {
    if (!cell.within(target_)) return "0";
    if (model_.stores_marker && !marks_.is_free(cell)) {
      return model_.type == NumberType::uint32 ? "4294967295" : "-1";
    }
    const std::size_t at = marks_.slot(cell);
    if (!words_.empty()) return held(words_[at], model_.type);
    if (!exact_.empty()) return exact_[at].decimal();
    if (doubles_[at] > std::numeric_limits<double>::max()) return "inf";
    const bool is_shortened = model_.prints_six_figures && cell == marks_.answer();
    return is_shortened ? six_figures(doubles_[at]) : all_digits(doubles_[at]);
  }

 private:
  Model model_;
  Marks marks_;
  Cell target_;
  // One of these holds the table.
  std::vector<double> doubles_;
  std::vector<std::uint64_t> words_;
  std::vector<Natural> exact_;
};

}  // namespace

double calls(const Model& model, const Board& board) {
  if (model.recursion == Recursion::none) return 0;
  const Cell end = board.target;
  const Marks marks(model, board);
  // A recursion from B is one from A on the board turned round.
  const auto is_free = [&](Cell cell) {
    return marks.is_free(model.recursion == Recursion::memo_from_b ? end - cell : cell);
  };
  Table<bool> has_paths(end);
  for (const Cell turned : cells_up_to(end)) {
    const Cell cell = end - turned;
    has_paths[cell] =
        is_free(cell) && (cell == end || has_paths.at(cell.below()) || has_paths.at(cell.right()));
  }
  // A memo works out a cell with paths once, and a cell without them each time it is asked.
  Table<double> worked_out(end);
  double total = 0;
  for (const Cell cell : cells_up_to(end)) {
    if (!is_free(cell)) continue;
    const double asked =
        cell == start ? 1 : worked_out.at(cell.above()) + worked_out.at(cell.left());
    const bool is_kept = model.recursion != Recursion::plain && has_paths.at(cell);
    worked_out[cell] = is_kept ? std::min(asked, 1.0) : asked;
    total += asked;
  }
  return total;
}

std::string output(const Model& model, const Board& board) {
  if (calls(model, board) > most_calls) return std::string(never_ends);
  return Run(model, board).printed();
}

Table<std::string> held_table(const Model& model, const Board& board) {
  const Run run(model, board);
  Table<std::string> table(board.target);
  for (const Cell cell : cells_up_to(board.target)) table[cell] = run.text(cell);
  return table;
}

std::optional<Cell> first_wrong_cell(const Model& model, const Board& board) {
  Model unmarked = model;
  unmarked.stores_marker = false;
  const Run theirs(unmarked, board);
  const Run right({}, board);
  for (const Cell cell : cells_up_to(board.target)) {
    if (theirs.text(cell) != right.text(cell)) return cell;
  }
  if (Run(model, board).printed() != right.printed()) return board.target;
  return std::nullopt;
}

}  // namespace guohezu
