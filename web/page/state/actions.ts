// What changes the scene, the tab and the settings.
import type { Tool } from "../../element/figure.ts";
import type { SceneAction } from "../../scene/actions.ts";
import type { Decoded } from "../../scene/codec.ts";
import { historyOf } from "./history.ts";
import { editCase, placeBoard } from "./input-actions.ts";
import type { Settings } from "./settings.ts";
import { type Action, lookOf, type Shelf, sceneOf } from "./state.ts";
import { withOwnBoard, withTab } from "./switching.ts";

/** Any action of the scene's. Changes to the board with one `gesture` are one step to undo. */
export function onScene(action: SceneAction, gesture?: object): Action {
  return (state) => {
    const before = sceneOf(state);
    const scene = action(before);
    if (scene === before) return state;
    const put = scene.problem === before.problem ? editCase(scene.board, gesture) : placeBoard(scene.board);
    return { ...(scene.board === before.board ? state : put(state)), look: lookOf(scene), damage: [] };
  };
}

export function openTab(tab: string): Action {
  return (state) => (tab === state.tab ? state : { ...withTab(state, tab), tool: "select", damage: [] });
}

/** `tab` is the one that shows such a scene. The text that was in the box is a step to undo. */
export function openLink({ scene, bad }: Decoded, tab: string): Action {
  return (state) => ({ ...placeBoard(scene.board)(openTab(tab)(state)), look: lookOf(scene), damage: bad });
}

/** In every problem. */
export const forgetHistory: Action = (state) => {
  const forget = <Kept extends Shelf>(shelf: Kept): Kept => {
    const kept = withOwnBoard(shelf);
    return { ...kept, input: historyOf(kept.input.present) };
  };
  const shelves = Object.entries(state.shelves).map(([problem, shelf]) => [problem, forget(shelf)]);
  return { ...forget(state), shelves: Object.fromEntries(shelves) };
};

export function chooseTool(tool: Tool): Action {
  return (state) => ({ ...state, tool });
}

export function chooseSetting(name: keyof Settings, value: string): Action {
  return (state) => ({ ...state, settings: { ...state.settings, [name]: value } });
}
