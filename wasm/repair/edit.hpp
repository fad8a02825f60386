// One edit of a program, in two forms: as the learner would write it, and behind a switch, so that
// one compile can hold hundreds of edits and each run can choose among them.
#pragma once

#include "repair/tree.hpp"

namespace guohezu::repair {

/// Text that goes round a span of the source. Of two on one span, the earlier layer is outside.
struct Wrap {
  enum Layer : std::uint8_t { neighbour, watcher, guard, replacement };

  Span span{};
  Layer layer = replacement;
  std::string open{};
  std::string close{};
  /// It fills the {} of `open`. Guards that differ only in this become one, joined by &&.
  std::string condition{};

  bool operator==(const Wrap&) const = default;
};

/// In a switched wrap, this stands for the test of the edit's switch.
inline std::string switch_on() { return "\1"; }

struct Edit {
  /// Here a replacement drops the text of its span. Empty if a macro is in the way of the edit.
  std::vector<Wrap> written{};
  /// Here the text stays, for when the switch is off. Empty if the edit needs its own compile.
  std::vector<Wrap> switched{};
  /// Whether it sets every element of an array, which is much work even on the smallest input.
  bool fills_array = false;

  /// Whether the two cannot both be made: one replaces text that the other works on.
  bool clashes_with(const Edit& other) const;
};

/// Puts `text` in place of `span`, which is a part of `node`.
Edit replace(const Node& node, Span span, const std::string& text);
inline Edit replace(const Node& node, const std::string& text) {
  return replace(node, node.span, text);
}
/// The same for an expression that may need parentheses where it goes, such as `a ? b : c`.
Edit replace_loosely(const Node& node, const std::string& text);
/// The same for text that no switch can choose, such as a type.
Edit respell(Span span, const std::string& text);

Edit remove(const Node& statement);
/// The two edits that take a statement to just above another.
std::vector<Edit> move_above(const Node& statement, const Node& place);
/// For an `if` that has no else, and whose condition can be asked twice.
Edit add_else(const Node& test, const std::string& statement);
/// `text` is whole statements, one a line. Braces are added where they are needed.
Edit replace_statement(const Node& statement, const std::string& text);
Edit insert_before(const Node& statement, const std::string& text);
Edit insert_after(const Node& statement, const std::string& text);
/// A declaration or an #include, above the outermost declaration that `node` is in.
Edit declare_above(const Node& node, const std::string& text);

/// `if (condition) statement`.
Edit guard_statement(const Node& statement, const std::string& condition);
/// `condition ? value : otherwise`.
Edit guard_value(const Node& value, const std::string& condition, const std::string& otherwise);
/// `condition && test`, or the same with ||.
Edit prepend_test(const Node& test, const std::string& link, const std::string& condition);
Edit append_test(const Node& test, const std::string& link, const std::string& condition);

/// `(type)`, for the type that an expression has.
std::string cast_to_type_of(const Node& value);

}  // namespace guohezu::repair
