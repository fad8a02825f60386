#pragma once

#include <functional>

namespace guohezu {

/// Where long work says how far it has come. The default tells nobody.
class Progress {
 public:
  using Listener = std::function<void(double)>;

  Progress() = default;
  /// `listener` hears fractions from 0 to 1, and must outlive this object.
  explicit Progress(const Listener& listener) : listener_(&listener) {}

  void report(double fraction) const {
    if (listener_ != nullptr) (*listener_)(start_ + fraction * length_);
  }

  /// The progress of a job that is the stretch from `from` to `to` of this one.
  Progress part(double from, double to) const {
    Progress inner = *this;
    inner.start_ += from * length_;
    inner.length_ *= to - from;
    return inner;
  }

 private:
  const Listener* listener_ = nullptr;
  double start_ = 0;
  double length_ = 1;
};

}  // namespace guohezu
