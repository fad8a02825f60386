#include "mistakes/catalogue.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <tuple>
#include <utility>

namespace guohezu {
namespace {

constexpr std::size_t own_cell = horse_reach.size() - 1;

/// Links give a mistake's form by its number, so a new one goes last.
using Form = std::size_t;

constexpr auto edge_forms = std::to_array<std::pair<Edge, Edge>>({
    {Edge::ones_where_free, Edge::ones_where_free},
    {Edge::all_ones, Edge::all_ones},
    {Edge::ones_where_free, Edge::summed},
    {Edge::summed, Edge::ones_where_free},
    {Edge::all_ones, Edge::summed},
    {Edge::summed, Edge::all_ones},
});

void fill_edges(Model& p, Form form) { std::tie(p.first_row, p.first_column) = edge_forms[form]; }

/// The array's width, and the lowest coordinate that is marked. With no guard that is -2, and with
/// `>= 0` in an array shifted by one it is -1.
constexpr auto wrap_forms =
    std::to_array<std::pair<int, int>>({{21, -2}, {22, -2}, {21, 0}, {22, 0}, {22, -1}});

void wrap_rows(Model& p, Form form) {
  const auto [width, lowest] = wrap_forms[form];
  p.row_width = width;
  p.guard = {.lowest = {lowest, lowest}, .has_upper_bounds = false};
}

constexpr auto short_guards = std::to_array<Guard>({
    {.lowest = {1, 1}},
    {.lowest = {1, 0}},
    {.lowest = {0, 1}},
    {.short_by = {1, 1}},
    {.short_by = {1, 0}},
    {.short_by = {0, 1}},
    {.lowest = {1, 1}, .short_by = {1, 1}},
});

void shorten_guard(Model& p, Form form) { p.guard = short_guards[form]; }

constexpr auto swapped_guards = std::to_array<Guard>({
    {.rows_to_m = true, .columns_to_n = true},
    {.rows_to_m = true},
    {.columns_to_n = true},
});

void swap_guard(Model& p, Form form) { p.guard = swapped_guards[form]; }

/// The array's width, and whether it is shifted by one.
constexpr auto cramped_forms =
    std::to_array<std::pair<int, bool>>({{20, false}, {21, true}, {16, false}});

void cramp_arrays(Model& p, Form form) {
  std::tie(p.cramped_width, p.has_border) = cramped_forms[form];
}

void forget_zeros(Model& p, Form form) {
  p.recursion = form == 0 ? Recursion::memo_from_b : Recursion::memo_from_a;
}

void use_double(Model& p, Form form) {
  p.uses_double = true;
  p.prints_six_figures = form == 0;
}

constexpr auto mistakes = std::to_array<Mistake>({
    {"start-unchecked", 14, 1, [](Model& p, Form) { p.checks_start = false; }},
    {"marker-printed", 3, 1, [](Model& p, Form) { p.stores_marker = true; }},
    {"edge-ones", 2, edge_forms.size(), fill_edges},
    {"target-unchecked", 1, 1, [](Model& p, Form) { p.checks_target = false; }},
    {"bounds-swapped", 1, 1, [](Model& p, Form) { p.swaps_bounds = true; }},
    {"horse-ignored", 1, 1, [](Model& p, Form) { p.applies_marks = false; }},
    {"origin-overwritten", 1, 1, [](Model& p, Form) { p.keeps_origin = false; }},
    {"row-wrap", 1, wrap_forms.size(), wrap_rows, Part::guard},
    {"own-cell-unmarked", 0, 1, [](Model& p, Form) { p.unmarked[own_cell] = true; }},
    {"jump-missing", 0, 8, [](Model& p, Form jump) { p.unmarked |= 1U << jump; }},
    {"horse-swapped", 0, 1, [](Model& p, Form) { p.swaps_horse = true; }},
    {"sizes-as-cells", 0, 1, [](Model& p, Form) { p.takes_sizes_as_cells = true; }},
    {"guard-off-by-one", 0, short_guards.size(), shorten_guard, Part::guard},
    {"guard-swapped", 0, swapped_guards.size(), swap_guard, Part::guard},
    {"array-too-small", 0, cramped_forms.size(), cramp_arrays},
    {"plain-search", 4, 1, [](Model& p, Form) { p.recursion = Recursion::plain; }, Part::recursion},
    {"memo-forgets-zero", 0, 2, forget_zeros, Part::recursion},
    {"int32", 4, 1, [](Model& p, Form) { p.type = NumberType::int32; }, Part::type},
    {"uint32", 0, 1, [](Model& p, Form) { p.type = NumberType::uint32; }, Part::type},
    {"int64", 0, 1, [](Model& p, Form) { p.type = NumberType::int64; }, Part::type},
    {"double", 0, 2, use_double, Part::type},
});

}  // namespace

std::span<const Mistake> catalogue() { return mistakes; }

bool is_known(const Fault& fault) {
  return std::ranges::any_of(mistakes, [&](const Mistake& mistake) {
    return mistake.id == fault.id && fault.variant >= 0 && fault.variant < mistake.variants;
  });
}

const Mistake& mistake_of(const Fault& fault) {
  assert(is_known(fault));
  return *std::ranges::find(mistakes, fault.id, &Mistake::id);
}

Model model_with(const Suspect& faults) {
  Model model;
  for (const Fault& fault : faults) {
    mistake_of(fault).make(model, static_cast<Form>(fault.variant));
  }
  return model;
}

}  // namespace guohezu
