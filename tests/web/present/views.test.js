import { expect, test } from "vitest";
import { present, sourceOf } from "../../../web/present/present.ts";
import { engine, lookAt, shownAt } from "../../support/showing.js";

const said = (hash) => shownAt(hash, { language: "en" }).sentences.join(" ");

test("a selected cell adds the count above to the count on the left, in that order", () => {
  expect(shownAt("target=4,4&cell=2,3").sum).toBe("f[2][3] = <a>4</a> + <l>6</l> = <b>10</b>");
});

test.each([
  ["target=4,1&walls=1,0+3,1&mod=7", "cut off every way"],
  ["target=2,2&mod=3", "a multiple of 3"],
  ["target=300,1&walls=1,0+3,1&mod=7", "either every way is cut off"],
  ["target=2,2&walls=0,0&mod=3", "A is a wall"],
])("a remainder of 0 on %s says why", (hash, why) => {
  expect(said(hash)).toContain(why);
});

test.each([
  ["view=through", "Shares are shown for n and m up to 200"],
  ["view=path", "Single paths are shown for n and m up to 200"],
  ["mistake=int32", "n and m up to 200"],
  ["lesson=pull", "too large to step through"],
])("past its limit, %s says so", (part, why) => {
  expect(said(`target=201,5&${part}`)).toContain(why);
});

test("on a map, a hidden answer can be uncovered", () => {
  const { shown, request } = lookAt("target=201,5&view=bare");
  expect(shown.offer.action(request.scene).view).toBe("counts");
});

test.each([
  "",
  "cell=2,2",
  "view=through&cell=2,2",
  "view=path&cell=2,2",
  "view=bare",
  "mistake=int32",
  "lesson=pull&step=99",
  "lesson=dfs&number=int32",
])("a redraw of %j is one call to C++", (hash) => {
  const { request } = lookAt(hash);
  const calls = [];
  const counting = new Proxy(engine, { get: (_, name) => calls.push(name) && engine[name] });
  present(sourceOf(request.scene), { ...request, engine: counting });
  expect(calls).toHaveLength(1);
});

test("an unknown id is a refusal, and the solver still works", () => {
  for (const scene of [
    { mistake: [{ id: "greedy", variant: 0 }] },
    { mistake: [{ id: "int32", variant: 9 }] },
  ]) {
    expect(() => shownAt(scene)).toThrow(expect.objectContaining({ code: "bad-argument" }));
  }
  expect(engine.steps(lookAt("").request.scene.board, "greedy")).toBeUndefined();
  expect(shownAt("").cells.texts.at(-1)).toBe("6");
});
