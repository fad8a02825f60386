// Declarations: a type too narrow, an array too small or too large, a value never set.
#include "repair/operator.hpp"

namespace guohezu::repair {
namespace {

/// Room for the longest answer, at a digit a place.
constexpr int enough_digits = 1100;

const auto is_variable = [](const Node& node) { return node.is("variable"); };

/// The type of a variable's elements, or its own: "int" for `int[9][9]` and for a vector of
/// vectors.
std::string element_type(const Node& variable) {
  const std::string& type = variable.type;
  const std::size_t begin = type.rfind('<') + 1;
  const std::string element = type.substr(begin, type.find_first_of("[(>,*&", begin) - begin);
  return element.substr(0, element.find_last_not_of(' ') + 1);
}

/// How many decimal digits a narrow type is sure to hold. Nothing for a wide one.
std::optional<std::size_t> digits_of(const std::string& type) {
  if (is_one_of(type, {"bool", "_Bool", "char"})) return 0;
  if (type.ends_with("short") || type == "float") return 4;
  return is_one_of(type, {"int", "unsigned int"}) ? std::optional(9) : std::nullopt;
}

/// Those that one statement declares, as in `int a, b[9];`.
Nodes declared_with(const Node& variable) {
  Nodes all = variable.parent->children;
  std::erase_if(all, [&](const Node* other) { return other->span.begin != variable.span.begin; });
  return all;
}

/// Every `int` of a declaration, such as both of `vector<vector<int>> f(n, vector<int>(m))`.
std::vector<Edit> widened_words(const Tree& tree, Span span) {
  std::vector<Edit> edits;
  const std::string text = " " + tree.text(span) + " ";
  for (const std::string word : {"unsigned int", "unsigned", "int", "short", "bool", "float"}) {
    for (std::size_t at = text.find(word); at != std::string::npos; at = text.find(word, at + 1)) {
      const int begin = span.begin + static_cast<int>(at) - 1;
      const Edit edit = respell({begin, begin + static_cast<int>(word.size())}, "long long");
      const bool is_word = std::string_view(" <(").contains(text[at - 1]) &&
                           std::string_view(" >,)*&(").contains(text[at + word.size()]);
      if (is_word &&
          std::ranges::none_of(edits, [&](const Edit& other) { return other.clashes_with(edit); }))
        edits.push_back(edit);
    }
  }
  return edits;
}

/// The variables of one statement that are among `wide` get a statement of their own. The start
/// of a `for` has room for only one, so there all are widened.
std::vector<Edit> widened_declaration(const Tree& tree, const Nodes& all,
                                      const std::set<const Node*>& wide) {
  const Span type{all[0]->span.begin, all[0]->name_span.begin};
  const auto is_wide = [&](const Node* each) { return wide.contains(each); };
  if (tree.text(type).find_first_of("<*&") != std::string::npos)
    return widened_words(tree, {type.begin, all.back()->span.end});
  const bool starts_loop = all[0]->parent->is("declaration") && all[0]->parent->parent->is("for");
  if (starts_loop || std::ranges::all_of(all, is_wide))
    return {
        respell(type, tree.text(type).starts_with("static") ? "static long long " : "long long ")};
  // In their old order, since one may be initialised from another.
  std::vector<Edit> edits;
  if (is_wide(all[0])) edits.push_back(respell(type, "long long "));
  for (std::size_t i = 1; i < all.size(); ++i) {
    if (is_wide(all[i]) != is_wide(all[i - 1]))
      edits.push_back(respell({all[i - 1]->span.end, all[i]->name_span.begin},
                              "; " + (is_wide(all[i]) ? "long long " : tree.text(type))));
  }
  return edits;
}

/// The variables and functions that a sum passes through on its way to the output.
std::set<const Node*> carriers_of_count(const Program& p) {
  std::set<const Node*> printed;
  for (const Node* print : p.prints) {
    for (const Node* item : printed_by(*print)) printed.merge(p.sources_of(*item));
  }
  std::set<const Node*> carriers;
  for (const auto& [holder, value] : p.flows) {
    const std::set<const Node*> sources = p.sources_of(*value);
    const bool is_fed = std::ranges::any_of(
        sources, [&](const Node* source) { return p.is_table(source) || source == holder; });
    if (printed.contains(holder) && is_fed && !p.is_input(holder)) carriers.insert(holder);
  }
  // An array that is passed to a function must keep the type of its parameter.
  for (const auto& [holder, value] : p.flows) {
    if (carriers.contains(holder) && !is_number(*holder) && value->is("name"))
      carriers.insert(value->declaration);
  }
  std::erase_if(carriers, [](const Node* each) {
    return each == nullptr || !digits_of(element_type(*each));
  });
  return carriers;
}

/// What must change with the types: a format, and the 0 of `max(0, f[n][m])`.
std::vector<Edit> widened_uses(const Program& p, const std::set<const Node*>& wide) {
  const auto is_wide = [&](const Node* value) {
    return std::ranges::any_of(p.sources_of(*value),
                               [&](const Node* source) { return wide.contains(source); });
  };
  std::vector<Edit> edits;
  for (const Node& call : p.tree.root().subtree) {
    if (!call.is("call") || call.children.size() != 2 ||
        !std::ranges::any_of(call.children, is_wide))
      continue;
    const std::size_t percent =
        call.word == "printf" ? call[0].text().find('%') : std::string::npos;
    const int after = call[0].span.begin + static_cast<int>(percent) + 1;
    if (percent != std::string::npos && is_one_of(p.tree.text({after, after + 1}), {"d", "u"}))
      edits.push_back(respell({after, after + 1}, "lld"));
    for (const Node* argument : is_one_of(call.word, {"max", "min"}) ? call.children : Nodes{}) {
      if (constant(*argument) && argument->type == "int")
        edits.push_back(respell(argument->span, argument->text() + "LL"));
    }
  }
  return edits;
}

Proposals narrow_variable(const Program& p, const Node& node) {
  if (!node.is("program")) return {};
  const std::set<const Node*> wide = carriers_of_count(p);
  Proposal proposal;
  std::size_t digits = 9;
  std::set<int> done;
  for (const Node& each : node.subtree) {
    const bool is_prototype =
        each.is("function") && wide.contains(p.tree.function_named(each.word));
    if (!wide.contains(&each) && !is_prototype) continue;
    digits = std::min(digits, digits_of(element_type(each)).value_or(digits));
    if (proposal.subject.empty()) proposal.subject = each.word;
    if (!done.insert(each.span.begin).second) continue;
    const Nodes all = each.is("variable") ? declared_with(each) : Nodes{&each};
    std::ranges::copy(widened_declaration(p.tree, all, is_prototype ? std::set{&each} : wide),
                      std::back_inserter(proposal.edits));
  }
  std::ranges::copy(widened_uses(p, wide), std::back_inserter(proposal.edits));
  proposal.is_called_for = [digits](const Failure& failure) {
    const std::string answer = failure.test->output.substr(0, failure.test->output.find('\n'));
    // A memo that is mended next must find the types wide enough.
    return is_one_of(failure.outcome.ending.name(), {"normal", "out-of-time"}) &&
           answer.size() > digits && answer != "0" && answer != "1";
  };
  return wide.empty() ? Proposals{} : Proposals{proposal};
}

std::vector<int> lengths_of(const Node& array) {
  std::vector<int> lengths;
  for (std::size_t at = array.type.find('['); at != std::string::npos;
       at = array.type.find('[', at + 1))
    lengths.push_back(leading_number(array.type.substr(at + 1)));
  return lengths;
}

/// Where `const int N = 20` or `#define N 20` has its number, if `length` is just that name.
std::optional<Span> definition_of(const Tree& tree, const std::string& length) {
  for (const Node* variable : tree.root().all(is_variable)) {
    if (variable->word == length && !variable->children.empty()) return (*variable)[0].span;
  }
  const std::size_t macro = tree.source().find("define " + length + " ");
  if (macro == std::string::npos) return std::nullopt;
  const int begin = tree.skip_blanks(static_cast<int>(macro + length.size() + std::size("define")));
  const std::size_t end =
      tree.source().find_first_not_of("0123456789", static_cast<std::size_t>(begin));
  return tree.source()[end] == '\n' || tree.source()[end] == ' '
             ? std::optional(Span{begin, static_cast<int>(end)})
             : std::nullopt;
}

/// A large local array is more than the stack of Dev-C++ holds, and so moves above its function.
std::vector<Edit> resized(const Tree& tree, const Node& array, const std::vector<int>& wanted) {
  const std::vector<Span> spans = length_spans(array);
  const std::vector<int> lengths = lengths_of(array);
  std::vector<Edit> edits;
  double elements = 1;
  std::string declarator = array.word;
  for (std::size_t i = 0; i < spans.size(); ++i) {
    elements *= wanted[i];
    declarator += "[" + std::to_string(wanted[i]) + "]";
    const Edit edit = respell(definition_of(tree, tree.text(spans[i])).value_or(spans[i]),
                              std::to_string(wanted[i]));
    if (wanted[i] != lengths[i] && (edits.empty() || edits.back().written != edit.written))
      edits.push_back(edit);
  }
  constexpr double most_local_elements = 1e5;
  if (array.function() == nullptr || elements <= most_local_elements) return edits;
  const Nodes all = declared_with(array);
  const auto place = std::ranges::find(all, &array);
  const Span dropped = all.size() == 1 ? array.parent->span
                       : place == all.begin()
                           ? Span{array.name_span.begin, place[1]->name_span.begin}
                           : Span{place[-1]->span.end, array.span.end};
  const std::string type = tree.text({array.span.begin, all[0]->name_span.begin});
  return {respell(dropped, ""), declare_above(array, type + declarator + ";")};
}

bool strays_past(const Failure& failure, const Node& array) {
  const auto& stray = failure.outcome.stray;
  return stray && stray->index > 0 &&
         (failure.stray_text.starts_with(array.word + "[") ||
          (!failure.stray_text.contains('[') &&
           std::ranges::count(lengths_of(array), stray->length) > 0));
}

Proposals small_array(const Program& p, const Node& node) {
  const std::vector<int> lengths = node.is("variable") ? lengths_of(node) : std::vector<int>{};
  if (lengths.empty() || lengths.size() != length_spans(node).size()) return {};
  const auto is_called_for = [&node](const Failure& failure) { return strays_past(failure, node); };
  const int side = p.rules.sides.high;
  Proposals all;
  if (std::ranges::count(lengths, 0) > 0) {
    // Its lengths come from the input.
    for (const int more : {1, 5}) {
      Proposal& proposal = all.emplace_back(Proposal{{}, node.word, rare, false, is_called_for});
      for (const Span span : length_spans(node))
        proposal.edits.push_back(respell(span, p.code("{} + {}", p.tree.text(span), more)));
    }
    return all;
  }
  // A list of jumps is too short for no board.
  if (node.has([](const Node& each) { return each.is("list") && each.children.size() > 3; }))
    return {};
  // One that could hold the board may be overrun by a mistyped guard, which is looked for first.
  const int cost = lengths.back() <= side ? 0 : rare;
  const auto offer = [&](const std::vector<int>& wanted) {
    all.push_back({resized(p.tree, node, wanted), node.word, cost, false, is_called_for});
  };
  if (p.rules.shape != "row") {
    std::vector<int> wanted = lengths;
    for (int& length : wanted)
      length = length <= 3 && lengths.size() > 1 ? length : std::max(length + 5, side + 10) / 5 * 5;
    offer(wanted);
    return all;
  }
  // A dimension holds either the steps or the digits of the longest answer.
  for (std::size_t i = 0; i < lengths.size(); ++i) {
    for (const int length : {enough_digits, side + 10}) {
      std::vector<int> wanted = lengths;
      wanted[i] = length;
      if (length > lengths[i]) offer(wanted);
    }
  }
  return all;
}

/// A big integer has too few places. Each number that is about their count grows by as much.
Proposals few_digits(const Program& p, const Node& node) {
  const int places = node.is("number") ? constant(node).value_or(0) : 0;
  if (p.rules.shape != "row" || places < 20 || places >= enough_digits) return {};
  std::set<Span> spans;
  for (const Node& each : p.tree.root().subtree) {
    if (each.is("number") && each.is_written) spans.insert(each.span);
    for (const Span length : each.is("variable") ? length_spans(each) : std::vector<Span>{})
      spans.insert(length);
  }
  Proposal proposal{.edits = {}, .subject = std::to_string(places), .is_divisible = true};
  for (const Span use : spans) {
    const Span span = definition_of(p.tree, p.tree.text(use)).value_or(use);
    const int value = leading_number(p.tree.text(span));
    const bool is_number_alone = p.tree.text(span) == std::to_string(value);
    if (is_number_alone && std::abs(value - places) <= 10)
      proposal.edits.push_back(respell(span, std::to_string(value + enough_digits - places)));
  }
  // It prints the end of the answer: as many digits as its places hold, at up to nine each.
  proposal.is_called_for = [places](const Failure& failure) {
    const std::string printed = judge::trimmed(failure.outcome.printed);
    const auto digits = static_cast<int>(printed.size());
    const int each = (digits + places / 2) / places;
    return printed != failure.test->output && failure.test->output.ends_with(printed) &&
           each >= 1 && each <= 9 && std::abs(digits / each - places) <= 3;
  };
  return {proposal};
}

Proposals huge_array(const Program& p, const Node& node) {
  if (!node.is("program")) return {};
  const int enough = p.rules.sides.high + 10;
  Proposal proposal{.edits = {}, .is_divisible = true, .is_called_for = [](const Failure& failure) {
                      return failure.outcome.ending == "out-of-memory";
                    }};
  for (const Node* array : node.all(is_variable)) {
    std::vector<int> lengths = lengths_of(*array);
    double elements = 1;
    for (int& length : lengths) elements *= std::exchange(length, std::min(length, enough));
    if (p.rules.shape == "row" && lengths.size() == 2)
      lengths[1] = std::min(lengths[1], enough_digits);
    if (elements < 1e6 || lengths.size() != length_spans(*array).size()) continue;
    if (proposal.subject.empty()) proposal.subject = array->word;
    std::ranges::copy(resized(p.tree, *array, lengths), std::back_inserter(proposal.edits));
  }
  return {proposal};
}

Proposals by_value(const Program&, const Node& node) {
  if (!node.is("function") || !is_recursive(node)) return {};
  Proposal proposal{.edits = {}, .is_called_for = [](const Failure& failure) {
                      return failure.outcome.ending != "normal";
                    }};
  for (const Node* parameter : node.children) {
    if (!parameter->is("parameter") || !parameter->type.contains("vector") ||
        parameter->type.ends_with('&'))
      continue;
    proposal.edits.push_back(respell(parameter->name_span, "&" + parameter->word));
    if (proposal.subject.empty()) proposal.subject = parameter->word;
  }
  return {proposal};
}

/// `for (auto row : a)` and `void mark(vector<int> row)` work on a copy.
Proposals changed_copy(const Program&, const Node& node) {
  if (!node.is("parameter") || node.type.find_first_of("&*") != std::string::npos) return {};
  const Node& owner = *node.parent;
  if (owner.is("function") && (is_recursive(owner) || !node.type.contains("vector"))) return {};
  const auto is_own = [&](const Node* target) { return holder_of(*target) == &node; };
  const auto may_change_it = [&](const Node& part) {
    return (is_assignment(part) && is_own(part.children[0])) ||
           std::ranges::any_of(read_by(part), is_own) || (part.is("range-for") && !is_number(node));
  };
  if (!owner.last().has(may_change_it)) return {};
  return {
      {.edits = {respell(node.name_span, "&" + node.word)},
       .subject = node.word,
       .is_called_for = [](const Failure& failure) { return failure.outcome.ending == "normal"; }}};
}

bool is_plain_array(const Node& variable) {
  return variable.type.ends_with(']') && !variable.type.contains("std::");
}

Proposals uninitialised(const Program& p, const Node& node) {
  if (!node.is("variable") || !node.children.empty() || !node.parent->is_statement() ||
      p.is_input(&node))
    return {};
  if (!is_number(node) && !is_plain_array(node)) return {};
  const Node& statement = *node.parent;
  if (&statement == &statement.parent->last()) return {};
  const Node& next = **(std::ranges::find(statement.parent->children, &statement) + 1);
  if (std::ranges::count(lengths_of(node), 0) > 0)
    return {{fill_before(next, node, "0"), node.word}};
  Proposals all;
  for (const std::string& value :
       is_number(node) ? std::set<std::string>{"0", p.no_path()} : std::set<std::string>{"{0}"}) {
    Edit edit = respell({node.span.end, node.span.end}, p.code(" = {}", value));
    edit.switched = is_number(node)
                        ? insert_after(statement, node.word + "=" + value + ";").switched
                        : fill_before(next, node, "0")[0].switched;
    all.push_back({{edit}, node.word});
  }
  return all;
}

/// An array is to start full of something other than 0: a sign that it is tested for, or infinity.
Proposals unfilled(const Program& p, const Node& node) {
  const Node* main = p.tree.function_named("main");
  if (!node.is("variable") || !is_plain_array(node) || main == nullptr || !node.children.empty())
    return {};
  const auto fills = [&](const Node& each) {
    return each.is("call", "memset") && holder_of(each[0]) == &node;
  };
  if (p.tree.root().has(fills)) return {};
  std::set<std::string> bytes;
  if (p.rules.transition.combine == "min" && p.is_table(&node)) bytes.insert("0x3f");
  if (element_type(node) == "bool") bytes.insert("true");
  for (const Node* test :
       element_type(node) == "char" ? p.tree.root().all(is_comparison) : Nodes{}) {
    if (holder_of((*test)[0]) == &node && constant((*test)[1])) bytes.insert((*test)[1].text());
  }
  const Nodes& body = main->last().children;
  const auto first = std::ranges::find_if(body, [&](const Node* each) {
    return each > &node && (each->is_loop() || mentions(*each, &node));
  });
  Proposals all;
  for (const std::string& byte : first == body.end() ? std::set<std::string>{} : bytes)
    all.push_back({fill_before(**first, node, byte), node.word});
  return all;
}

/// In the loop or the function that does one case, what is declared outside it starts afresh.
Proposals uncleared(const Program& p, const Node& node) {
  const auto reads = [](const Node& each) { return !read_by(each).empty(); };
  const bool does_case =
      node.is("function") ? node.word != "main" : node.is_loop() && node.loop() == nullptr;
  if (p.rules.most_cases == 1 || !does_case || !node.has(reads)) return {};
  const Node& first = *statements(node.last())[0];
  Proposals all;
  for (const Node* variable : p.visible_at(node)) {
    if (!mentions(node.last(), variable) || p.is_input(variable)) continue;
    if (is_plain_array(*variable))
      all.push_back({fill_before(first, *variable, "0"), variable->word});
    if (is_number(*variable))
      all.push_back({{insert_before(first, p.code("{} = 0;", variable->word))}, variable->word});
  }
  return all;
}

}  // namespace

Family storage() {
  return {{"narrow-variable", common, narrow_variable, Symptom::overflow},
          {"small-array", common, small_array, Symptom::stray},
          {"few-digits", common, few_digits},
          {"huge-array", common, huge_array, Symptom::crash},
          {"by-value", common, by_value, Symptom::slowness},
          {"changed-copy", common, changed_copy},
          {"uninitialised", certain, uninitialised},
          {"unfilled", likely, unfilled},
          {"uncleared", common, uncleared}};
}

}  // namespace guohezu::repair
