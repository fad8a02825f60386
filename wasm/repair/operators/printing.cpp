// Between a right count and the screen.
#include "repair/operator.hpp"

namespace guohezu::repair {
namespace {

bool is_blank(const Node& item) {
  const std::string text = item.text();
  return item.is("name", "endl") || is_one_of(text, {"\"\\n\"", "'\\n'", "\" \"", "' '"});
}

/// The whole of what is there only to print: the statement, and the loops and tests round it.
const Node& printing_part(const Program& p, const Node& print) {
  const auto only_prints = [&](const Node& part) {
    return !part.has([&](const Node& node) {
      const bool is_frame = node.is_loop() || node.is("if") || node.is("block") || node.is("empty");
      return node.is_statement() && !is_frame && std::ranges::count(p.prints, &node) == 0;
    });
  };
  const Node* part = print.statement();
  for (const Node* outer = part->parent; outer->is_statement() && only_prints(*outer);
       outer = outer->parent) {
    if (outer->is_loop()) part = outer;
  }
  return *part;
}

/// A print without its words: only numbers, and a line end after them, are left.
std::optional<Edit> without_words(const Program& p, const Node& print) {
  const Nodes items = printed_by(print);
  if (print.is("call", "printf") && items.size() == 2) {
    const std::string format = items[0]->text();
    const std::size_t percent = format.find('%');
    const std::size_t end = format.find_first_of("duf", percent);
    if (end == std::string::npos) return std::nullopt;
    // A width puts spaces before the number.
    const std::size_t start = format[percent + 1] == '0'
                                  ? percent + 1
                                  : format.find_first_not_of("0123456789", percent + 1);
    const std::string kept = "\"%" + format.substr(start, end + 1 - start) +
                             (format.ends_with("\\n\"") ? "\\n\"" : "\"");
    return kept == format ? std::nullopt : std::optional(replace(*items[0], kept));
  }
  const auto number = std::ranges::find_if(items.rbegin(), items.rend(), [](const Node* item) {
    return is_number(*item) && item->type != "char";
  });
  if (print.is("call") || items.size() < 2) return std::nullopt;
  const auto is_text = [](const Node* item) { return item->is("text") || is_blank(*item); };
  const auto answer = number != items.rend()
                          ? number
                          : std::ranges::find_if_not(items.rbegin(), items.rend(), is_text);
  if (answer == items.rend()) return std::nullopt;
  std::string text = p.code("{} << {}", *operands(print, "<<")[0], **answer);
  if (is_blank(*items.back())) text += p.code(" << {}", *items.back());
  return items.size() == (is_blank(*items.back()) ? 2U : 1U) ? std::nullopt
                                                             : std::optional(replace(print, text));
}

/// All goes but the numbers of one print, or of that and of others that print a plain number.
Proposals extra_output(const Program& p, const Node& node) {
  if (std::ranges::count(p.prints, &node) == 0 || node.statement() == nullptr) return {};
  const Node& kept = printing_part(p, node);
  Proposals all{{{remove(kept)}, "", 1}};
  for (const bool keeps_numbers : {true, false}) {
    Proposal proposal{.edits = {}, .is_divisible = true};
    for (const Node* print : p.prints) {
      if (print->statement() == nullptr) continue;
      const Node& part = printing_part(p, *print);
      const bool has_number = std::ranges::any_of(printed_by(*print), [](const Node* item) {
        return !item->is("text") && !is_blank(*item);
      });
      if (&part != &kept && (!keeps_numbers || !has_number || part.is_loop())) {
        proposal.edits.push_back(remove(part));
      } else if (const auto edit = without_words(p, *print)) {
        proposal.edits.push_back(*edit);
      }
    }
    all.push_back(proposal);
  }
  return all;
}

std::string print_of(const Program& p, const std::string& value, bool is_wide) {
  const bool has_cout = p.tree.root().has(
      [](const Node& node) { return node.is("name", "cout") || node.is("name", "cin"); });
  if (!has_cout) return p.code("printf({}, {});", is_wide ? "\"%lld\\n\"" : "\"%d\\n\"", value);
  const std::string scope = p.tree.source().contains("using namespace std") ? "" : "std::";
  return p.code("{}cout << {} << {}endl;", scope, value, scope);
}

/// The elements that may hold the answer: at the board's far corner, or at its first cell.
std::vector<std::string> answer_cells(const Program& p, const Element& table) {
  const auto sides = p.sides();
  if (!sides || table.indices.size() > 2) return {};
  const auto [rows, columns] = *sides;
  const auto at = [&](const std::string& row, const std::string& column) {
    return table.indices.size() == 1 ? table.at({column}) : table.at({row, column});
  };
  std::vector<std::string> cells;
  for (const int shift : {0, 1, -1, 2})
    cells.push_back(at(plus(*rows, shift), plus(*columns, shift)));
  for (const char* index : {"0", "1"}) cells.push_back(at(index, index));
  return cells;
}

/// Before the program leaves early, or where it prints no digit of a 0.
Proposals no_output(const Program& p, const Node& node) {
  if (node.is("return") && node.function()->word == "main" && !node.parent->parent->is("function"))
    return {{{insert_before(node, print_of(p, "0", false))}}};
  const std::optional<Counter> counter = counter_of(node);
  if (!counter || counter->is_rising() ||
      !node.has([](const Node& each) { return !printed_by(each).empty(); }))
    return {};
  const std::string test = p.code("if ({} {} {})", *counter->first,
                                  counter->test->word == ">" ? "==" : "<", counter->bound());
  return {{{insert_before(node, test + " " + print_of(p, "0", false))}}};
}

/// The table is printed whole, or another of its elements is, in place of the answer.
Proposals wrong_output(const Program& p, const Node& node) {
  const std::optional<Element> printed = element_of(node);
  const Node* print =
      node.enclosing([&](const Node& each) { return std::ranges::count(p.prints, &each) > 0; });
  if (!printed || print == nullptr || !node.is("subscript") || !is_number(node) ||
      !p.is_table(printed->holder))
    return {};
  const Node& part = printing_part(p, *print);
  Proposals all;
  for (const std::string& cell : answer_cells(p, *printed)) {
    if (!part.is_loop()) all.push_back({{replace(node, cell)}, node.text()});
    if (part.is_loop())
      all.push_back({{replace_statement(part, print_of(p, cell, node.type.contains("long")))},
                     printed->holder->word});
  }
  return all;
}

/// Of two rolling rows, the answer is taken from a fixed one.
Proposals fixed_rolling_row(const Program& p, const Node& node) {
  const std::optional<Element> used = element_of(node);
  const auto sides = p.sides();
  if (!sides || !used || used->indices.size() != 2 || !node.is_read || !constant(*used->indices[0]))
    return {};
  for (const Recurrence& each : p.recurrences) {
    const Node& row = *each.target.indices[0];
    if (each.target.holder == used->holder && (row.is("binary", "&") || row.is("binary", "%")))
      return {{{replace(*used->indices[0], p.code("{} {} {}", *sides->front(), row.word, row[1]))},
               node.text()}};
  }
  return {};
}

/// To leave out the zeros in front of a big integer, every zero is left out.
Proposals zeros_skipped(const Program& p, const Node& node) {
  if (p.rules.shape != "row" || !node.is("if") || node.loop() == nullptr ||
      printed_by(*statements(node[1])[0]).empty() || elements_in(node[0]).empty())
    return {};
  return {
      {{replace(node[0], "started"), insert_before(node, p.code("if ({}) started = 1;", node[0])),
        declare_above(node, p.code("int started = 0;"))},
       node[0].text()}};
}

/// One cell of the triangle's last row is printed, and not the best of them.
Proposals one_of_last_row(const Program& p, const Node& node) {
  const std::optional<Element> printed = element_of(node);
  const Node* statement = node.statement();
  if (p.rules.shape != "triangle" || !printed || printed->indices.size() != 2 ||
      !p.is_table(printed->holder) || std::ranges::count(p.prints, statement) == 0)
    return {};
  const std::string row = printed->indices[0]->text();
  const std::string each = printed->at({row, "k"});
  Proposals all;
  for (const int first : {1, 0}) {
    const std::string search =
        p.code("int best = 0;\nfor (int k = {}; k <= {}; k++) ", first, row) +
        p.code("if ({} > best) best = {};\n", each, each);
    all.push_back(
        {{replace_statement(*statement, search + print_of(p, "best", false))}, node.text()});
  }
  return all;
}

/// The loop over the stairs starts at the third, and nothing answers for the first two.
Proposals first_stairs(const Program& p, const Node& node) {
  if (p.rules.shape != "row" || !node.is_statement() || read_by(node).size() != 1) return {};
  const Node& stairs = *read_by(node)[0];
  const std::string answer = print_of(p, stairs.text(), stairs.type.contains("long"));
  return {{{insert_after(node, p.code("if ({} <= 2)", stairs) + " { " + answer + " return 0; }")},
           stairs.text()}};
}

/// A format that does not show the whole number. The judge reads formats as it compiles.
Proposals wrong_format(const Program&, const Node& node) {
  if (!node.is("call", "printf") || node.children.size() != 2 || !is_number(node[1])) return {};
  const std::string format = node[0].text();
  const std::size_t begin = format.find('%');
  const std::size_t end = format.find_first_of("ducfg", begin);
  if (end == std::string::npos) return {};
  const std::string given = format.substr(begin, end + 1 - begin);
  const bool is_whole = given.ends_with('d') || given.ends_with('u');
  const bool is_wide = node[1].type.ends_with("long long");
  const bool is_fit = is_integer(node[1])
                          ? is_whole && (!is_wide || given.contains('l') || given.contains("I64"))
                          : given.contains(".0");
  if (is_fit || node[1].type == "char") return {};
  const int at = node[0].span.begin;
  const char* wanted = is_wide                         ? "%lld"
                       : is_integer(node[1])           ? "%d"
                       : node[1].type == "long double" ? "%.0Lf"
                                                       : "%.0f";
  return {
      {.edits = {respell({at + static_cast<int>(begin), at + static_cast<int>(end) + 1}, wanted)},
       .subject = node[1].text(),
       .is_called_for = [](const Failure& failure) {
         return !failure.test->is_answered_by(failure.outcome);
       }}};
}

/// cout shows six digits of a double.
Proposals rounded_by_cout(const Program&, const Node& node) {
  Proposals all;
  for (const Node* item : node.is("call") ? Nodes{} : printed_by(node)) {
    if (!item->type.contains("double")) continue;
    const std::string cast =
        item->is("binary") ? "(long long)(" + item->text() + ")" : "(long long)" + item->text();
    all.push_back({{replace(node, item->span, cast)}, item->text()});
  }
  return all;
}

Proposals run_together(const Program& p, const Node& node) {
  const Nodes items = printed_by(node);
  if (items.empty() || p.rules.most_cases == 1) return {};
  if (node.is("call")) {
    const std::string format = items[0]->text();
    return {{{replace(*items[0], format.substr(0, format.find_last_not_of("\" ") + 1) + "\\n\"")}}};
  }
  const std::string line_end = p.tree.source().contains("using namespace std") ? "endl" : "'\\n'";
  if (is_blank(*items.back())) return {{{replace(node, items.back()->span, line_end)}}};
  return {{{replace(node, p.code("{} << {}", node, line_end))}}};
}

/// An element that holds several digits of a big integer is printed without its leading zeros.
Proposals unpadded(const Program& p, const Node& node) {
  if (!node.is("call", "printf") || node.loop() == nullptr || node[0].text() != "\"%d\"") return {};
  Proposals all;
  for (const Node& base : p.tree.root().subtree) {
    const bool is_base =
        base.is("number") && base.word.size() > 2 && base.word.find_last_not_of('0') == 0;
    if (is_base)
      all.push_back({{replace(node[0], "\"%0" + std::to_string(base.word.size() - 1) + "d\"")},
                     node.last().text()});
  }
  return all;
}

Proposals exit_status(const Program&, const Node& node) {
  const bool ends =
      node.is("call", "exit") || (node.is("return") && node.function()->word == "main");
  if (!ends || node.children.empty()) return {};
  return {{{replace(node[0], "0")}, node[0].text()}};
}

}  // namespace

Family printing() {
  return {{"misprinted", common, wrong_format},
          {"misprinted", common, rounded_by_cout},
          {"extra-output", certain, extra_output, Symptom::extra_text},
          {"no-output", common, no_output},
          {"wrong-output", common, wrong_output},
          {"wrong-output", common, fixed_rolling_row},
          {"zeros-skipped", common, zeros_skipped},
          {"last-row", common, one_of_last_row},
          {"first-stairs", unusual, first_stairs},
          {"run-together", certain, run_together},
          {"unpadded", common, unpadded},
          {"exit-status", certain, exit_status, Symptom::crash}};
}

}  // namespace guohezu::repair
