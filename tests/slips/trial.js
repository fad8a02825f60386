// Puts slips into right programs. The truth about a slipped program is where the slips were put.
import { readdirSync, readFileSync } from "node:fs";
import { faultOf } from "../support/scoring.js";
import { draw, slipsOf, withSlips } from "./maker.js";

export const folders = readdirSync("tests/slips/right").filter((name) => !name.startsWith("."));

export function rightPrograms(folder) {
  const problem = folder.replace(/-.*/, "");
  return readdirSync(`tests/slips/right/${folder}`)
    .filter((name) => /\.(c|cpp)$/.test(name))
    .map((name) => ({ name, problem, text: readFileSync(`tests/slips/right/${folder}/${name}`, "utf8") }));
}

/** A slip that drops a whole statement leaves nothing to name, so the lines beside the gap stand for it. */
function linesOf({ line, text }, lines) {
  const hasCode = (each) => /\w/.test(each.replace(/\/\/.*/, ""));
  if (hasCode(text)) return [line];
  const above = lines.findLastIndex((each, index) => index < line - 1 && hasCode(each));
  const below = lines.findIndex((each, index) => index >= line && hasCode(each));
  return [above + 1, line, below + 1];
}

function slipped(right, slips) {
  const text = withSlips(right.text, slips);
  const faulty = slips.flatMap((slip) => linesOf(slip, right.text.split("\n")));
  return { ...right, text, source: Buffer.from(text), slips, label: { faulty, method: null } };
}

/** The program with one to three slips, each of which alone makes it fail or stray under g++, as they do together. */
export function slippedProgram(right, seed) {
  const matters = (slips) => ![undefined, "compile-error"].includes(faultOf(slipped(right, slips))?.verdict);
  let pool = slipsOf(right.text);
  for (let attempt = 0; pool.length > 0; attempt++) {
    const slips = draw(right.text, seed + 1000 * attempt, pool);
    const idle = slips.find((slip) => !matters([slip]));
    if (!idle && matters(slips)) return slipped(right, slips);
    pool = pool.filter((slip) => slip !== idle);
  }
  throw new Error(`No slip matters in ${right.name}.`);
}
