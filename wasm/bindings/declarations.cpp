// Prints ids.ts: the ids, the limits and the records, as TypeScript's types and values. The build
// runs it.
#include <cstdio>
#include <string>

#include "bindings/problem_records.hpp"
#include "bindings/program_records.hpp"
#include "lessons/lessons.hpp"

using namespace guohezu;

namespace {

void declare_limit(const char* name, long long value) {
  std::printf("export const %s = %lld;\n", name, value);
}

/// A list of names, and the type of one of them.
void declare_ids(const char* list, const char* type, const auto& ids) {
  std::string items;
  for (const std::string_view id : ids) items += '"' + std::string(id) + "\", ";
  std::printf("export const %s = [%s] as const;\n", list, items.c_str());
  std::printf("export type %s = (typeof %s)[number];\n", type, list);
}

void declare_mistakes() {
  std::printf("/** How many forms each mistake takes. */\nexport const mistakeForms = {\n");
  for (const Mistake& mistake : catalogue()) {
    std::printf("  \"%s\": %d,\n", std::string(mistake.id).c_str(), mistake.variants);
  }
  std::printf("} as const;\nexport type Mistake = keyof typeof mistakeForms;\n");
  std::printf("export const neverEnds = \"%s\";\n", std::string(never_ends).c_str());
}

template <class T, template <class...> class Template>
constexpr bool is_a = false;
template <template <class...> class Template, class... Arguments>
constexpr bool is_a<Template<Arguments...>, Template> = true;

template <class T, class... Types>
constexpr bool is_one_of = (std::is_same_v<T, Types> || ...);

std::string union_of(const auto& names) {
  std::string text;
  for (const std::string_view name : names) text += "| \"" + std::string(name) + "\" ";
  return text;
}

template <class T>
std::string type_of();

/// The members of an object type, from a function that is to be called with each field.
std::string members(auto describe) {
  std::string text;
  describe([&]<class T>(const char* name, const T& /*value*/) {
    text += std::string("readonly ") + name + ": " + type_of<T>() + "; ";
  });
  return text;
}

/// What plain.hpp makes of a T.
template <class T>
std::string type_of() {
  if constexpr (is_one_of<T, Natural, std::string, std::int64_t>)
    return "string";
  else if constexpr (is_one_of<T, bool>)
    return "boolean";
  else if constexpr (is_one_of<T, int, double>)
    return "number";
  else if constexpr (is_one_of<T, Cell>)
    return "readonly [x: number, y: number]";
  else if constexpr (is_one_of<T, NumberType>)
    return R"("exact" | "int32" | "int64")";
  else if constexpr (is_one_of<T, Fault>)
    return "{ readonly id: Mistake; readonly variant: number }";
  else if constexpr (is_one_of<T, std::vector<Cell>>)
    return "Int32Array";
  else if constexpr (is_one_of<T, std::vector<std::uint8_t>>)
    return "Uint8Array";
  else if constexpr (is_one_of<T, std::vector<std::int16_t>>)
    return "Int16Array";
  else if constexpr (is_a<T, std::vector>)
    return "readonly (" + type_of<typename T::value_type>() + ")[]";
  else if constexpr (is_a<T, std::optional>)
    return type_of<typename T::value_type>() + " | undefined";
  else if constexpr (Record<T>)
    return "{ " + members([](auto field) {
             const T record{};
             fields<T>(record, field);
           }) +
           "}";
  else
    return union_of(T::names);
}

template <class T>
void declare_type(const char* name) {
  std::printf("export type %s = %s;\n", name, type_of<T>().c_str());
}

void declare_lessons() {
  std::vector<std::string_view> ids;
  std::printf("/** What each lesson's frame has. */\nexport interface Frames {\n");
  for_each_lesson([&]<Lesson Method>(Method) {
    ids.push_back(Method::id);
    const std::string all = members([](auto field) {
      const typename Method::Frame frame{};
      field("cell", frame.cell);
      field("event", frame.event);
      frame.describe(field);
    });
    std::printf("  %s: { %s};\n", std::string(Method::id).c_str(), all.c_str());
  });
  std::printf("}\n");
  std::printf(
      "export type Step = { readonly view: LessonView; readonly frame: Frames[Lesson] };\n");
  declare_ids("lessons", "Lesson", ids);
}

void declare_jumps() {
  std::printf("export const jumps: readonly (readonly [number, number])[] = [");
  for (const Cell jump : horse_reach) {
    if (jump != start) std::printf("[%d, %d], ", jump.x, jump.y);
  }
  std::printf("];\n");
}

std::string pair(int first, int second) {
  return "[" + std::to_string(first) + ", " + std::to_string(second) + "]";
}

void declare_problem(std::string_view id, const problems::Exam& exam) {
  const problems::Rules& rules = exam.rules;
  const auto text = [](const char* name, std::string_view value) {
    std::printf("%s: `%s`, ", name, std::string(value).c_str());
  };
  std::printf("  %s: { ", std::string(id).c_str());
  text("shape", rules.shape.name());
  text("combine", rules.transition.combine.name());
  text("letters", rules.letters);
  text("sample", exam.sample);
  std::string moves;
  for (const Cell move : rules.transition.moves) moves += pair(move.x, move.y) + ", ";
  std::printf("moves: [%s], sides: %s, numbers: %s, ", moves.c_str(),
              pair(rules.sides.low, rules.sides.high).c_str(),
              pair(rules.numbers.low, rules.numbers.high).c_str());
  std::string own_flaws;
  for (const Flaw flaw : flaws_of(rules)) own_flaws += '"' + std::string(flaw.name()) + "\", ";
  std::printf("flaws: [%s], countsFrom: %d, ", own_flaws.c_str(), rules.counts_from);
  std::printf("mostCases: %d, modulus: %d, rulesOut: %s, ", rules.most_cases,
              rules.transition.modulus, exam.rules_out != nullptr ? "true" : "false");
  std::printf("seconds: %d, megabytes: %d, refusesPragmas: %s, ", exam.limits.seconds,
              exam.limits.megabytes, exam.limits.refuses_pragmas ? "true" : "false");
  std::printf("endsAreZero: %s, sampleCases: [", rules.ends_are_zero ? "true" : "false");
  for (const problems::Case& one : problems::sample_of(exam)) {
    std::string numbers;
    for (const int number : one.numbers) numbers += std::to_string(number) + ", ";
    std::printf("{ corner: %s, numbers: [%s] }, ", pair(one.corner.x, one.corner.y).c_str(),
                numbers.c_str());
  }
  std::printf("] },\n");
}

void declare_problems() {
  using namespace problems;
  declare_ids("problemIds", "ProblemId", All::ids);
  std::printf("/** See wasm/problems/engine/rules.hpp. */\n");
  std::printf("export const problemRules = {\n");
  for (std::size_t i = 0; i < All::ids.size(); ++i) declare_problem(All::ids[i], *All::exams[i]);
  std::printf("} as const;\n");
  declare_limit("largestInOrder", judge::largest_in_order);
  declare_type<Case>("Case");
  declare_type<Size>("Size");
  declare_type<Walk>("Walk");
  declare_type<Working>("Working");
  std::printf("export type Instance = Board & { problem?: ProblemId; numbers?: Int16Array };\n");
  declare_type<Solution>("Solution");
  declare_type<Test>("Test");
  declare_type<TestSet>("TestSet");
  declare_type<TestBatch>("TestBatch");
  declare_type<judge::Search>("Search");
  declare_type<judge::Result>("Result");
  declare_type<judge::Shrinking>("Shrinking");
}

void declare_programs() {
  declare_ids("siteOps", "SiteOp", trace::op_names);
  declare_ids("nodeKinds", "NodeKind", repair::node_names);
  declare_ids("observationKinds", "ObservationKind", trace::observation_names);
  declare_ids("patchKinds", "PatchKind", repair::patch_names);
  declare_ids("methodKinds", "MethodKind", judge::method_names);
  declare_limit("switchesAddress", repair::switches_address);
  declare_limit("valuesAddress", repair::values_address);
  declare_limit("switchPageBytes", repair::page_bytes);
  declare_type<judge::Outcome>("Outcome");
  declare_type<trace::Observation>("Sighting");
  declare_type<trace::Held>("Held");
  declare_type<trace::Milestone>("Milestone");
  declare_type<trace::Replay>("Replay");
  declare_type<repair::Listed>("SyntaxNode");
  declare_type<repair::Clues>("Clues");
  declare_type<repair::Request>("CompileRequest");
  declare_type<repair::Report>("RepairReport");
}

}  // namespace

int main() {
  declare_limit("largestSide", largest_side);
  declare_limit("largestCoordinate", largest_coordinate);
  declare_limit("largestTable", largest_table);
  declare_limit("largestLesson", largest_lesson);
  declare_limit("longestStairs", longest_stairs);
  declare_limit("largestJudged", largest_judged);
  declare_limit("largestTraced", largest_traced);
  declare_limit("largestModulus", largest_modulus);
  declare_limit("largestInput", largest_input);
  declare_limit("longestSeconds", longest_seconds);
  declare_jumps();

  declare_ids("formats", "Format", Format::names);
  declare_ids("causes", "Cause", Cause::names);
  declare_mistakes();
  declare_programs();
  declare_lessons();
  declare_problems();
  declare_ids("flaws", "Flaw", Flaw::names);
  declare_ids("callKinds", "CallKind", call_kinds);

  declare_type<Cell>("Cell");
  declare_type<Board>("Board");
  declare_type<Attempt>("Attempt");
  declare_type<Refusal>("Refusal");
  declare_type<Reading>("Reading");
  declare_type<Window>("Window");
  declare_type<CellValues>("CellValues");
  declare_type<Inspection>("Inspection");
  declare_type<TableView>("TableView");
  declare_type<SharesView>("SharesView");
  declare_type<PathView>("PathView");
  declare_type<MistakeView>("MistakeView");
  declare_type<LessonView>("LessonView");
  declare_type<MethodView>("MethodView");
  declare_type<CallTree>("CallTree");
  declare_type<Fault>("Fault");
  declare_type<Observation>("Observation");
  declare_type<Diagnosis>("Diagnosis");
  declare_type<Pack>("Pack");
}
