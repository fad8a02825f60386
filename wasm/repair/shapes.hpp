// The shapes of code that operators look for: an element, a sum with a number, a counting loop.
#pragma once

#include <optional>

#include "repair/tree.hpp"

namespace guohezu::repair {

using Nodes = std::vector<const Node*>;

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words);

bool is_integer(const Node& node);
bool is_number(const Node& node);
/// With = or with an operator such as +=.
bool is_assignment(const Node& node);
bool is_comparison(const Node& node);
/// && or ||.
bool is_logical(const Node& node);
/// A break, a continue or a return, or a block that ends with one.
bool leaves(const Node& statement);

/// Without the parentheses round it.
const Node& bare(const Node& node);
/// Where the operator of a binary or a unary node stands.
Span operator_span(const Node& node);
/// The operands of a run of one operator, as a, b and c are of `a << b << c`.
Nodes operands(const Node& node, std::string_view word);
/// The statements of a block, or else the statement itself. There is always one.
Nodes statements(const Node& body);
/// The statements that come before this one in its block.
Nodes earlier_siblings(const Node& statement);
/// The outermost loop that a node is in, or else its statement.
const Node& nest_of(const Node& node);
/// The condition of an if, a loop or a ?:, if the node is or is part of it.
const Node* condition_of(const Node& node);

/// The value of a number that is written out, with its sign.
std::optional<int> constant(const Node& node);

/// An expression as `base + offset`. A number alone has no base.
struct Sum {
  std::string base;
  int offset = 0;

  bool operator==(const Sum&) const = default;
};
Sum sum_of(const Node& node);
/// The text of `node + amount`, with the numbers added up.
std::string plus(const Node& node, int amount);

/// `f[i][j]` or, since a function that returns counts is a table too, `f(i, j)`.
struct Element {
  const Node* node = nullptr;
  /// The variable or the function. Null if the program does not declare it.
  const Node* holder = nullptr;
  Nodes indices{};

  /// Its text with other indices. Those that are not given stay.
  std::string at(const std::vector<std::string>& others) const;
  std::string moved(int rows, int columns) const;
};
/// Nothing for a part of an element, such as `f[i]` in `f[i][j]`.
std::optional<Element> element_of(const Node& node);
std::vector<Element> elements_in(const Node& node);

/// The variable or the function whose value an expression such as `a`, `a[i]` or `a(i)` is.
const Node* holder_of(const Node& node);
bool mentions(const Node& node, const Node* holder);
/// Where an array's declaration has the length of each dimension.
std::vector<Span> length_spans(const Node& array);

/// `for (variable = first; variable < bound; step)`, with any comparison.
struct Counter {
  const Node* loop = nullptr;
  const Node* variable = nullptr;
  const Node* first = nullptr;
  const Node* test = nullptr;

  const Node& bound() const;
  bool is_rising() const { return test->word.starts_with('<'); }
  /// From `for` to the closing parenthesis.
  Span header() const;
};
std::optional<Counter> counter_of(const Node& loop);
/// The loop that counts the variable in an index such as `i - 1`.
std::optional<Counter> counter_in(const Node& index);

/// What a statement of cin or scanf reads into, in order.
Nodes read_by(const Node& node);
/// What a statement of cout, printf or puts prints, in order, with its format.
Nodes printed_by(const Node& node);

}  // namespace guohezu::repair
