#include "judge/outcome.hpp"

namespace guohezu::judge {

std::string trimmed(const std::string& printed) {
  constexpr const char* blanks = " \t\r\n";
  std::string kept;
  for (const char c : printed) {
    if (c == '\n') kept.erase(kept.find_last_not_of(" \t\r") + 1);
    kept += c;
  }
  return kept.erase(kept.find_last_not_of(blanks) + 1);
}

}  // namespace guohezu::judge
