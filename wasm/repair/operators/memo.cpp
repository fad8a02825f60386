// A recursion that keeps its results.
#include "repair/operator.hpp"

namespace guohezu::repair {
namespace {

/// The store of a result in a recursive function, as in `f[i][j] = go(i - 1, j) + go(i, j - 1)`.
std::optional<Element> kept_by(const Program& p, const Node& node) {
  const Node* function = is_assignment(node) ? node.function() : nullptr;
  if (function == nullptr || !is_recursive(*function) || !p.sources_of(node[1]).contains(function))
    return std::nullopt;
  const auto memo = element_of(node[0]);
  return memo && memo->holder != nullptr ? memo : std::nullopt;
}

/// The statement outside a recursion that first calls it.
const Node* first_call(const Program& p, const Node& function) {
  const Nodes calls = p.tree.root().all([&](const Node& node) {
    return node.is("call", function.word) && node.function() != &function;
  });
  return calls.empty() ? nullptr : calls[0]->statement();
}

const Node* filling_of(const Program& p, const Node* array) {
  const Nodes fills = p.tree.root().all(
      [&](const Node& node) { return node.is("call", "memset") && holder_of(node[0]) == array; });
  return fills.empty() ? nullptr : fills[0];
}

/// Every element of a memo starts at -1: by the program's own memset, or by one that is added.
std::vector<Edit> filled_with_minus_one(const Program& p, const Node& function, const Node& memo) {
  const Node* filling = filling_of(p, &memo);
  if (filling != nullptr)
    return constant((*filling)[1]) == -1 ? std::vector<Edit>{}
                                         : std::vector{replace((*filling)[1], "-1")};
  const Node* call = first_call(p, function);
  if (call == nullptr || !memo.type.ends_with(']')) return {};
  // Before any mark or seed that is kept in it.
  const Nodes earlier = earlier_siblings(*call);
  const auto use =
      std::ranges::find_if(earlier, [&](const Node* each) { return mentions(*each, &memo); });
  return fill_before(use == earlier.end() ? *call : **use, memo, "-1");
}

/// "Not 0" is taken for "known". The test is that of `if (f[i][j]) return f[i][j];` or its
/// opposite.
Proposals memo_ignored(const Program& p, const Node& node) {
  if (!node.is("if") || !is_recursive(*node.function())) return {};
  const Node& function = *node.function();
  const Node& test = bare(node[0]);
  const Node& tested =
      test.is("unary", "!") || (is_comparison(test) && constant(test[1]) == 0) ? test[0] : test;
  const auto memo = element_of(tested);
  if (!memo || !function.has([&](const Node& each) {
        return kept_by(p, each).value_or(Element{}).holder == memo->holder;
      }))
    return {};
  const bool asks_unknown = test.word == "!" || test.word == "==";
  const std::string& name = memo->holder->word;
  if (memo->holder->type.contains("map"))
    return {{{replace(test, p.code(asks_unknown ? "!{}.count({})" : "{}.count({})", name,
                                   *memo->indices[0]))},
             name}};

  Proposal minus_one{filled_with_minus_one(p, function, *memo->holder), name};
  minus_one.edits.insert(minus_one.edits.begin(),
                         replace(test, p.code(asks_unknown ? "{} == -1" : "{} != -1", tested)));
  // Where 0 or -1 has a meaning already, a second array says what is known.
  const std::string flags = name + "_known";
  const std::string flag =
      flags +
      tested.text().substr(tested[0].is("name") || memo->indices.size() > 1 ? name.size() : 0);
  std::string lengths;
  for (std::size_t i = 0; i < memo->indices.size(); ++i)
    lengths += "[" + std::to_string(p.rules.sides.high + 10) + "]";
  const std::string setting = p.code("{} = 1;", flag);
  return {minus_one,
          {{replace(test, asks_unknown ? "!" + flag : flag),
            declare_above(node, "char " + flags + lengths + ";"),
            asks_unknown ? insert_before(*statements(node[1])[0], setting)
                         : insert_after(node, setting)},
           name,
           1}};
}

/// The same in a memo that outlasts its case, where the filling mends two mistakes at once.
Proposals memo_uncleared(const Program& p, const Node& node) {
  const Proposals all = p.rules.most_cases > 1 ? memo_ignored(p, node) : Proposals{};
  const Node* call = all.empty() ? nullptr : first_call(p, *node.function());
  const auto is_used_elsewhere = [&](const Node& each) {
    return each.is("name", all[0].subject) && each.function() != node.function();
  };
  if (call == nullptr || call->loop() == nullptr || p.tree.root().has(is_used_elsewhere)) return {};
  return all[0].edits.size() > 1 ? Proposals{all[0]} : Proposals{};
}

/// -1 is taken for "not known", and nothing puts it there.
Proposals memo_unset(const Program& p, const Node& node) {
  if (node.is("call", "memset") && node.children.size() == 3 && node[0].is("name"))
    return {{{replace(node[2], "sizeof(" + node[0].word + ")")}, node[0].word}};
  const auto memo = kept_by(p, node);
  if (!memo) return {};
  // A parameter stands for the array that is passed to it.
  const Node* array = memo->holder;
  for (const auto& [holder, value] : p.flows) {
    if (holder == memo->holder && holder->is("parameter") && value->declaration != holder &&
        value->is("name"))
      array = value->declaration;
  }
  return array == nullptr
             ? Proposals{}
             : Proposals{{filled_with_minus_one(p, *node.function(), *array), array->word}};
}

/// Results are kept and never looked up.
Proposals memo_unread(const Program& p, const Node& node) {
  const auto memo = kept_by(p, node);
  if (!memo) return {};
  const Node& function = *node.function();
  const std::string element = memo->node->text();
  const auto is_lookup = [&](const Node& each) {
    return each.is("if") && statements(each[1]).back()->text() == "return " + element;
  };
  if (function.has(is_lookup)) return {};
  std::vector<std::string> tests{p.code("{} != -1", element)};
  for (const Node* flag : function.all(
           [](const Node& each) { return each.is("binary", "=") && constant(each[1]) == 1; }))
    tests.push_back((*flag)[0].text());
  tests.push_back(element);
  Proposals all;
  for (const Node* statement : function.last().children) {
    for (const std::string& test : statement->is("if") ? std::vector<std::string>{} : tests)
      all.push_back(
          {{insert_before(*statement, p.code("if ({})", test) + " return " + element + ";")},
           memo->holder->word});
    if (statement->span.contains(node.span)) break;
  }
  return all;
}

/// Results are looked up and never kept, or never flagged as known.
Proposals memo_unwritten(const Program& p, const Node& node) {
  if (!node.is("if") || !is_recursive(*node.function())) return {};
  const Node& function = *node.function();
  const Node& exit = *statements(node[1]).back();
  const auto memo =
      exit.is("return") && !exit.children.empty() ? element_of(exit[0]) : std::nullopt;
  const std::vector<Element> tested = elements_in(node[0]);
  if (!memo || tested.size() != 1 || memo->holder == nullptr) return {};
  const auto is_stored = [&](const Node* array) {
    return function.has(
        [&](const Node& each) { return is_assignment(each) && holder_of(each[0]) == array; });
  };
  Proposal proposal{.edits = {}, .subject = memo->holder->word};
  if (tested[0].holder != memo->holder && !is_stored(tested[0].holder))
    proposal.edits.push_back(insert_after(node, p.code("{} = 1;", *tested[0].node)));
  for (const Node& result : is_stored(memo->holder) ? std::span<const Node>{} : function.subtree) {
    if (result.is("return") && &result > &exit && p.sources_of(result[0]).contains(&function))
      proposal.edits.push_back(replace(result[0], p.code("{} = {}", exit[0], result[0])));
  }
  return {proposal};
}

/// Each call has a memo of its own. It moves out of the function, and its memset to the first call.
Proposals local_memo(const Program& p, const Node& node) {
  const auto memo = kept_by(p, node);
  const Node* call = memo ? first_call(p, *node.function()) : nullptr;
  if (!memo || call == nullptr || !memo->holder->is("variable") ||
      memo->holder->function() != node.function())
    return {};
  const Node& declaration = *memo->holder->parent;
  Proposal proposal{
      .edits = {remove(declaration), declare_above(node, declaration.text())},
      .subject = memo->holder->word,
      .is_called_for = [](const Failure& failure) { return failure.outcome.ending != "normal"; }};
  if (const Node* filling = filling_of(p, memo->holder)) {
    proposal.edits.push_back(remove(*filling));
    proposal.edits.push_back(insert_before(*call, filling->text() + ";"));
  }
  return {proposal};
}

}  // namespace

Family memo() {
  return {{"memo-ignored", common, memo_ignored, Symptom::slowness},
          {"memo-uncleared", certain, memo_uncleared},
          {"memo-unset", common, memo_unset},
          {"memo-unused", common, memo_unread, Symptom::slowness},
          {"memo-unused", common, memo_unwritten, Symptom::slowness},
          {"local-memo", common, local_memo, Symptom::slowness}};
}

}  // namespace guohezu::repair
