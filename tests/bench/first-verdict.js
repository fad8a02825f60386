// Runs in a browser: the times from the button to the verdict, the first wrong cell and the patch, and then from a reload to the count.
import { frame, judge, text } from "../extra/judging.js";
import { inside, reportOn, until } from "../extra/reporting.js";
import { edgeOnes, faultyLine } from "../support/edge-ones.js";

reportOn(async () => {
  // A browser that has just started is busy with itself.
  await new Promise((resume) => setTimeout(resume, 5000));
  await judge(edgeOnes);
  const start = performance.now();
  await until(text(".summary"), "WA", 200);
  const verdict = performance.now() - start;
  await until(() => inside(frame.contentDocument, ".sentence").textContent, "is wrong", 200);
  const cell = performance.now() - start;
  await until(text(".outcome"), `Line ${faultyLine}`, 200);
  const patch = performance.now() - start;
  frame.contentWindow.location.reload();
  await new Promise((loaded) => frame.addEventListener("load", loaded));
  await until(() => inside(frame.contentDocument, ".legend li") && "ready", "ready", 200);
  return JSON.stringify({ verdict, cell, patch, reload: performance.now() - start - patch });
});
