// How a program for a problem is tested. A figure needs only the `Rules`, and carries none of this.
#pragma once

#include <string>
#include <utility>

#include "problems/engine/drawing.hpp"
#include "problems/engine/recurrence.hpp"

namespace guohezu::problems {

struct Exam;

struct Tests {
  std::vector<Input> inputs{};
  /// The ids of the catalogue's mistakes that pass them all.
  std::vector<std::string> uncaught{};
};

/// One test from each recipe, the same for the same seed. Its answer is 0 only if it has to be.
Tests tests_by_recipe(const Exam& exam, std::uint32_t seed, bool with_ruled_out);

/// Two small inputs of one case each, to find a program's table by. Where cells have numbers to
/// add, all those numbers and all the values in both directions differ and are above 1, except that
/// a cell with no source holds its own number, and a best path's ends hold the answer. Counts
/// cannot all differ, so there as many do as could be found.
std::vector<Input> distinct_probes(const Exam& exam);

/// A board of the least numbers, on which plain recursion never ends, nor does a memo that takes 0
/// for "unknown". A count on it outgrows 32 bits but not 64.
Input plain_strain(const Exam& exam);

/// The sample, the `trials` and the strain.
std::vector<Input> plain_extras(const Exam& exam);

/// Of two inputs, the one with the lesser rank counts as the smaller.
using Rank = std::pair<int, int>;

/// The longest side, and then the length of the text.
Rank rank_by_side(const Rules& rules, const Input& input);

/// What a problem's own judge allows a program.
struct Limits {
  int seconds = 0;
  /// For its globals, its heap and its stack together.
  int megabytes = 0;
  /// Whether `#pragma GCC optimize` is a compile error.
  bool refuses_pragmas = false;
};

inline constexpr Limits luogu{.seconds = 1, .megabytes = 125, .refuses_pragmas = true};
inline constexpr Limits yibentong{.seconds = 1, .megabytes = 64};

struct Exam {
  const Rules& rules;
  Limits limits;
  std::string_view sample;
  /// Ten, from small to large.
  std::span<const Recipe> recipes{};
  /// The numbers that tests hold, which may be fewer than an input may hold.
  Range numbers = rules.numbers;
  /// For the inputs that follow no recipe.
  Fill fill = any_number;

  // Only a problem with rules of its own sets the rest.
  std::string (*answer)(const Rules&, const Case&) = answer_by_table;
  /// Whether some statements exclude a case that is within the limits.
  bool (*rules_out)(const Case&) = nullptr;
  Tests (*tests)(const Exam&, std::uint32_t seed, bool with_ruled_out) = tests_by_recipe;
  std::vector<Input> (*probes)(const Exam&) = distinct_probes;
  Input (*strain)(const Exam&) = plain_strain;
  /// The inputs that every program is run on, beside the ten tests.
  std::vector<Input> (*extras)(const Exam&) = plain_extras;
  /// The greatest of an input's numbers that the limit on a board's sides applies to.
  int (*size)(const Rules&, const Input&) = longest_side;
  Rank (*rank)(const Rules&, const Input&) = rank_by_side;
  /// Whether an input is run after all the others, whatever its rank.
  bool (*runs_last)(const Exam&, const Input&) = nullptr;
  /// Whether a failure on an input is hard to follow, so that a larger one is shown instead.
  bool (*is_obscure)(const Input&) = nullptr;
  /// The cases a step smaller, where cutting off rows and lowering numbers will not do.
  std::vector<Case> (*smaller_cases)(const Rules&, const Case&) = nullptr;
};

Input sample_of(const Exam& exam);

/// The lines that a right program prints.
std::vector<std::string> answers_to(const Exam& exam, const Input& input);

bool is_ruled_out(const Exam& exam, const Input& input);

/// Up to 60 different small inputs, smallest first, none ruled out. Plain recursion ends on each.
std::vector<Input> trials(const Exam& exam);

}  // namespace guohezu::problems
