// A learner's program, from a dropped file to all inputs right, and again after a reload.
import { edgeOnes, faultyLine, mended } from "../support/edge-ones.js";
import { frame, judge, text } from "./judging.js";
import { inside, reportOn, until } from "./reporting.js";

reportOn(async () => {
  await judge(edgeOnes);
  await until(text(".outcome"), `Line ${faultyLine}`, 200);
  await until(
    () => inside(frame.contentDocument, ".sentence").textContent,
    "f[0][3] is wrong: it should be 0",
  );

  frame.contentWindow.location.reload();
  await new Promise((loaded) => frame.addEventListener("load", loaded));
  // Firefox is still optimising the last compiler, and the page must not wait for that.
  await judge(mended);
  await until(text(".outcome"), "176,400", 300);
  const fetched = frame.contentWindow.performance
    .getEntriesByType("resource")
    .filter(({ name }) => name.endsWith(".bin"));
  return fetched.length === 0 ? "ok" : "the compiler was fetched again";
});
