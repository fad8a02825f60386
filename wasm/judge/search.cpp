#include "judge/search.hpp"

#include <algorithm>

#include "numbers/random.hpp"

namespace guohezu::judge {

using namespace problems;

namespace {

int amount_in(Range range) { return range.high - range.low + 1; }

int amount_of_all(const Rules& rules) {
  const int sides = amount_in(rules.sides);
  const int places = amount_in(rules.numbers);
  return rules.shape == "row" ? sides : sides * sides * places * places;
}

/// Rows come in order of length. Pieces are shuffled, so that a search cut short has still seen
/// boards of every kind.
Case one_of_all(const Rules& rules, int place) {
  if (rules.shape == "row") return {corner_of(rules, {rules.sides.low + place})};
  constexpr std::int64_t stride = 108'907;  // A prime, so every input comes once.
  std::int64_t rest = place * stride % amount_of_all(rules);
  const auto digit = [&](Range range) {
    const auto value = static_cast<std::int16_t>(range.low + rest % amount_in(range));
    rest /= amount_in(range);
    return value;
  };
  return {{digit(rules.sides), digit(rules.sides)}, {digit(rules.numbers), digit(rules.numbers)}};
}

std::vector<Cell> small_corners(const Rules& rules) {
  std::vector<Cell> corners;
  for (int rows = rules.sides.low; rows <= largest_in_order; ++rows) {
    for (int columns = rules.sides.low; columns <= largest_in_order; ++columns) {
      if (rules.has_two_sides() || rows == columns) {
        corners.push_back(corner_of(rules, {rows, columns}));
      }
    }
  }
  return corners;
}

/// How many ways there are to put the two least numbers on a small board.
int ways_to_fill(const Rules& rules, Cell corner) {
  return 1 << (amount_of_numbers(rules, corner) - (rules.ends_are_zero ? 2 : 0));
}

Case small_case(const Exam& exam, int place) {
  const Rules& rules = exam.rules;
  const std::vector<Cell> corners = small_corners(rules);
  auto corner = corners.begin();
  while (place >= ways_to_fill(rules, *corner)) place -= ways_to_fill(rules, *corner++);
  Case one{*corner};
  one.numbers.resize(amount_of_numbers(rules, *corner));
  int bits = rules.ends_are_zero ? place * 2 : place;
  for (std::int16_t& number : one.numbers) {
    number = static_cast<std::int16_t>(exam.numbers.low + bits % 2);
    bits /= 2;
  }
  return one;
}

/// Many of each small side, then each a quarter longer than the last. So all of them together have
/// about three times the cells of the largest.
std::vector<int> seeded_sides(const Rules& rules) {
  constexpr int last_small = 12;
  constexpr std::size_t of_each_small = 20;
  std::vector<int> sides;
  int side = std::max(rules.sides.low, 2);
  for (; side <= last_small; ++side) sides.insert(sides.end(), of_each_small, side);
  for (; side < rules.sides.high; side += side / 4) sides.push_back(side);
  sides.push_back(rules.sides.high);
  std::erase_if(sides, [&](int each) { return each > rules.sides.high; });
  return sides;
}

Input seeded_input(const Exam& exam, int place) {
  const Rules& rules = exam.rules;
  const int side = seeded_sides(rules)[static_cast<std::size_t>(place)];
  Random random(static_cast<std::uint64_t>(place));
  const int shortest = side == rules.sides.high ? side : rules.sides.low;
  Recipe recipe{{side, side}, {shortest, side}, exam.fill};
  if (rules.has_two_sides() && place % 2 == 1) std::swap(recipe.rows, recipe.columns);
  if (place % 3 == 2)
    recipe.fill = exam.recipes[static_cast<std::size_t>(place / 3) % exam.recipes.size()].fill;
  recipe.cases = random.between(1, std::min(3, rules.most_cases));
  return draw(random, rules, exam.numbers, recipe);
}

}  // namespace

Search search_of(const Exam& exam) {
  const Rules& rules = exam.rules;
  if (!rules.has_numbered_cells()) return {.is_exhaustive = true, .in_order = amount_of_all(rules)};
  Search search{.seeded = static_cast<int>(seeded_sides(rules).size())};
  for (const Cell corner : small_corners(rules)) search.in_order += ways_to_fill(rules, corner);
  return search;
}

Input searched_input(const Exam& exam, int place) {
  const Search search = search_of(exam);
  if (search.is_exhaustive) return {one_of_all(exam.rules, place)};
  if (place < search.in_order) return {small_case(exam, place)};
  return seeded_input(exam, place - search.in_order);
}

}  // namespace guohezu::judge
