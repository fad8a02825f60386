// Each problem has an input and a look of its own, and is found again just as it was left.
import type { ProblemId } from "../../engine/ids.ts";
import { sampleBoards } from "../../problems/boards.ts";
import { offerings } from "../../problems/offering.ts";
import { setBoard, setView } from "../../scene/actions.ts";
import { defaultScene } from "../../scene/scene.ts";
import { historyOf } from "./history.ts";
import { type Action, boardOf, lookOf, type Shelf, sceneOf, tabLookOf, written } from "./state.ts";

/** The sample, on its last case. */
function firstShelf(problem: ProblemId, tab: string): Shelf {
  const boards = sampleBoards(problem);
  return {
    input: historyOf(written(boards, boards.length - 1, "horse")),
    look: { ...lookOf(defaultScene), view: offerings[problem].views[0] },
    parked: {},
    tab,
  };
}

/** In place of a board that was lent, and of what was done to that. */
export function withOwnBoard<Kept extends Shelf>(shelf: Kept): Kept {
  const { past, present } = shelf.input;
  const place = past.findLastIndex(({ isLent }) => !isLent);
  const own = past[place];
  if (!present.isLent || !own) return shelf;
  const look = lookOf(setBoard(boardOf(own))(sceneOf(shelf)));
  return { ...shelf, input: { past: past.slice(0, place), present: own, future: [] }, look };
}

/** The tab that is left is found later just as it was, but for a board that was lent. */
export function withTab<Kept extends Shelf>(shelf: Kept, tab: string): Kept {
  if (tab === shelf.tab) return shelf;
  const left = withOwnBoard(shelf);
  const { [tab]: resumed = tabLookOf(defaultScene), ...others } = left.parked;
  const parked = { ...others, [left.tab]: tabLookOf(left.look) };
  return { ...left, tab, parked, look: { ...left.look, ...resumed } };
}

/** The tab stays open, and the answer stays hidden or shown. */
export function chooseProblem(problem: ProblemId): Action {
  return (state) => {
    const left = sceneOf(state).problem;
    if (problem === left) return state;
    const { input, look, parked, tab } = withOwnBoard(state);
    const { [problem]: shelf = firstShelf(problem, tab), ...others } = state.shelves;
    const found = withTab(shelf, tab);
    const { views, road } = offerings[problem];
    const isHidden = look.view === "bare";
    const scene = sceneOf(found);
    const viewed =
      isHidden === (scene.view === "bare") ? scene : setView(isHidden ? "bare" : views[0])(scene);
    return {
      ...state,
      ...found,
      look: { ...lookOf(viewed), lesson: look.lesson && (scene.lesson ?? road[0]) },
      shelves: { ...others, [left]: { input, look, parked, tab } },
      tool: "select",
      damage: [],
    };
  };
}
