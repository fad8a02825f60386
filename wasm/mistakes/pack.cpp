#include "mistakes/pack.hpp"

#include <algorithm>

#include "mistakes/catalogue.hpp"
#include "mistakes/inputs.hpp"

namespace guohezu {
namespace {

std::string outputs(const Program& program, const std::vector<Board>& boards) {
  std::string list;
  for (const Board& board : boards) list += output(program, board) + " ";
  return list;
}

bool all_differ(const std::vector<Program>& programs, const std::vector<Board>& boards) {
  std::vector<std::string> lists;
  for (const Program& program : programs) {
    const std::string list = outputs(program, boards);
    if (std::ranges::count(lists, list) > 0) return false;
    lists.push_back(list);
  }
  return true;
}

bool shows(const Program& program, const std::vector<Board>& boards) {
  return std::ranges::any_of(
      boards, [&](const Board& board) { return output(program, board) != output({}, board); });
}

}  // namespace

Pack make_pack(std::uint32_t seed, bool ruled_out) {
  const std::vector<Board> every_kind = probes();
  std::vector<Board> allowed = every_kind;
  if (!ruled_out) std::erase_if(allowed, is_ruled_out);

  Pack pack;
  std::vector<Program> programs{Program{}};
  for (const Suspect& suspect : single_suspects()) {
    const Program program = program_with(suspect);
    if (shows(program, allowed)) {
      programs.push_back(program);
    } else if (shows(program, every_kind)) {
      pack.uncaught.push_back(suspect[0].id);
    }
  }
  Random random(seed);
  do {
    pack.tests = draw_inputs(random, ruled_out);
  } while (!all_differ(programs, pack.tests));
  return pack;
}

}  // namespace guohezu
