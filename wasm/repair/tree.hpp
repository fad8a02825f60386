// A program's syntax tree, as clang parsed it, with the text that each node was written as.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "ids/id.hpp"

namespace guohezu::repair {

/// Bytes of the source, from `begin` up to `end`.
struct Span {
  int begin = 0;
  int end = 0;

  auto operator<=>(const Span&) const = default;
  bool contains(Span other) const { return begin <= other.begin && other.end <= end; }
  bool overlaps(Span other) const { return begin < other.end && other.begin < end; }
};

/// What the compiler adds, such as a conversion, has no node. An operator of the library, such as a
/// vector's [] or a stream's <<, has the same node as a built-in one.
inline constexpr auto node_names =
    names("other", "program",
          "function",     // Its parameters, and its body. `type` is that of its result.
          "parameter",    //
          "variable",     // Its initialiser, if it has one.
          "declaration",  // Its variables.
          "block", "empty", "break", "continue", "return",
          "if",         // The condition, and one or two branches.
          "for",        // The start, the condition, the step and the body.
          "absent",     // A part that a `for` leaves out.
          "range-for",  // Its variable, as a parameter, and its body.
          "while", "do", "binary", "unary", "conditional", "subscript", "parentheses", "cast",
          "call",    // Its arguments.
          "method",  // The object, and then the arguments.
          "name", "member",
          "number",  // A character and a truth value are numbers too.
          "text", "list", "construct");
using NodeKind = Id<node_names>;

/// A node as web/toolchain/syntax-tree.ts lists it. A parent comes before its children.
struct Listed {
  NodeKind kind{};
  Span span{};
  /// Its operator, its name, or its value in decimal.
  std::string word{};
  /// Where a declaration has its name.
  Span name_span{};
  /// Without typedefs and without const.
  std::string type{};
  /// Places in the list, or -1.
  int parent_place = -1;
  int declaration_place = -1;
  /// Whether an expression is only read, and not assigned to or pointed at.
  bool is_read = false;
  /// Whether it begins or ends inside a macro. Its span then has the whole use of that macro.
  bool is_from_macro = false;
};

class Tree;

struct Node : Listed {
  const Tree* tree = nullptr;
  const Node* parent = nullptr;
  /// Of the variable that a name or a member stands for, if the program declares it.
  const Node* declaration = nullptr;
  std::vector<const Node*> children{};
  /// It and all that is in it, in the order of the text.
  std::span<const Node> subtree{};
  /// Whether its span holds its own text and nothing else, so that it can be edited.
  bool is_written = true;

  bool is(NodeKind wanted) const { return kind == wanted; }
  bool is(NodeKind wanted, std::string_view spelling) const {
    return is(wanted) && word == spelling;
  }
  const Node& operator[](std::size_t child) const { return *children[child]; }
  const Node& last() const { return *children.back(); }
  std::string text() const;

  bool is_loop() const { return is("for") || is("while") || is("do"); }
  /// Whether it stands by itself in a block, or as a body. An expression may.
  bool is_statement() const;
  /// The span of a statement with its semicolon.
  Span extent() const;

  /// The nearest node that `fits`, of this one and those that it is in.
  const Node* enclosing(const auto& fits) const {
    const Node* node = this;
    while (node != nullptr && !fits(*node)) node = node->parent;
    return node;
  }
  const Node* statement() const;
  const Node* function() const;
  /// The innermost loop that it is in.
  const Node* loop() const;

  /// Those of its subtree that fit.
  std::vector<const Node*> all(const auto& fits) const {
    std::vector<const Node*> found;
    for (const Node& node : subtree) {
      if (fits(node)) found.push_back(&node);
    }
    return found;
  }
  bool has(const auto& fits) const { return std::ranges::any_of(subtree, fits); }
};

/// Names and numbers whole, and every other character but a blank by itself.
std::vector<std::string> tokens_of(std::string_view code);
bool is_name(std::string_view token);
/// 0 if the text starts with no digit.
int leading_number(std::string_view text);

class Tree {
 public:
  Tree(std::string source, const std::vector<Listed>& listed);
  // Its nodes point at it.
  Tree(const Tree&) = delete;
  Tree& operator=(const Tree&) = delete;

  const Node& root() const { return nodes_.front(); }
  const std::string& source() const { return source_; }
  std::string text(Span span) const;
  /// The definition of one of the program's own functions.
  const Node* function_named(std::string_view name) const;

  /// Where the next token begins, past blanks and comments.
  int skip_blanks(int offset) const;
  /// The blanks that the line of `offset` begins with.
  std::string indent_at(int offset) const;
  bool starts_line(int offset) const;

  /// New code in the learner's spacing: each {} of `pattern` is filled with the next of `parts`.
  template <class... Part>
  std::string code(std::string_view pattern, const Part&... parts) const {
    return filled(pattern, {spelt(parts)...});
  }

 private:
  static std::string spelt(const Node& node) { return node.text(); }
  static std::string spelt(std::string_view text) { return std::string(text); }
  static std::string spelt(int number) { return std::to_string(number); }
  std::string filled(std::string_view pattern, std::initializer_list<std::string> parts) const;
  void find_written();

  std::string source_;
  std::vector<Node> nodes_;
  /// Whether the learner puts spaces round operators.
  bool is_spaced_ = false;
};

}  // namespace guohezu::repair
