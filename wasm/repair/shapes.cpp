#include "repair/shapes.hpp"

#include <charconv>

namespace guohezu::repair {
namespace {

bool is_stream(const Node& node, std::string_view name) {
  return node.is("name", name) ||
         (node.is("name") && node.type.contains(name == "cin" ? "ifstream" : "ofstream"));
}

/// Without the parentheses that a macro puts round its argument.
const Node* unwrapped(const Node& node) { return node.is_written ? &node : &bare(node); }

/// What follows the stream in `cin >> a >> b`, if `node` is the whole of that.
Nodes streamed(const Node& node, std::string_view arrows, std::string_view stream) {
  if (!node.is("binary", arrows) || node.parent->is("binary", arrows)) return {};
  const Nodes all = operands(node, arrows);
  return is_stream(*all[0], stream) ? Nodes(all.begin() + 1, all.end()) : Nodes{};
}

}  // namespace

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

bool is_integer(const Node& node) {
  std::string_view type = node.type;
  if (type.starts_with("unsigned ")) type.remove_prefix(std::size("unsigned"));
  return is_one_of(type, {"short", "int", "long", "long long"});
}

bool is_number(const Node& node) {
  return is_integer(node) || is_one_of(node.type, {"bool", "_Bool", "char", "float", "double",
                                                   "long double", "__int128", "unsigned __int128"});
}

bool is_assignment(const Node& node) {
  return node.is("binary") && node.word.ends_with('=') && !is_comparison(node);
}

bool is_comparison(const Node& node) {
  return node.is("binary") && is_one_of(node.word, {"==", "!=", "<", "<=", ">", ">="});
}

bool is_logical(const Node& node) { return node.is("binary", "&&") || node.is("binary", "||"); }

bool leaves(const Node& statement) {
  if (statement.is("block")) return !statement.children.empty() && leaves(statement.last());
  return statement.is("break") || statement.is("continue") || statement.is("return");
}

const Node& bare(const Node& node) {
  const Node* inner = &node;
  while (inner->is("parentheses")) inner = inner->children[0];
  return *inner;
}

Span operator_span(const Node& node) {
  const bool is_first = node.span.begin < node[0].span.begin;
  const int begin = is_first ? node.span.begin : node.tree->skip_blanks(node[0].span.end);
  return {begin, begin + static_cast<int>(node.word.size())};
}

Nodes operands(const Node& node, std::string_view word) {
  if (!node.is("binary", word)) return {&node};
  Nodes all = operands(node[0], word);
  all.push_back(&node[1]);
  return all;
}

Nodes statements(const Node& body) {
  return body.is("block") && !body.children.empty() ? body.children : Nodes{&body};
}

Nodes earlier_siblings(const Node& statement) {
  if (!statement.parent->is("block")) return {};
  const Nodes& all = statement.parent->children;
  return {all.begin(), std::ranges::find(all, &statement)};
}

const Node& nest_of(const Node& node) {
  const Node* nest = node.statement() == nullptr ? &node : node.statement();
  for (const Node* loop = node.loop(); loop != nullptr; loop = loop->loop())
    nest = loop->statement();
  return *nest;
}

const Node* condition_of(const Node& node) {
  return node.enclosing([](const Node& each) {
    const Node* parent = each.parent;
    if (parent == nullptr) return false;
    if (parent->is("for") || parent->is("do")) return &each == parent->children[1];
    return (parent->is("if") || parent->is("while") || parent->is("conditional")) &&
           &each == parent->children[0];
  });
}

std::optional<int> constant(const Node& node) {
  if (node.is("parentheses")) return constant(node[0]);
  if (node.is("unary", "-")) return constant(node[0]).transform(std::negate());
  int value = 0;
  const char* end = node.word.data() + node.word.size();
  const auto [stop, error] = std::from_chars(node.word.data(), end, value);
  return node.is("number") && stop == end && error == std::errc() ? std::optional(value)
                                                                  : std::nullopt;
}

Sum sum_of(const Node& node) {
  if (const auto value = node.is_from_macro && node.is_written ? std::nullopt : constant(node))
    return {"", *value};
  const bool is_sum = (node.is("binary", "+") || node.is("binary", "-")) && node[0].is_written;
  const auto amount = is_sum && !node[1].is_from_macro ? constant(node[1]) : std::nullopt;
  if (!amount) return {node.text()};
  Sum sum = sum_of(node[0]);
  sum.offset += node.word == "+" ? *amount : -*amount;
  return sum;
}

std::string plus(const Node& node, int amount) {
  if (amount == 0) return node.text();
  auto [base, offset] = sum_of(node);
  offset += amount;
  if (base.empty()) return std::to_string(offset);
  if (offset == 0) return base;
  const bool is_loose = node.is("conditional") ||
                        (node.is("binary") && !std::string_view("+-*/%").contains(node.word));
  return node.tree->code(is_loose ? "({}) {} {}" : "{} {} {}", base, offset < 0 ? "-" : "+",
                         std::abs(offset));
}

std::string Element::at(const std::vector<std::string>& others) const {
  std::string text;
  int copied = node->span.begin;
  for (std::size_t i = 0; i < std::min(others.size(), indices.size()); ++i) {
    text += node->tree->text({copied, indices[i]->span.begin}) + others[i];
    copied = indices[i]->span.end;
  }
  return text + node->tree->text({copied, node->span.end});
}

std::string Element::moved(int rows, int columns) const {
  if (indices.size() == 1) return at({plus(*indices[0], columns)});
  return at({plus(*indices[0], rows), plus(*indices[1], columns)});
}

std::optional<Element> element_of(const Node& node) {
  Element element{&node, holder_of(node)};
  if (node.is("call") && element.holder != nullptr) {
    std::ranges::copy_if(node.children, std::back_inserter(element.indices),
                         [](const Node* argument) { return is_integer(*argument); });
  } else if (node.parent == nullptr || !node.parent->is("subscript") ||
             &node != node.parent->children[0]) {
    for (const Node* part = &node; part->is("subscript"); part = part->children[0])
      element.indices.insert(element.indices.begin(), part->children[1]);
  }
  const bool is_written =
      node.is_written && std::ranges::all_of(element.indices, [&](const Node* index) {
        return node.span.contains(index->span) && index->span != node.span && is_number(*index);
      });
  return is_written && !element.indices.empty() ? std::optional(element) : std::nullopt;
}

std::vector<Element> elements_in(const Node& node) {
  std::vector<Element> all;
  for (const Node& each : node.subtree) {
    if (auto element = element_of(each)) all.push_back(*std::move(element));
  }
  return all;
}

const Node* holder_of(const Node& node) {
  if (node.is("call")) return node.tree->function_named(node.word);
  if (node.is("subscript") || node.is("method") || node.is("parentheses"))
    return holder_of(node[0]);
  return node.declaration;
}

bool mentions(const Node& node, const Node* holder) {
  return holder != nullptr && node.has([&](const Node& each) { return holder_of(each) == holder; });
}

std::vector<Span> length_spans(const Node& array) {
  const Tree& tree = *array.tree;
  std::vector<Span> spans;
  for (int at = tree.skip_blanks(array.name_span.end); tree.text({at, at + 1}) == "[";) {
    const int end = static_cast<int>(tree.source().find(']', static_cast<std::size_t>(at)));
    spans.push_back({at + 1, end});
    at = tree.skip_blanks(end + 1);
  }
  return spans;
}

const Node& Counter::bound() const { return *unwrapped((*test)[1]); }

Span Counter::header() const {
  const std::string before = loop->tree->text({0, loop->last().span.begin});
  const auto step_end = static_cast<std::size_t>((*loop)[2].span.end);
  return {loop->span.begin,
          static_cast<int>(before.find(')', step_end - ((*loop)[2].is_written ? 0 : 1))) + 1};
}

std::optional<Counter> counter_of(const Node& loop) {
  if (!loop.is("for") || loop[2].is("absent")) return std::nullopt;
  const Node& start = loop[0].is("declaration") ? loop[0][0] : loop[0];
  const Node& test = *operands(loop[1], "&&")[0];
  const bool is_started = start.is("variable") ? !start.children.empty() : start.is("binary", "=");
  if (!is_started || !is_comparison(test)) return std::nullopt;
  return Counter{&loop, start.is("variable") ? &start : holder_of(start[0]),
                 unwrapped(start.last()), &test};
}

std::optional<Counter> counter_in(const Node& index) {
  for (const Node* loop = index.loop(); loop != nullptr; loop = loop->loop()) {
    auto counter = counter_of(*loop);
    if (counter && mentions(index, counter->variable)) return counter;
  }
  return std::nullopt;
}

Nodes read_by(const Node& node) {
  if (!node.is("call", "scanf")) return streamed(node, ">>", "cin");
  Nodes targets;
  for (std::size_t i = 1; i < node.children.size(); ++i)
    targets.push_back(node[i].is("unary", "&") ? &node[i][0] : &node[i]);
  return targets;
}

Nodes printed_by(const Node& node) {
  const bool is_call = node.is("call") && is_one_of(node.word, {"printf", "puts", "putchar"});
  return is_call ? node.children : streamed(node, "<<", "cout");
}

}  // namespace guohezu::repair
