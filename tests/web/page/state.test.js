import fc from "fast-check";
import { expect, test } from "vitest";
import { horseBoard, judgeInput, listCells, within } from "../../../web/engine/cells.ts";
import { readAtOnce } from "../../../web/page/input/reading.ts";
import { chooseTool, forgetHistory, onScene, openLink, openTab } from "../../../web/page/state/actions.ts";
import {
  chooseCase,
  endTyping,
  enterText,
  finishReading,
  hasDisplacedText,
  lendBoard,
  nameFormat,
  placeBoard,
  redo,
  undo,
} from "../../../web/page/state/input-actions.ts";
import { decodeSession, encodeSession } from "../../../web/page/state/session.ts";
import { slice } from "../../../web/page/state/slice.ts";
import { firstState, sceneOf } from "../../../web/page/state/state.ts";
import { study } from "../../../web/page/state/studying.ts";
import { chooseProblem } from "../../../web/page/state/switching.ts";
import { offerings } from "../../../web/problems/offering.ts";
import { writeBoard } from "../../../web/problems/writing.ts";
import * as scene from "../../../web/scene/actions.ts";
import { decodeHash } from "../../../web/scene/link.ts";
import { Store } from "../../../web/scene/store.ts";
import { engine } from "../../support/showing.js";

const first = firstState("explore", { lang: null, theme: null });
const after = (...actions) => actions.reduce((state, action) => action(state), first);
const textOf = (state) => state.input.present.text;
const boardOf = (state) => judgeInput(sceneOf(state).board);

const paste = (text) => enterText(text, readAtOnce(engine, text));
const keys = (text, from = 1) =>
  [...text].map((_, length) => paste(text.slice(0, length + 1))).slice(from - 1);
const drag = (...cells) => {
  const grip = {};
  return (state) => cells.reduce((moved, cell) => onScene(scene.movePiece(0, cell), grip)(moved), state);
};

const sixWithASlip = "6 6 3 3\n8 6 0 4\n10 10 4 4\n14 16 7\n19 19 1 0\n20 20 4 0";

test("a problem is found again as it was left, through another tab and a reload", () => {
  const typed = enterText("2\n1 2\n3 x", readAtOnce(engine, "2\n1 2\n3 x", undefined, "toll"));
  const left = after(
    chooseProblem("toll"),
    typed,
    study("pull"),
    onScene(scene.beginQuiz(3n)),
    onScene(scene.typeGuess("19")),
  );
  const away = openTab("coach")(chooseProblem("pawn")(left));
  expect(textOf(away)).toBe("6 6 3 3");
  const reloaded = { ...first, ...decodeSession(encodeSession("here", away), first).state };
  const back = openTab("learn")(chooseProblem("toll")(reloaded));
  expect([back.input, sceneOf(back)]).toEqual([left.input, sceneOf(left)]);
  // Where storage is short, the steps to undo of a problem that is not open are given up too.
  expect(forgetHistory(away).shelves.toll.input).toEqual({
    past: [],
    present: left.input.present,
    future: [],
  });
});

test("a store tells its listeners once for each change, and not at all for none", () => {
  const store = new Store(1);
  const heard = [];
  const unsubscribe = store.subscribe(() => heard.push(store.state));
  store.dispatch(
    (n) => n + 1,
    (n) => n * 10,
  );
  store.dispatch((n) => n);
  unsubscribe();
  store.dispatch((n) => n + 1);
  expect(heard).toEqual([20]);
});

test("text with a slip survives a drag by undo, and survives choosing a case as it is", () => {
  const dragged = after(paste(sixWithASlip), drag([3, 2], [2, 2]));
  expect(textOf(dragged)).toBe("6 6 2 2");
  expect(undo(dragged).input.present).toMatchObject({ text: sixWithASlip, refusal: { line: 4 } });
  const chosen = after(paste("6 6 3 3\n8 6 0 4"), paste(sixWithASlip), chooseCase(1));
  expect([textOf(chosen), boardOf(chosen)]).toEqual([sixWithASlip, "8 6 0 4"]);
});

test("undo returns to the last text that could be read", () => {
  const spoilt = after(...keys("20 20 4 0"), paste("20 20 4 "), paste("20 20 4"));
  expect(boardOf(spoilt)).toBe("20 20 4 0");
  expect(textOf(undo(spoilt))).toBe("20 20 4 0");
  expect(textOf(undo(after(paste("20 20 4 0"), paste("20 20 4"))))).toBe("20 20 4 0");
});

test("a run of keys is one step, and so is each drag", () => {
  const typed = after(paste("9 9 3 3"), ...keys("9 9 3 3456", 8), drag([1, 5], [2, 5]), drag([3, 5], [4, 5]));
  const texts = [0, 1, 2, 3, 4].map((steps) =>
    textOf(
      Array(steps)
        .fill(undo)
        .reduce((state, step) => step(state), typed),
    ),
  );
  expect(texts).toEqual(["9 9 4 5", "9 9 2 5", "9 9 3 3456", "9 9 3 3", "6 6 3 3"]);
});

test("a drag changes only the chosen case, and a wall stays with its case", () => {
  const state = after(
    paste("6 6 3 3\n8 6 0 4"),
    onScene(scene.togglePiece("walls", [0, 5])),
    chooseCase(1),
    drag([1, 4]),
  );
  expect(textOf(state)).toBe("6 6 3 3 #0,5\n8 6 1 4");
  expect(state.input.present.cases.map(({ walls }) => [...walls])).toEqual([[0, 5], []]);
});

test("text that waits for a worker leaves the last good board until it is read", () => {
  const waiting = after(enterText("8 6 0 4", undefined));
  expect([waiting.input.present.isUnread, boardOf(waiting)]).toEqual([true, "6 6 3 3"]);
  expect(boardOf(finishReading(readAtOnce(engine, "8 6 0 4"))(waiting))).toBe("8 6 0 4");
});

test("a grid that is dragged is written so that it reads back", () => {
  const state = after(paste("[[0,1,0],[0,0,0]]"), onScene(scene.movePiece("target", [1, 3])));
  expect(textOf(state)).toBe("2 4\n.#..\n....");
  expect(textOf(onScene(scene.togglePiece("horses", [1, 1]))(state))).toBe("1 3 1 1 #0,1");
});

test("a saved board reads back with its horses or, if its walls would not fit in a file, as a grid", () => {
  const board = { ...horseBoard(8, 6, 0, 4), walls: Int32Array.of(5, 5) };
  expect(readAtOnce(engine, writeBoard(board)).boards).toEqual([board]);
  const walls = new Int32Array(2 * 1_200_000).fill(1_000_000);
  expect(writeBoard({ target: [1, 1], horses: Int32Array.of(1, 1), walls })).toBe("2 2\n..\n.#");
});

test("only a step that writes over more than one board is said to have displaced text", () => {
  const sample = placeBoard(horseBoard(6, 6, 3, 3));
  const displaces = (...actions) => hasDisplacedText(after(...actions).input);
  expect([
    displaces(paste(sixWithASlip), drag([3, 2])),
    displaces(paste("6 6 3 3\n8 6 0 4"), sample),
  ]).toEqual([true, true]);
  expect([
    displaces(paste("6 6 3 3\n8 6 0 4"), drag([3, 2])),
    displaces(paste(""), sample),
    displaces(paste("8 6 0 4"), sample),
  ]).toEqual([false, false, false]);
});

test("each tab is found as it was left, and a lesson's type stays in that lesson", () => {
  const away = after(
    study("dfs"),
    onScene(scene.seekStep(40n)),
    onScene(scene.setNumber("int32")),
    openTab("explore"),
  );
  expect(sceneOf(away)).toMatchObject({ lesson: undefined, step: 0n, number: "exact" });
  expect(sceneOf(openTab("learn")(away))).toMatchObject({ lesson: "dfs", step: 40n, number: "int32" });
  expect(sceneOf(study("enumerate")(away)).number).toBe("exact");
});

test("a new board covers what was uncovered, and one too large for the lesson ends the quiz", () => {
  const bare = after(onScene(scene.setView("bare")), onScene(scene.uncover([6, 6])));
  for (const change of [drag([3, 2]), paste("8 6 0 4")]) {
    expect(sceneOf(change(bare))).toMatchObject({ view: "bare", cell: undefined, uncovered: [] });
  }
  const asking = after(study("pull"), onScene(scene.beginQuiz(3n)));
  expect(sceneOf(paste("9 9 3 3")(asking)).quiz).toBeDefined();
  expect(sceneOf(paste("50 50 3 3")(asking)).quiz).toBeUndefined();
});

test("a board that is lent goes back when the tab, the lesson or the problem changes, and typing keeps it", () => {
  const own = placeBoard(horseBoard(8, 6, 0, 4));
  const lent = [own, study("dfs"), lendBoard(horseBoard(20, 20, 4, 0)), onScene(scene.movePiece(0, [5, 5]))];
  expect(textOf(after(...lent))).toBe("20 20 5 5");
  for (const away of [
    [openTab("coach")],
    [study("memo")],
    [chooseProblem("toll"), chooseProblem("pawn")],
    [forgetHistory],
  ])
    expect(textOf(after(...lent, ...away))).toBe("8 6 0 4");
  expect(textOf(after(...lent, openTab("coach"), undo))).toBe("6 6 3 3");
  const typed = enterText("9 9 1 1", readAtOnce(engine, "9 9 1 1"));
  expect(textOf(after(...lent, typed, openTab("coach")))).toBe("9 9 1 1");
});

test("hiding the answer, and showing it, reach a problem that was visited before", () => {
  const hidden = [
    chooseProblem("toll"),
    chooseProblem("pawn"),
    onScene(scene.setView("bare")),
    chooseProblem("toll"),
  ];
  expect(after(...hidden).look.view).toBe("bare");
  expect(after(...hidden, onScene(scene.setView("path")), chooseProblem("pawn")).look.view).toBe("counts");
});

test("a session of another version, or a damaged one, is not opened", () => {
  const text = encodeSession("here", first);
  expect(decodeSession(text, first).address).toBe("here");
  for (const other of [text.replace('"version":2', '"version":3'), text.slice(1), "", "null"])
    expect(decodeSession(other, first)).toBeUndefined();
});

const notes = slice("notes", { text: "", step: 0n });
const cell = fc.tuple(fc.nat(9), fc.nat(9));
const texts = fc.constantFrom(
  "",
  "2",
  "2 2",
  "20 20 4",
  "20 20 4 0",
  "50 50 3 3",
  "6 6 3 3\n8 6 0 4",
  sixWithASlip,
  "[[0,1],[0,0]]",
  "2 2\n.#\n..",
);
const withHorse = (action) => (state) => (sceneOf(state).board.horses.length > 0 ? action(state) : state);
const anyAction = fc.oneof(
  texts.map(paste),
  fc.constantFrom(..."0 9\nx").map((key) => (state) => paste((textOf(state) ?? "") + key)(state)),
  texts.map((text) => enterText(text, undefined)),
  fc.array(cell, { maxLength: 3 }).map((cells) => withHorse(drag(...cells))),
  cell.map((to) => onScene(scene.movePiece("target", to))),
  fc.tuple(fc.constantFrom("horses", "walls"), cell).map((args) => onScene(scene.togglePiece(...args))),
  cell.map((at) => onScene(scene.uncover(at))),
  cell.map(([n, m]) => placeBoard(horseBoard(n, m, 1, 4))),
  fc.nat(5).map((index) => (state) => chooseCase(index % state.input.present.cases.length)(state)),
  fc.constantFrom("horse", "grid", "walls").map(nameFormat),
  fc.constantFrom("explore", "learn", "diagnose").map(openTab),
  fc.constantFrom(...offerings.pawn.road).map((lesson) => study(lesson)),
  fc.bigInt({ min: 0n, max: 10n ** 30n }).map((step) => onScene(scene.seekStep(step))),
  fc.string().map((text) => notes.set({ text, step: 2n ** 70n })),
  fc.constantFrom(
    undo,
    redo,
    endTyping,
    chooseTool("walls"),
    onScene(scene.setView("bare")),
    onScene(scene.beginQuiz(2n)),
    onScene(scene.typeGuess("12")),
    openLink(decodeHash("#target=8,6&horses=0,4&walls=1&mistake=int32"), "diagnose"),
  ),
);
const anyActions = fc.array(anyAction, { maxLength: 40, size: "max" });

test("after any actions, undo restores the text that a change replaced, and redo the change", () => {
  const replacing = fc.oneof(
    fc.constant(paste("7 7 1 1\n9 9 2 2\n3 3 0 0")),
    fc.constant(placeBoard(horseBoard(5, 5, 9, 9))),
    fc.constant(onScene(scene.togglePiece("walls", [0, 0]))),
    fc.constant(openLink(decodeHash("#target=3,3"), "explore")),
  );
  const property = fc.property(anyActions, replacing, (actions, change) => {
    const before = after(...actions);
    const changed = change(before);
    expect(undo(changed).input.present).toBe(before.input.present);
    expect(sceneOf(undo(changed)).board).toBe(sceneOf(before).board);
    expect(redo(undo(changed)).input.present).toBe(changed.input.present);
  });
  fc.assert(property, { seed: 9, numRuns: 300 });
});

test("after any actions, text that the page wrote reads back as the same cases", () => {
  const seen = ({ target, horses, walls }) =>
    [
      target,
      horses,
      listCells(walls)
        .filter((wall) => within(wall, target))
        .sort(),
    ].join(" / ");
  const property = fc.property(anyActions, (actions) => {
    const { text, isTyped, named, cases, format } = after(...actions).input.present;
    fc.pre(!isTyped);
    const read = readAtOnce(engine, text, named);
    expect([read.format, read.boards?.map(seen)], text).toEqual([format, cases.map(seen)]);
    // Pasted anew, it may need its format named, but is never taken for other boards.
    const pasted = readAtOnce(engine, text);
    if (!pasted.refusal?.fits) expect(pasted, text).toEqual(read);
  });
  fc.assert(property, { seed: 12, numRuns: 1000 });
});

test("after any actions, undoing them all restores the first text", () => {
  const property = fc.property(anyActions, (actions) => {
    expect(textOf(after(...actions, ...actions.map(() => undo), ...actions.map(() => undo)))).toBe("6 6 3 3");
  });
  fc.assert(property, { seed: 10, numRuns: 300 });
});

test("after any actions, a reload restores the state", () => {
  const property = fc.property(anyActions, (actions) => {
    const state = after(...actions);
    const restored = { ...first, ...decodeSession(encodeSession("here", endTyping(state)), first).state };
    expect(restored).toEqual(endTyping(state));
    expect(sceneOf(restored)).toEqual(sceneOf(state));
  });
  fc.assert(property, { seed: 11, numRuns: 300 });
});
