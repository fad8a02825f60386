// A learner's program as operators know it: its tree, and the part that each variable plays.
#pragma once

#include <set>

#include "problems/engine/rules.hpp"
#include "repair/shapes.hpp"

namespace guohezu::repair {

/// What recorded runs show of a program. A name is empty where nothing was found.
struct Clues {
  std::string table{};
  /// The index of the board's first row, in the table and in the marks.
  int table_shift = 0;
  std::string marks{};
  int marks_shift = 0;
  int mark = 0;
  /// Whether the marks are right on every small input.
  bool are_marks_right = false;
  /// Whether it gets a board right that has nothing in the way.
  bool is_right_when_open = false;
  /// The line that wrote the first wrong cell, or 0.
  int wrong_line = 0;
  /// The judge wants `task`.in and `task`.out, or it has no files.
  std::string task{};
  bool has_no_files = false;
};

/// How the program asks whether a cell is blocked: `marks[i][j] == -1`, or `!safe(i, j)`.
struct BlockedTest {
  /// Any use of the array or the function.
  Element use;
  /// What is added to the table's indices to get its own.
  int shift = 0;
  /// The element is compared with this. If it is empty, the element is a truth value.
  std::string value{};
  /// Whether a cell is blocked when the element is equal to that, or is true.
  bool is_direct = true;

  /// The condition that `cell`, an element of the table, is blocked; or that it is free.
  std::string asked_of(const Element& cell, bool is_blocked, Cell step = {}) const;
  std::string asked_at(const std::string& row, const std::string& column, bool is_blocked) const;
};

/// A value goes into a variable, a parameter or a function's result.
struct Flow {
  const Node* holder;
  const Node* value;
};

/// An assignment that works out an element of a table from other elements of it.
struct Recurrence {
  const Node* assignment;
  Element target;
  /// The elements of the same table that it reads itself.
  std::vector<Element> sources;
};

struct Program {
  Program(const Tree& parsed, const problems::Rules& problem, Clues seen);

  const Tree& tree;
  const problems::Rules& rules;
  Clues clues;
  /// The plain variables that the input is read into, in order.
  Nodes inputs;
  /// The expressions that print.
  Nodes prints;
  /// With the parameters.
  Nodes variables;
  std::vector<Flow> flows;
  std::vector<Recurrence> recurrences;
  /// The variables that depend on the horse's row, and on its column.
  std::array<std::set<const Node*>, 2> horse;
  std::vector<BlockedTest> blocked_tests;

  template <class... Part>
  std::string code(std::string_view pattern, const Part&... parts) const {
    return tree.code(pattern, parts...);
  }

  bool has_horse() const { return rules.shape == "piece" && inputs.size() >= 4; }
  /// The place in `inputs` of the board's first side, after any count of cases.
  std::size_t first_side() const { return rules.most_cases > 1 ? 1 : 0; }
  /// What the number of rows is read into, and that of columns. Nothing if they have no name to
  /// use.
  std::optional<std::array<const Node*, 2>> sides() const;
  /// The variables and functions whose values go into that of an expression, by any way.
  std::set<const Node*> sources_of(const Node& value) const;
  bool depends_on_horse(const Node& node, std::size_t axis) const;
  bool depends_on_horse(const Node& node) const;
  /// Whether a statement or an expression puts a fixed value where the horse says.
  bool is_mark(const Node& node) const;
  bool is_table(const Node* holder) const;
  bool is_input(const Node* holder) const;
  /// Where paths are not counted: the element that the board's own numbers are read into.
  std::optional<Element> board_numbers() const;
  /// The variables that can be named at a node.
  Nodes visible_at(const Node& node) const;
  /// Whether some variables have this name, and none of them can be seen from a span.
  bool is_hidden(const std::string& name, Span span) const;
  /// The variable that is to the columns what this one is to the rows, or the other way round.
  Nodes twins_of(const Node& name) const;
  /// The value of "no path comes from there": 0, or a total that no path reaches.
  std::string no_path() const { return rules.transition.combine == "min" ? "1000000000" : "0"; }
};

bool is_recursive(const Node& function);

}  // namespace guohezu::repair
