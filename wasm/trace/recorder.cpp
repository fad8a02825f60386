#include "trace/recorder.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace guohezu::trace {
namespace {

constexpr int most_events = 700'000;
/// Calls beyond the longest path on the board.
constexpr int spare_frames = 300;

template <class Item>
Item& at(std::vector<Item>& items, int id) {
  return items[static_cast<std::size_t>(id)];
}

int find(const std::unordered_map<Value, int>& events, Value key) {
  const auto found = events.find(key);
  return found == events.end() ? none : found->second;
}

}  // namespace

Recorder::Recorder(const SiteMap& site_map, const Experiment& experiment, Run& run)
    : site_map_(site_map), experiment_(experiment), run_(run), latest_(site_map.sites.size()) {
  for (const Site& site : site_map.sites) {
    if (site.op == "fixed") at(latest_, site_map.id(&site)).value = site.detail;
  }
}

Value Recorder::note(int id, Value value) {
  if (run_.is_cut) return value;
  const Site& site = site_map_.site(id);
  if (site.op == "address") return locate(id, value);
  if (site.op == "allocate") {
    blocks_[value] = operand(site, 0).value;
    return value;
  }
  if (site.op == "length")
    return at(latest_, id).value = blocks_.contains(value) ? blocks_[value] / site.detail : 0;

  const bool is_padding = experiment_.is_padded && element_.is_outside();
  if (is_padding && site.op == "load") value = padding_[key_];
  if (is_padding && (site.op == "store" || site.op == "input")) padding_[key_] = value;
  heal();
  value = record(id, value);
  if (site.op == "leave") leave();
  return value;
}

Recorder::Latest Recorder::operand(const Site& site, std::size_t which) const {
  if (which >= site.operands.size() || site.operands[which] == none) return {};
  return latest_[static_cast<std::size_t>(site.operands[which])];
}

Value Recorder::locate(int id, Value address) {
  const Site& site = site_map_.site(id);
  const auto number = [&](std::size_t which) {
    return static_cast<int>(operand(site, which).value);
  };
  base_ = site.operands[0] == none ? address : operand(site, 0).value;
  element_.variable = site.detail > 0 ? owner(site.variable) : site.variable;
  element_.rank = site.detail;
  element_.index = {number(1), number(2)};
  element_.row_from = operand(site, 1).event;
  element_.column_from = operand(site, 2).event;
  element_.lengths = {number(3), number(4)};
  key_ = base_ << 32 | Value{element_.index.x & 0xffff} << 16 | (element_.index.y & 0xffff);
  return experiment_.is_padded && element_.is_outside() ? spare_address : address;
}

/// An array keeps its declared name, even where it is reached through a parameter.
int Recorder::owner(int variable) {
  int& known = owners_.try_emplace(base_, variable).first->second;
  if (known == variable || site_map_.variable(variable).is_alias) return known;
  if (site_map_.variable(known).is_alias) {
    for (Event& event : run_.events) {
      if (event.variable == known) event.variable = variable;
    }
  }
  known = variable;
  return known;
}

/// A healing stands in the record as a store on no line.
void Recorder::heal() {
  static const Site healer{"store"};
  const std::vector<Healing>& all = experiment_.healings;
  for (; healings_done_ < all.size() && all[healings_done_].step <= run_.size(); ++healings_done_) {
    const Healing& healing = all[healings_done_];
    healed_[{healing.variable, healing.index}] = run_.size();
    run_.events.push_back({.value = healing.value,
                           .site = &healer,
                           .variable = healing.variable,
                           .rank = 2,
                           .index = healing.index});
  }
}

Value Recorder::record(int id, Value value) {
  const Site& site = site_map_.site(id);
  Event event{value, &site, operand(site, 0).event, operand(site, 1).event};
  if (site.op == "enter") {
    enter(id, event);
  } else if (site.variable != none) {
    access(event);
  } else {
    link(event);
  }
  if (!frames_.empty()) event.frame = frames_.back().event;
  at(latest_, id) = {event.value, run_.size()};
  run_.events.push_back(event);
  run_.is_cut = run_.is_cut || run_.size() >= most_events;
  return event.value;
}

void Recorder::access(Event& event) {
  const Event step = event;
  event = element_;
  event.value = step.value;
  event.site = step.site;
  event.first = step.first;

  const auto healing = healed_.find({event.variable, event.index});
  if (!event.is("load")) {
    (event.is("store") || event.is("input") ? stores_[key_] : fills_[base_]) = run_.size();
    if (healing != healed_.end()) healed_.erase(healing);
  } else if (healing != healed_.end()) {
    event.first = healing->second;
    event.value = run_[event.first].value;
  } else {
    event.first = std::max(find(stores_, key_), find(fills_, base_));
  }
}

/// Carries values through ?: and through calls.
void Recorder::link(Event& event) {
  const Site& site = *event.site;
  if (site.op == "choose") {
    const auto taken = [&](std::size_t which) {
      return operand(site, which).value == event.value ? operand(site, which).event : none;
    };
    event.first = std::max(taken(0), taken(1));
    event.second = none;
  } else if (site.op == "narrow") {
    event.second = none;
  } else if (site.op == "call") {
    call_ = &site;
  } else if (site.op == "parameter" && call_ != nullptr) {
    event.first = operand(*call_, static_cast<std::size_t>(site.detail)).event;
  } else if (site.op == "give" && !frames_.empty()) {
    const Event& entry = frames_.back().entry;
    event.variable = entry.variable;
    event.rank = entry.rank;
    event.index = entry.index;
    given_ = event;
    given_event_ = run_.size();
  } else if (site.op == "result") {
    event.variable = given_.variable;
    event.rank = given_.rank;
    event.index = given_.index;
    event.first = given_event_;
  }
}

void Recorder::enter(int id, Event& event) {
  const Site& site = site_map_.site(id);
  event.site = &site;
  event.variable = site.variable;
  event.rank = std::min(static_cast<int>(site.operands.size()), 2);
  event.index = {static_cast<int>(operand(site, 0).value),
                 static_cast<int>(operand(site, 1).value)};
  if (event.rank == 1) event.index = {0, event.index.x};
  event.first = call_ == nullptr ? none : at(latest_, site_map_.id(call_)).event;
  event.second = none;
  call_ = nullptr;
  frames_.push_back({event, run_.size(), saved_.size()});
  saved_.insert(saved_.end(), latest_.begin() + id, latest_.begin() + site.detail);
  run_.is_too_deep =
      std::ssize(frames_) > spare_frames + run_.given->target.x + run_.given->target.y;
  run_.is_cut = run_.is_too_deep;
}

void Recorder::leave() {
  if (frames_.empty()) return;
  const Frame& frame = frames_.back();
  std::ranges::copy(saved_ | std::views::drop(frame.saved),
                    latest_.begin() + site_map_.id(frame.entry.site));
  saved_.resize(frame.saved);
  frames_.pop_back();
}

}  // namespace guohezu::trace
