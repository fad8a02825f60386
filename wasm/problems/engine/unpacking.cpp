// An input that has several rows on one line, as `cin` would read it.
#include <charconv>

#include "board/reader.hpp"
#include "problems/engine/text.hpp"

namespace guohezu::problems {
namespace {

/// Copies the items of a text, some to a line.
class Unpacker {
 public:
  explicit Unpacker(std::string_view text) : reader_(text) {}

  /// The next `amount` items become a line. An item is a word or, with `are_letters`, a character.
  /// They are never taken from two lines, since a row that is broken is likelier to be mistyped.
  std::vector<int> copy(int amount, bool are_letters = false) {
    std::vector<int> numbers;
    if (is_done()) return numbers;
    for (; std::ssize(numbers) < amount && at_ < line_.size(); skip_separators()) {
      const std::size_t start = at_++;
      while (!are_letters && at_ < line_.size() && !is_separator(line_[at_])) ++at_;
      std::from_chars(&line_[start], line_.data() + at_, numbers.emplace_back());
      lines.append(line_, start, at_ - start).push_back(' ');
    }
    lines += '\n';
    return numbers;
  }

  bool is_done() {
    if (at_ == line_.size() && !reader_.done()) {
      line_ = reader_.take().folded;
      at_ = 0;
      skip_separators();
    }
    return at_ == line_.size();
  }

  std::string lines;

 private:
  void skip_separators() {
    while (at_ < line_.size() && is_separator(line_[at_])) ++at_;
  }

  Reader reader_;
  std::string line_;
  std::size_t at_ = 0;
};

}  // namespace

std::string with_a_row_a_line(const Rules& rules, std::string_view text) {
  Unpacker unpacker(text);
  if (rules.most_cases > 1) unpacker.copy(1);
  while (!unpacker.is_done()) {
    const std::vector<int> sides = unpacker.copy(rules.has_two_sides() ? 2 : 1);
    for (int x = 0; x < sides.front() && !unpacker.is_done(); ++x)
      unpacker.copy(rules.shape == "triangle" ? x + 1 : std::max(sides.back(), 1),
                    !rules.letters.empty());
  }
  return std::move(unpacker.lines);
}

}  // namespace guohezu::problems
