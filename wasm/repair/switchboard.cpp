#include "repair/switchboard.hpp"

namespace guohezu::repair {
namespace {

/// The rest, which are the costliest, are left out of a long program.
constexpr std::size_t most_switches = 1500;
constexpr int most_compiles = 3;

/// Takes out of a choice the edits that `is_lost`. Whether enough of it is left.
bool survives(Choice& choice, const auto& is_lost) {
  const bool is_whole = std::erase_if(choice.edits, is_lost) == 0;
  return !choice.edits.empty() && (is_whole || choice.patch->is_divisible);
}

void drop(Choices& choices, const auto& is_lost) {
  Choices kept;
  for (Choice& choice : choices) {
    if (survives(choice, is_lost)) kept.push_back(std::move(choice));
  }
  choices = std::move(kept);
}

}  // namespace

std::function<bool(const Edit*)> clashing_with(const Edits& others) {
  return [others](const Edit* edit) {
    return std::ranges::any_of(others,
                               [&](const Edit* other) { return edit->clashes_with(*other); });
  };
}

Edits edits_of(const Choices& choices) {
  Edits edits;
  for (const Choice& choice : choices) std::ranges::copy(choice.edits, std::back_inserter(edits));
  return edits;
}

int cost_of(const Choices& choices) {
  int cost = 0;
  for (const Choice& choice : choices) cost += choice.patch->cost;
  return cost;
}

std::optional<Choices> with(Choices choices, Choice next) {
  for (Choice& choice : choices) {
    if (choice.patch == next.patch) return std::nullopt;
    const bool is_kept = next.patch->is_divisible ? survives(next, clashing_with(choice.edits))
                                                  : survives(choice, clashing_with(next.edits));
    if (!is_kept) return std::nullopt;
  }
  choices.push_back(std::move(next));
  return choices;
}

Choices pruned(Choices choices, const std::function<bool(const Choices&)>& is_good) {
  const auto try_without = [&](const Edits& edits) {
    Choices fewer = choices;
    drop(fewer, [&](const Edit* edit) { return std::ranges::count(edits, edit) > 0; });
    if (fewer != choices && is_good(fewer)) choices = std::move(fewer);
  };
  Choices costliest_first = choices;
  std::ranges::stable_sort(costliest_first, std::greater(),
                           [](const Choice& each) { return each.patch->cost; });
  for (const Choice& choice : costliest_first) try_without(choice.edits);
  // From the end, since an earlier guard may cover a later access.
  for (const Choice& choice : costliest_first) {
    for (auto edit = choice.edits.rbegin();
         choice.patch->is_divisible && edit != choice.edits.rend(); ++edit)
      try_without({*edit});
  }
  return choices;
}

Task<Switchboard> Switchboard::compile(Compiler& compiler, const Tree& tree, Choices made,
                                       Choices offers) {
  Switchboard board;
  board.made_ = std::move(made);
  drop(offers, clashing_with(edits_of(board.made_)));
  while (edits_of(offers).size() > most_switches) offers.resize(offers.size() * 9 / 10);
  for (int attempt = 0; attempt < most_compiles && !offers.empty(); ++attempt) {
    const Edits edits = edits_of(offers);
    Request request{switched_text(tree, edits_of(board.made_), edits), true};
    board.build_ = co_await compiler.compile(std::move(request));
    if (board.build_->run) {
      for (int place = 0; const Edit* edit : edits) board.places_[edit] = place++;
      board.offers_ = std::move(offers);
      break;
    }
    std::set<const Edit*> refused;
    for (const int line : board.build_->error_lines) {
      if (const auto place = edit_on_line(board.build_->text, line))
        refused.insert(edits.at(*place));
    }
    drop(offers, [&](const Edit* edit) { return refused.contains(edit); });
  }
  co_return board;
}

bool Switchboard::has(const Choice& choice) const {
  return std::ranges::all_of(choice.edits,
                             [&](const Edit* edit) { return places_.contains(edit); });
}

Failure Switchboard::run(const Choices& on, const judge::TestCase& test,
                         Conditions conditions) const {
  std::vector<int> switches;
  for (const Edit* edit : edits_of(on)) switches.push_back(places_.at(edit));
  conditions.switches = switches;
  return run_test(*build_, test, conditions);
}

}  // namespace guohezu::repair
