// A program, with what the probes have shown of its table and its marks.
#pragma once

#include "trace/marks.hpp"

namespace guohezu::trace {

struct Subject {
  explicit Subject(Lab laboratory, bool from_skeleton = false)
      : is_from_skeleton(from_skeleton),
        lab(std::move(laboratory)),
        layouts(find_layouts(lab)),
        marks(find_marks(lab, layouts.array ? layouts.array : layouts.function, from_skeleton)) {
    if (has_only_marks()) layouts.array.reset();
  }

  /// Whether it began as the page's skeleton, which says where its arrays start counting.
  bool is_from_skeleton;
  Lab lab;
  Layouts layouts;
  std::optional<Marks> marks;

 private:
  /// Half a program may print its marks, which does not make them its table.
  bool has_only_marks() const {
    if (!marks || !layouts.array || layouts.array->variable != marks->layout.variable) return false;
    const Run run = lab.run(lab.stock->marked);
    const auto is_own = [&](const Event& e) { return e.variable == marks->layout.variable; };
    const auto is_source = [&](const Event& e) { return e.is_read() && is_own(e); };
    for (int id = 0; id < run.size(); ++id) {
      if (!run[id].is("store") || !is_own(run[id])) continue;
      const bool is_sign = run[id].value == marks->mark || run[id].value == marks->blank;
      if (!is_sign || run.origin(id, is_source) != none) return false;
    }
    return true;
  }
};

}  // namespace guohezu::trace
