#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "mistakes/model.hpp"

namespace guohezu {

/// A program has only one of each of these, so two mistakes in the same one do not combine.
enum class Part : std::uint8_t { other, guard, recursion, type };

struct Mistake {
  std::string_view id;
  /// In how many of 59 public solutions it was found. The kinds are model-labelled.
  int seen;
  /// Forms that it takes, such as which jump is missing. A program keeps one on all its inputs.
  int variants;
  void (*make)(Model&, std::size_t variant);
  Part part = Part::other;
};

std::span<const Mistake> catalogue();

/// A mistake in one of its forms.
struct Fault {
  std::string id;
  int variant = 0;

  bool operator==(const Fault&) const = default;
};

/// Whether the catalogue has this mistake, in this form.
bool is_known(const Fault& fault);

/// `fault` is in the catalogue.
const Mistake& mistake_of(const Fault& fault);

/// The faults of one program.
using Suspect = std::vector<Fault>;

/// The program with these faults. They are in the catalogue.
Model model_with(const Suspect& faults);

}  // namespace guohezu
