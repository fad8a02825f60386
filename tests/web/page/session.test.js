import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { decodeSession, encodeSession } from "../../../web/page/state/session.ts";
import { firstState } from "../../../web/page/state/state.ts";

/** As the page of release 1.0.0 wrote it. It is never edited. */
const released = readFileSync("tests/support/session-1.txt", "utf8");

const first = firstState("explore", {});

test("version 1 hands its draft and its class to the slices that hold them now", () => {
  const { state } = decodeSession(released, first);
  expect(state.input.present.text).toBe("6 6 3 3\n8 6 0 4");
  expect(state.slices.draft.pawn).toEqual({ text: "// my second try", earlier: ["// my first try"] });
  expect(state.slices["session-class"].marking.marks.map(({ score }) => score)).toEqual([70, 0, 50]);
});

test("one that is cut short, lacks a field or is of a later version is not read", () => {
  const text = encodeSession("here", first);
  expect(decodeSession(text, first).address).toBe("here");
  const damaged = [text.slice(0, -9), text.replace('"version":2', '"version":3'), "[]"];
  for (const field of ["address", "state", "present", "cases", "target", "past"])
    damaged.push(text.replace(`"${field}":`, '"other":'));
  expect(damaged.map((one) => decodeSession(one, first))).toEqual(damaged.map(() => undefined));
});

test("a wall that version 1 kept out of the box is written into it, and typed text stays as typed", () => {
  const { past, present } = decodeSession(
    released.replace('"walls":{"int32":[]}', '"walls":{"int32":[0,5]}'),
    first,
  ).state.input;
  expect([past[0].text, present.text]).toEqual(["6 6 3 3 #0,5", "6 6 3 3\n8 6 0 4"]);
});

test("text that version 1 refused is still refused, for the same cause", () => {
  const session = JSON.parse(released);
  session.state.input.present.problem = { cause: "negative", line: 2, text: "-1" };
  const { present } = decodeSession(JSON.stringify(session), first).state.input;
  expect(present.refusal).toEqual({ cause: "negative", line: 2, text: "-1" });
  expect(present).not.toHaveProperty("problem");
});

test("a state too large for any storage is not written out", () => {
  for (const large of ["x".repeat(6e6), new Int32Array(3e6)])
    expect(encodeSession("here", { ...first, slices: { notes: { large } } })).toBeUndefined();
});
