#include "board/labels.hpp"

#include <algorithm>

#include "board/numerals.hpp"

namespace guohezu {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

/// Removes the first word of a list with spaces between, and returns it.
std::string_view take_word(std::string_view& words) {
  const std::string_view word = words.substr(0, words.find(' '));
  words.remove_prefix(std::min(word.size() + 1, words.size()));
  return word;
}

Topic topic_of(std::string_view label) {
  const bool is_input = mentions(label, "input 输入 輸入 入力");
  if (!is_input && mentions(label, "output answer 答案 输出 輸出 出力 返回值"))
    return Topic::output;
  if (mentions(label,
               "explanation note hint constraints statement description "
               "说明 解释 提示 备注 范围 来源 描述 格式")) {
    return Topic::notes;
  }
  if (is_input) return Topic::input;
  return mentions(label, "sample example case test 样例 示例") ? Topic::sample : Topic::none;
}

/// A letter that is not typed by mistake for a 0 or a 1.
bool is_true_letter(char c) { return is_letter(c) && c != 'o' && c != 'l' && c != 'i'; }

bool has_word(std::string_view text) {
  const auto are_letters = [](char a, char b) { return is_letter(a) && is_letter(b); };
  return std::ranges::adjacent_find(text, are_letters) != text.end() &&
         std::ranges::any_of(text, is_true_letter);
}

bool is_label(std::string_view text) {
  if (!has_word(text) || text.contains("[[0") || text.contains("[[1")) return false;
  if (is_mistyped_case(text)) return false;
  const char first = *std::ranges::find_if_not(text, is_separator);
  const Numerals numerals = numerals_in(text);
  return !is_digit(first) && first != '.' && numerals.amount <= 2 && numerals.longest_run <= 1;
}

/// At most two words, or eight Chinese characters.
bool is_short(std::string_view label) {
  int words = 0;
  for (std::size_t at = 0; at < label.size(); ++at) {
    if (is_letter(label[at]) && (at == 0 || !is_letter(label[at - 1]))) ++words;
  }
  return words <= 2 && std::ranges::count_if(label, is_chinese) <= 24;
}

/// As "n,m,x,y" stands over the columns of a table.
bool is_list_of_names(std::string_view text) {
  return std::ranges::all_of(text, [](char c) { return is_letter(c) || is_separator(c); }) &&
         std::ranges::count_if(text, is_letter) > 1 && std::ranges::any_of(text, is_true_letter);
}

/// Where the first number starts, with its sign or brackets. "#1" and "第 1" only count samples.
std::size_t start_of_numbers(std::string_view text) {
  constexpr std::string_view digits = "0123456789";
  const std::size_t first = std::min(text.find_first_of(digits), text.size());
  const std::string_view before = text.substr(0, first);
  const bool is_ordinal =
      before.ends_with('#') || before.ends_with("第") || before.ends_with("第 ");
  const std::size_t at =
      is_ordinal ? text.find_first_of(digits, text.find_first_not_of(digits, first)) : first;
  return text.substr(0, at).find_last_not_of("-+.([{") + 1;
}

/// Blanks each name of one or two letters that "=" follows, from `from` on.
void blank_names(std::string& text, std::size_t from) {
  for (std::size_t mark = text.find('=', from); mark != nowhere; mark = text.find('=', from)) {
    const std::string_view before = std::string_view(text).substr(from, mark - from);
    const std::size_t end = before.find_last_not_of(' ') + 1;
    std::size_t start = end;
    while (start > 0 && !is_separator(before[start - 1])) --start;
    const std::string_view name = before.substr(start, end - start);
    if (!name.empty() && name.size() <= 2 && std::ranges::all_of(name, is_letter)) {
      for (std::size_t at = from + start; at <= mark; ++at) text[at] = ' ';
    }
    from = mark + 1;
  }
}

/// Where the first of `names` starts a word. A name of one or two letters must be the whole word.
std::size_t find_name(std::string_view label, std::string_view names) {
  std::size_t first = nowhere;
  while (!names.empty()) {
    const std::string_view name = take_word(names);
    const auto continues = [&](std::size_t at) {
      return at < label.size() && is_letter(label[at]) &&
             is_chinese(label[at]) == is_chinese(name[0]);
    };
    for (std::size_t at = label.find(name); at < first; at = label.find(name, at + 1)) {
      const bool ends = name.size() > 2 || !continues(at + name.size());
      if (ends && (at == 0 || !continues(at - 1))) first = at;
    }
  }
  return first;
}

}  // namespace

bool is_mistyped_case(std::string_view text) {
  int words = 0;
  int length = 0;
  for (const char c : text) {
    length = is_separator(c) ? 0 : length + 1;
    if (length == 1) ++words;
    if (length > 2 || (length > 0 && !is_digit(c) && !is_letter(c))) return false;
  }
  return words == 4 && std::ranges::any_of(text, is_digit) && std::ranges::any_of(text, is_letter);
}

Label take_label(Line& line, Ordinals ordinals) {
  std::string& text = line.folded;
  if (std::ranges::none_of(text, is_letter)) return {};
  line.label = text;
  // Markdown's bold type, as in "**Input:**".
  if (text.starts_with('*') && has_word(text)) std::ranges::replace(text, '*', ' ');

  const std::string_view view = text;
  std::size_t end = 0;
  for (std::size_t mark = view.find_first_of(":=");
       mark != nowhere && is_label(view.substr(end, mark - end));
       mark = view.find_first_of(":=", end)) {
    end = std::min(view.find_first_not_of(":= ", mark), view.size());
  }
  blank_names(text, end);
  const std::string_view rest = view.substr(end);
  const Topic topic = topic_of(rest);
  const bool has_data = ordinals == Ordinals::are_data &&
                        (topic == Topic::input || topic == Topic::output) &&
                        start_of_numbers(rest) < rest.size();
  if (!has_data && (is_label(rest) || is_list_of_names(rest))) {
    end = view.size();
  } else if (const std::size_t start = start_of_numbers(rest); is_label(rest.substr(0, start))) {
    end += start;
  }

  const std::string_view words = view.substr(0, end);
  const Label label{
      .topic = topic_of(words), .numbers = numerals_in(words).amount, .is_short = is_short(words)};
  text = std::string(characters_in(words), ' ').append(view.substr(end));
  return label;
}

bool mentions(std::string_view text, std::string_view words) {
  while (!words.empty()) {
    if (text.contains(take_word(words))) return true;
  }
  return false;
}

bool has_name(std::string_view label, std::string_view names) {
  return find_name(label, names) != nowhere;
}

bool names_in_order(std::string_view label, std::span<const std::string_view> fields) {
  if (label.empty()) return true;
  std::size_t last = 0;
  for (const std::string_view names : fields) {
    const std::size_t at = find_name(label, names);
    if (at < last) return false;
    if (at != nowhere) last = at;
  }
  return true;
}

}  // namespace guohezu
