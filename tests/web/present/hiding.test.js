import { expect, test } from "vitest";
import { cellsIn } from "../../../web/engine/cells.ts";
import { mistakeForms } from "../../../web/engine/ids.ts";
import { hidesAnswer } from "../../../web/present/hiding.ts";
import { sourceOf, tipAt } from "../../../web/present/present.ts";
import { offerings } from "../../../web/problems/offering.ts";
import { decodeHash } from "../../../web/scene/link.ts";
import { lookAt, shownAt } from "../../support/showing.js";

const lessons = [...offerings.pawn.road, ...offerings.pawn.further];
const board = "target=8,6&horses=0,4";

/** Every text that the board, its sentence, its player and its tips can show. */
function everythingIn(hash, language) {
  const { shown, request } = lookAt(`${board}&${hash}`, { language });
  const tips = [
    [0, 0],
    [8, 6],
  ].map((cell) => tipAt(sourceOf(request.scene), request, cell));
  const { cells, sentences, sum, recalled = [], player } = shown;
  const total = player?.isTotalHidden ? "" : player?.total;
  return [cells?.texts, sentences, sum, recalled.map(({ text }) => text), total, tips].join(" ");
}

const scenes = [
  "",
  ...lessons.map((lesson) => `lesson=${lesson}&step=999999`),
  ...Object.keys(mistakeForms)
    .filter((id) => id.startsWith("int") || id === "horse-ignored")
    .map((id) => `mistake=${id}&cell=8,6`),
];

test.each(scenes)("%j shows the answer, and with view=bare nothing does", (hash) => {
  for (const language of ["zh", "en"]) {
    expect(everythingIn(hash, language)).toMatch(/\b1617\b/);
    expect(everythingIn(`${hash}&view=bare`, language)).not.toMatch(/\b1617\b/);
  }
});

test("a hidden lesson still teaches, and offers the way out", () => {
  const { scene } = decodeHash(`${board}&lesson=pull&step=8&view=bare`);
  const { sum, offer } = shownAt(scene);
  expect(sum).toBe("f[1][1] = <a>1</a> + <l>1</l> = <b>2</b>");
  expect([hidesAnswer(scene), hidesAnswer(offer.action(scene))]).toEqual([true, false]);
});

test.each(lessons)("hidden, %s keeps every step, sentence and sum, and only numbers change", (lesson) => {
  const wording = ({ sentences: [first], sum }) =>
    `${first} ${sum}`.replace("队列空了", "队列里现在有 <b>0</b> 个点").replace(/\d+|\?/g, "#");
  const { total } = shownAt(`lesson=${lesson}`).player;
  for (let step = 0n; step < total; step++) {
    const [open, hidden] = ["counts", "bare"].map((view) => shownAt({ lesson, step, view }));
    expect(wording(hidden)).toBe(wording(open));
    expect(hidden.sentences).toHaveLength(open.sentences.length);
    expect([hidden.player.index, hidden.player.total, hidden.lit]).toEqual([step, total, open.lit]);
  }
});

test("a source that does not mask its own sentences has every count in them masked", () => {
  const source = {
    present: () => ({ legend: { main: "" }, sentences: ["(6, 6) 是 <b>-6</b>，<b>不对</b>"] }),
  };
  expect(shownAt("view=bare", { source }).sentences).toEqual(["(6, 6) 是 <b>?</b>，<b>不对</b>"]);
});

test("a quiz hides the count and its own cell, but only in a lesson that has one", () => {
  const asking = (lesson) => decodeHash(`${board}&lesson=${lesson}&step=62&quiz=1`).scene;
  expect(lessons.filter((lesson) => hidesAnswer(asking(lesson)))).toEqual(["pull", "padded", "rolling"]);
  expect(shownAt(asking("pull")).cells.texts.at(-1)).toBe("?");
  expect(everythingIn("lesson=pull&step=62&quiz=1", "zh")).not.toContain("1617");
});

test("the bare view's tips tell only of the cells that are uncovered", () => {
  const { request } = lookAt(`${board}&view=bare&uncovered=1,1+8,6`);
  const tips = cellsIn(request.window).map((cell) => tipAt(sourceOf(request.scene), request, cell));
  expect(tips.flatMap((tip) => tip.split("\u2002")[1] ?? [])).toEqual(["2", "1617"]);
});
