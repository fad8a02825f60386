import { expect, test } from "vitest";
import { canRestore, restored, shownText, typed } from "../../../web/page/state/draft.ts";

const own = { text: "mine", earlier: [] };
const viewing = (draft, text) => ({ ...draft, viewed: { text } });

test("looking at any number of programs leaves one's own where it was", () => {
  const draft = [..."abcdefghijk"].reduce(viewing, own);
  expect(shownText(draft)).toBe("k");
  expect(restored(draft)).toEqual(own);
});

test("a program that is changed becomes one's own, and going back comes round to every one that was typed", () => {
  let draft = [..."abcdefghijk"].reduce((before, text) => typed(viewing(before, "listing"), text), own);
  const met = Array.from({ length: 12 }, () => {
    draft = restored(draft);
    return shownText(draft);
  });
  expect(met).toEqual([..."jihgfedcba", "mine", "k"]);
});

test("neither an empty editor nor a second copy is kept", () => {
  const overNothing = viewing({ text: " \n", earlier: [] }, "listing");
  expect(canRestore(overNothing)).toBe(false);
  expect(typed(overNothing, "changed").earlier).toEqual([]);
  expect(typed(viewing(own, "listing"), "mine")).toEqual(own);
});
