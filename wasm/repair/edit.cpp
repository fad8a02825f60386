#include "repair/edit.hpp"

#include "repair/shapes.hpp"

namespace guohezu::repair {
namespace {

/// Whether a node is worked out as the program runs, and not as it is compiled.
bool runs(const Node& node) {
  const Node* fixed = node.enclosing([](const Node& each) {
    const std::string text = each.is("declaration") ? each.text() : "";
    return each.is("list") || text.starts_with("const") || text.starts_with("static");
  });
  return node.is_written && node.statement() != nullptr && fixed == nullptr;
}

bool is_discarded(const Node& node) {
  if (node.parent->is("binary", ","))
    return &node == node.parent->children[0] || is_discarded(*node.parent);
  return node.is_statement() || (node.parent->is("for") && &node != node.parent->children[1]);
}

/// Whether a switch can choose between this node and another text for it.
bool can_be_switched(const Node& node) {
  if (!runs(node) || node.is("declaration") || node.is("variable")) return false;
  // && binds more tightly than ||, so a change of one regroups its neighbours.
  if (is_logical(node) && is_logical(*node.parent)) return false;
  return is_discarded(node) || (node.is_read && is_number(node));
}

Wrap switch_statement(const Node& node, const std::string& other) {
  return {node.extent(), Wrap::replacement, "{ if (" + switch_on() + ") { " + other + "\n; } else ",
          " }"};
}

Wrap switch_between(const Node& node, const std::string& other) {
  if (node.type.empty()) return switch_statement(node, other);
  const std::string cast = is_number(node) ? cast_to_type_of(node) : "(void)";
  return {
      node.span, Wrap::replacement,
      "(" + switch_on() + " ? " + cast + "(" + other + ") : " + (is_number(node) ? "(" : "(void)("),
      "))"};
}

/// Whether `a ? b : c` can stand in its place as it is.
bool has_room(const Node& node) {
  const Node& parent = *node.parent;
  if (parent.is("conditional")) return &node == &parent.last();
  return parent.is("binary") ? is_assignment(parent) : !parent.is("unary") && !parent.is("cast");
}

std::string indented(const std::string& lines, const std::string& line_break) {
  std::string text;
  for (const char c : lines) text += c == '\n' ? line_break : std::string(1, c);
  return text;
}

Edit insert(const Node& statement, const std::string& before, const std::string& after) {
  if (!statement.is_written || !statement.is_statement()) return {};
  const Tree& tree = *statement.tree;
  const Span span = statement.extent();
  const bool has_own_line = tree.starts_line(span.begin);
  const std::string gap = has_own_line ? "\n" + tree.indent_at(span.begin) : " ";
  Wrap written{span, Wrap::neighbour, before.empty() ? "" : indented(before, gap) + gap,
               after.empty() ? "" : gap + indented(after, gap)};
  if (!statement.parent->is("block")) {
    written.open = "{" + gap + written.open;
    written.close += gap + "}";
  }
  const auto switched = [](const std::string& text) {
    return text.empty() ? "" : " if (" + switch_on() + ") { " + text + "\n} ";
  };
  // A declaration must stay in its own scope.
  const bool is_braced = !statement.is("declaration");
  return {{written},
          {{span, Wrap::neighbour, (is_braced ? "{" : "") + switched(before),
            switched(after) + (is_braced ? "}" : "")}}};
}

/// The test of an edit's switch that lets `link` go on to the learner's own test while it is off.
std::string switched_test(const std::string& link, const std::string& condition) {
  return link == "&&" ? "(!" + switch_on() + " || (" + condition + "))"
                      : "(" + switch_on() + " && (" + condition + "))";
}

/// The parentheses that keep `test` and what is linked to it together, and apart from the rest.
std::array<std::string, 4> parentheses_for(const Node& test, const std::string& link) {
  const bool is_inner = test.is("conditional") || (is_logical(test) && test.word != link);
  const bool is_outer =
      !has_room(test) && !test.parent->is("binary", link) && !test.parent->is("conditional");
  return {is_outer ? "(" : "", is_inner ? "(" : "", is_inner ? ")" : "", is_outer ? ")" : ""};
}

}  // namespace

bool Edit::clashes_with(const Edit& other) const {
  const auto hides = [](const Wrap& outer, const Wrap& inner) {
    if (outer.layer != Wrap::replacement) return false;
    if (inner.layer == Wrap::replacement)
      return outer.span == inner.span || outer.span.overlaps(inner.span);
    return outer.span != inner.span && outer.span.contains(inner.span);
  };
  for (const auto form : {&Edit::written, &Edit::switched}) {
    for (const Wrap& a : (this->*form).empty() ? written : this->*form) {
      for (const Wrap& b : (other.*form).empty() ? other.written : other.*form) {
        if (hides(a, b) || hides(b, a)) return true;
      }
    }
  }
  return false;
}

std::string cast_to_type_of(const Node& value) { return "(__typeof__(" + value.text() + "))"; }

Edit replace(const Node& node, Span span, const std::string& text) {
  if (!node.is_written) return {};
  Edit edit = respell(span, text);
  const Node* host = node.enclosing([](const Node& each) {
    return each.is("declaration") || (each.parent != nullptr && can_be_switched(each));
  });
  if (host == nullptr || host->is("declaration")) return edit;
  const Tree& tree = *node.tree;
  const std::string other =
      tree.text({host->span.begin, span.begin}) + text + tree.text({span.end, host->span.end});
  edit.switched = {switch_between(*host, other)};
  return edit;
}

Edit replace_loosely(const Node& node, const std::string& text) {
  return replace(node, has_room(node) ? text : "(" + text + ")");
}

Edit add_else(const Node& test, const std::string& statement) {
  if (!test.is_written) return {};
  Edit edit = respell({test.extent().end, test.extent().end}, " else " + statement);
  edit.switched = insert_before(test, "if (!(" + test[0].text() + ")) " + statement).switched;
  return edit;
}

std::vector<Edit> move_above(const Node& statement, const Node& place) {
  return {remove(statement), insert_before(place, statement.tree->text(statement.extent()))};
}

Edit respell(Span span, const std::string& text) { return {{{span, Wrap::replacement, text}}}; }

Edit remove(const Node& statement) {
  if (!runs(statement) || !statement.is_statement()) return {};
  Edit edit = respell(statement.extent(), statement.parent->is("block") ? "" : ";");
  if (!statement.is("declaration"))
    edit.switched = {{statement.extent(), Wrap::replacement, "{ if (!" + switch_on() + ") ", " }"}};
  return edit;
}

Edit replace_statement(const Node& statement, const std::string& text) {
  if (!runs(statement) || !statement.is_statement() || statement.is("declaration")) return {};
  const std::string lines = indented(text, "\n" + statement.tree->indent_at(statement.span.begin));
  const bool is_braced =
      !statement.parent->is("block") && (text.contains('\n') || text.starts_with("if"));
  Edit edit = respell(statement.extent(), is_braced ? "{ " + lines + " }" : lines);
  edit.switched = {switch_statement(statement, text)};
  return edit;
}

Edit insert_before(const Node& statement, const std::string& text) {
  return insert(statement, text, "");
}
Edit insert_after(const Node& statement, const std::string& text) {
  return insert(statement, "", text);
}

Edit declare_above(const Node& node, const std::string& text) {
  const int begin =
      node.enclosing([](const Node& each) { return each.parent->is("program"); })->span.begin;
  const std::string before = node.tree->starts_line(begin) ? "" : "\n";
  // It does no harm while the switch is off.
  const Wrap wrap{{begin, begin}, Wrap::neighbour, before + text + "\n"};
  return {{wrap}, {wrap}};
}

Edit guard_statement(const Node& statement, const std::string& condition) {
  if (!runs(statement) || !statement.is_statement() || statement.is("declaration")) return {};
  // One that is all that an `if` does adds to that condition.
  const Node& body = statement.parent->children.size() == 1 ? *statement.parent : statement;
  const Node& owner = *body.parent;
  if (owner.is("if") && owner.children.size() == 2) return append_test(owner[0], "&&", condition);
  const bool is_branch = statement.parent->is("if") && &statement == statement.parent->children[1];
  const std::string head = statement.tree->code("if ({})", "{}") + " ";
  // Without braces, the else of the outer if would become this one's.
  return {
      {{statement.extent(), Wrap::guard, is_branch ? "{ " + head : head, is_branch ? " }" : "",
        condition}},
      {{statement.extent(), Wrap::guard, "{ if " + switched_test("&&", condition) + " ", " }"}}};
}

Edit guard_value(const Node& value, const std::string& condition, const std::string& otherwise) {
  if (!can_be_switched(value) || !is_number(value)) return {};
  const Tree& tree = *value.tree;
  const bool is_bare = has_room(value);
  return {{{value.span, Wrap::guard, tree.code(is_bare ? "{} ? " : "({} ? ", "{}"),
            tree.code(is_bare ? " : {}" : " : {})", otherwise), condition}},
          {{value.span, Wrap::guard, "(" + switched_test("&&", condition) + " ? (",
            ") : " + cast_to_type_of(value) + "(" + otherwise + "))"}}};
}

Edit prepend_test(const Node& test, const std::string& link, const std::string& condition) {
  if (!runs(test)) return {};
  const auto [outer, inner, inner_end, outer_end] = parentheses_for(test, link);
  const bool is_joinable = link == "&&";
  return {
      {{test.span, Wrap::guard,
        outer + test.tree->code("{} {} ", is_joinable ? "{}" : condition, link) + inner,
        inner_end + outer_end, is_joinable ? condition : ""}},
      {{test.span, Wrap::guard, "(" + switched_test(link, condition) + " " + link + " (", "))"}}};
}

Edit append_test(const Node& test, const std::string& link, const std::string& condition) {
  if (!runs(test)) return {};
  const auto [outer, inner, inner_end, outer_end] = parentheses_for(test, link);
  return {
      {{test.span, Wrap::guard, outer + inner,
        inner_end + test.tree->code(" {} {}", link, condition) + outer_end}},
      {{test.span, Wrap::guard, "((", ") " + link + " " + switched_test(link, condition) + ")"}}};
}

}  // namespace guohezu::repair
