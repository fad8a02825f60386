// One build of a program that holds many edits, of which each run chooses some.
#pragma once

#include "repair/proof.hpp"
#include "repair/rewrite.hpp"
#include "repair/task.hpp"

namespace guohezu::repair {

/// Some of a patch's edits: all of them, unless it is divisible.
struct Choice {
  const Patch* patch = nullptr;
  Edits edits{};

  bool operator==(const Choice&) const = default;
};
using Choices = std::vector<Choice>;

/// A test of whether an edit clashes with any of these.
std::function<bool(const Edit*)> clashing_with(const Edits& others);
Edits edits_of(const Choices& choices);
int cost_of(const Choices& choices);
/// With one more. Where edits clash, those of a divisible patch give way; else there is nothing.
std::optional<Choices> with(Choices choices, Choice next);
/// Without each patch, and each edit of a divisible one, that it is still good without.
Choices pruned(Choices choices, const std::function<bool(const Choices&)>& is_good);

class Switchboard {
 public:
  /// `made` are written into the text. Offers that clash with them, or do not compile, are left
  /// out.
  static Task<Switchboard> compile(Compiler& compiler, const Tree& tree, Choices made,
                                   Choices offers);

  const Choices& made() const { return made_; }
  /// Empty if the program does not compile with switches.
  const Choices& offers() const { return offers_; }
  bool has(const Choice& choice) const;

  Failure run(const Choices& on, const judge::TestCase& test, Conditions conditions) const;

 private:
  const Build* build_ = nullptr;
  Choices made_;
  Choices offers_;
  std::map<const Edit*, int> places_;
};

}  // namespace guohezu::repair
