#include "repair/rewrite.hpp"

#include <map>
#include <ranges>

#include "repair/shapes.hpp"

namespace guohezu::repair {
namespace {

/// In the switched text, each piece of an edit starts a line with this and the edit's place.
constexpr std::string_view edit_label = "\n/* edit ";

struct Splice {
  Span span;
  std::string text;
};

std::string with(std::string text, std::string_view sign, const std::string& filling) {
  const std::size_t at = text.find(sign);
  return at == std::string::npos ? text : text.replace(at, sign.size(), filling);
}

/// A wrap, and whether the text of its span stays.
struct Placed {
  Wrap wrap;
  bool keeps_text = true;
};

std::vector<Placed> written_wraps(const Tree& tree, const Edits& edits) {
  std::vector<Placed> all;
  for (const Edit* edit : edits) {
    for (const Wrap& wrap : edit->written) {
      const auto twin = std::ranges::find_if(all, [&](const Placed& other) {
        return other.wrap.span == wrap.span && other.wrap.open == wrap.open &&
               other.wrap.close == wrap.close;
      });
      if (twin == all.end()) {
        all.push_back({wrap, wrap.layer != Wrap::replacement});
      } else if (twin->wrap.condition != wrap.condition) {
        twin->wrap.condition += tree.code(" && {}", wrap.condition);
      }
    }
  }
  for (auto& [wrap, keeps_text] : all) {
    if (!wrap.condition.empty()) wrap.open = with(wrap.open, "{}", wrap.condition);
  }
  return all;
}

/// In the order of the text, with wraps that are inside others closed first.
std::vector<Splice> splices_of(std::vector<Placed> all) {
  std::ranges::stable_sort(all, {}, [](const Placed& each) {
    const Span span = each.wrap.span;
    return std::tuple(span.begin, span.begin < span.end, -span.end, each.wrap.layer,
                      !each.keeps_text);
  });
  std::vector<Splice> splices;
  std::vector<const Wrap*> open;
  const auto close_before = [&](Span next) {
    for (; !open.empty() && !open.back()->span.contains(next); open.pop_back())
      splices.push_back({{open.back()->span.end, open.back()->span.end}, open.back()->close});
  };
  for (const auto& [wrap, keeps_text] : all) {
    close_before(wrap.span);
    splices.push_back({{wrap.span.begin, keeps_text ? wrap.span.begin : wrap.span.end}, wrap.open});
    if (keeps_text) open.push_back(&wrap);
  }
  close_before({-1, -1});
  return splices;
}

/// Each line of the source with the splices made. What a splice drops leaves its lines empty.
std::vector<std::string> spliced_lines(const Tree& tree, const std::vector<Splice>& splices) {
  std::vector<std::string> lines(1);
  int done = 0;
  const auto pass = [&](int end, bool is_kept) {
    for (const char c : tree.text({done, end})) {
      if (c == '\n') lines.emplace_back();
      if (c != '\n' && is_kept) lines.back() += c;
    }
    done = std::max(done, end);
  };
  for (const auto& [span, text] : splices) {
    pass(span.begin, true);
    lines.back() += text;
    pass(span.end, false);
  }
  pass(static_cast<int>(tree.source().size()), true);
  return lines;
}

std::string joined(const std::vector<std::string>& lines) {
  std::string text;
  for (const std::string& line : lines) text += line + "\n";
  text.pop_back();
  return text;
}

/// Whether a node's value is one of the program's results: it is put in an array, or returned.
bool is_result(const Node& node) {
  if (!node.is_written || !is_integer(node) || node.statement() == nullptr) return false;
  return node.parent->is("return") ||
         (node.is_statement() && is_assignment(node) && node[0].is("subscript"));
}

}  // namespace

std::vector<LineEdit> edited_lines(const Tree& tree, const Edits& edits) {
  const std::vector<std::string> before = spliced_lines(tree, {});
  const std::vector<std::string> after =
      spliced_lines(tree, splices_of(written_wraps(tree, edits)));
  std::vector<LineEdit> lines;
  for (std::size_t i = 0; i < after.size(); ++i) {
    const std::string text = after[i].substr(0, after[i].find_last_not_of(" \t") + 1);
    if (after[i] != before[i]) lines.push_back({static_cast<int>(i) + 1, text});
  }
  return lines;
}

std::string edited_text(const Tree& tree, const Edits& edits) {
  std::vector<std::string> lines = spliced_lines(tree, {});
  for (const auto& [line, text] : edited_lines(tree, edits))
    lines[static_cast<std::size_t>(line - 1)] = text;
  return joined(lines);
}

std::string switched_text(const Tree& tree, const Edits& made, const Edits& switched) {
  std::vector<Placed> all = written_wraps(tree, made);
  std::vector<Wrap> declared;
  for (int place = 0; const Edit* edit : switched) {
    const std::string test = "*(char*)" + std::to_string(switches_address + place);
    const std::string label = std::string(edit_label) + std::to_string(place++) + " */";
    const auto own = [&](const std::string& text) { return label + with(text, switch_on(), test); };
    for (const Wrap& wrap : edit->switched) {
      if (std::ranges::count(declared, wrap) > 0) continue;
      if (wrap.span.begin == wrap.span.end) declared.push_back(wrap);
      all.push_back({{wrap.span, wrap.layer, own(wrap.open), own(wrap.close)}});
    }
  }
  for (const Node* result : tree.root().all(is_result)) {
    const Wrap watcher{result->span, Wrap::watcher, cast_to_type_of(*result) + "guohezu_result((",
                       "))"};
    const Edit watching{{watcher}};
    if (std::ranges::none_of(made, [&](const Edit* edit) { return edit->clashes_with(watching); }))
      all.push_back({watcher});
  }
  return "static long long guohezu_result(long long value) { ((char*)" +
         std::to_string(values_address) + ")[value & " + std::to_string(page_bytes - 1) +
         "] = 1; return value; }\n" + joined(spliced_lines(tree, splices_of(std::move(all))));
}

std::optional<std::size_t> edit_on_line(const std::string& text, int line) {
  std::size_t before = 0;
  for (int passed = 1; passed < line && before < text.size(); ++passed)
    before = text.find('\n', before + 1);
  const std::size_t label = text.rfind(edit_label, before);
  if (label == std::string::npos) return std::nullopt;
  return static_cast<std::size_t>(leading_number(text.substr(label + edit_label.size(), 9)));
}

}  // namespace guohezu::repair
