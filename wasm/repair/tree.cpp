#include "repair/tree.hpp"

#include <charconv>

#include <ranges>
#include <set>

namespace guohezu::repair {
namespace {

std::size_t place(int offset) { return static_cast<std::size_t>(offset); }

bool is_in_word(char c) {
  return c == '_' || (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

/// A macro may spell several nodes at once, and then none of them has a text of its own.
bool shares_its_macro(const Node& node) {
  if (!node.is_from_macro || node.parent == nullptr) return false;
  return node.span == node.parent->span ||
         std::ranges::any_of(node.parent->children, [&](const Node* sibling) {
           return sibling != &node && sibling->span.overlaps(node.span);
         });
}

}  // namespace

std::vector<std::string> tokens_of(std::string_view code) {
  std::vector<std::string> tokens;
  for (std::size_t at = 0; at < code.size(); ++at) {
    const bool is_in_string = !tokens.empty() && std::ranges::count(tokens.back(), '"') == 1;
    if (is_in_string || (at > 0 && is_in_word(code[at - 1]) && is_in_word(code[at]))) {
      tokens.back() += code[at];
    } else if (!std::string_view(" \t\n").contains(code[at])) {
      tokens.emplace_back(1, code[at]);
    }
  }
  return tokens;
}

int leading_number(std::string_view text) {
  int number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

bool is_name(std::string_view token) { return is_in_word(token[0]) && token[0] > '9'; }

std::string Node::text() const { return is("number") && !is_written ? word : tree->text(span); }

bool Node::is_statement() const {
  if (parent == nullptr) return false;
  if (parent->is("if")) return this != parent->children[0];
  if (parent->is("do")) return this == parent->children[0];
  return parent->is("block") || (parent->is_loop() && this == &parent->last());
}

Span Node::extent() const {
  if (is("if") || is("for") || is("while"))
    return {span.begin, std::max(last().extent().end, span.end)};
  if (is("block") || is("empty") || is("declaration")) return span;
  const int next = tree->skip_blanks(span.end);
  return {span.begin, tree->text({next, next + 1}) == ";" ? next + 1 : span.end};
}

const Node* Node::statement() const {
  return enclosing([](const Node& node) { return node.is_statement(); });
}

const Node* Node::function() const {
  return enclosing([](const Node& node) { return node.is("function"); });
}

const Node* Node::loop() const {
  return enclosing([&](const Node& node) { return node.is_loop() && &node != this; });
}

Tree::Tree(std::string source, const std::vector<Listed>& listed) : source_(std::move(source)) {
  nodes_.reserve(listed.size());
  for (const Listed& each : listed) nodes_.push_back({each, this});
  int spacing = 0;
  for (Node& node : nodes_) {
    if (node.declaration_place >= 0) node.declaration = &nodes_[place(node.declaration_place)];
    if (node.parent_place < 0) continue;
    node.parent = &nodes_[place(node.parent_place)];
    nodes_[place(node.parent_place)].children.push_back(&node);
  }
  for (Node& node : nodes_ | std::views::reverse) {
    const Node& last = node.children.empty() ? node : node.last().subtree.back();
    node.subtree = {&node, &last + 1};
    if (node.is("binary")) spacing += skip_blanks(node[0].span.end) > node[0].span.end ? 1 : -1;
  }
  is_spaced_ = spacing > 0;
  find_written();
}

void Tree::find_written() {
  // An argument of a macro may be read in one place and declared or assigned to in another.
  std::set<Span> assigned;
  for (const Node& node : nodes_) {
    if (node.is("variable")) assigned.insert(node.name_span);
    if (node.is("name") && !node.is_read) assigned.insert(node.span);
  }
  for (Node& node : nodes_) {
    const bool is_both = node.is("name") && node.is_read && assigned.contains(node.span);
    node.is_written = !node.is("absent") && !is_both && !shares_its_macro(node);
  }
}

std::string Tree::text(Span span) const {
  return source_.substr(std::min(place(span.begin), source_.size()),
                        place(std::max(span.end - span.begin, 0)));
}

const Node* Tree::function_named(std::string_view name) const {
  const auto found = std::ranges::find_if(nodes_, [&](const Node& node) {
    return node.is("function", name) && !node.children.empty() && node.last().is("block");
  });
  return found == nodes_.end() ? nullptr : &*found;
}

int Tree::skip_blanks(int offset) const {
  std::size_t at = source_.find_first_not_of(" \t\n", place(offset));
  while (at < source_.size() &&
         (source_.compare(at, 2, "//") == 0 || source_.compare(at, 2, "/*") == 0)) {
    const std::string_view closer = source_[at + 1] == '/' ? "\n" : "*/";
    const std::size_t end = std::min(source_.find(closer, at + 2), source_.size());
    at = source_.find_first_not_of(" \t\n", end + closer.size());
  }
  return static_cast<int>(std::min(at, source_.size()));
}

std::string Tree::indent_at(int offset) const {
  const std::size_t begin = offset == 0 ? 0 : source_.rfind('\n', place(offset - 1)) + 1;
  return source_.substr(begin, source_.find_first_not_of(" \t", begin) - begin);
}

bool Tree::starts_line(int offset) const {
  const std::size_t before =
      offset == 0 ? std::string::npos : source_.find_last_not_of(" \t", place(offset - 1));
  return before == std::string::npos || source_[before] == '\n';
}

std::string Tree::filled(std::string_view pattern, std::initializer_list<std::string> parts) const {
  std::string text;
  bool is_space_due = false;
  const auto add = [&](std::string_view piece) {
    const bool is_needed =
        !text.empty() && !piece.empty() && is_in_word(text.back()) && is_in_word(piece[0]);
    if (is_space_due && (is_spaced_ || is_needed)) text += ' ';
    is_space_due = false;
    text += piece;
  };
  const std::string* part = parts.begin();
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    if (pattern.substr(at, 2) == "{}") {
      add(*part++);
      ++at;
    } else if (pattern[at] == ' ') {
      is_space_due = true;
    } else {
      add(pattern.substr(at, 1));
    }
  }
  add("");
  return text;
}

}  // namespace guohezu::repair
