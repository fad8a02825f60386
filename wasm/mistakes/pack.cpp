#include "mistakes/pack.hpp"

#include <algorithm>

#include "mistakes/inputs.hpp"
#include "mistakes/suspects.hpp"

namespace guohezu {
namespace {

std::string outputs(const Suspect& suspect, const std::vector<Board>& boards) {
  const Model model = model_with(suspect);
  std::string list;
  for (const Board& board : boards) list += output(model, board) + " ";
  return list;
}

bool shows(const Suspect& suspect, const std::vector<Board>& boards) {
  return outputs(suspect, boards) != outputs({}, boards);
}

/// Whether each of `singles` fails, and only forms of one mistake fail alike.
bool tells_apart(const std::vector<Suspect>& singles, const std::vector<Board>& boards) {
  const std::string right = outputs({}, boards);
  std::vector<std::string> lists;
  for (const Suspect& single : singles) {
    const std::string list = outputs(single, boards);
    if (list == right) return false;
    for (std::size_t i = 0; i < lists.size(); ++i) {
      if (lists[i] == list && !same_mistakes(singles[i], single)) return false;
    }
    lists.push_back(list);
  }
  return true;
}

}  // namespace

Pack make_pack(std::uint32_t seed, const Drawing& drawing) {
  const std::vector<Board> every_kind = probes(drawing.largest);
  // Those that the tests are like. Of inputs with no path, they have only their own kinds.
  std::vector<Board> allowed = every_kind;
  std::erase_if(allowed, [](const Board& board) { return outputs({}, {board}) == "0 "; });
  Random sampling(1);
  for (const Board& board : draw_inputs(sampling, drawing)) allowed.push_back(board);

  Pack pack;
  std::vector<Suspect> to_catch;
  for (const Suspect& single : single_suspects()) {
    if (shows(single, allowed)) {
      to_catch.push_back(single);
    } else if (shows(single, every_kind) && std::ranges::count(pack.uncaught, single[0].id) == 0) {
      pack.uncaught.push_back(single[0].id);
    }
  }
  Random random(seed);
  do {
    pack.tests = draw_inputs(random, drawing);
  } while (!tells_apart(to_catch, pack.tests));
  return pack;
}

}  // namespace guohezu
