// The report that `guohezu check --json` gives, but made in this process and without the search through all inputs.
import { judgementJson } from "../../web/cli/check-source.ts";
import { dialectOf } from "../../web/toolchain/source.ts";
import { judged } from "../support/judging.js";

export async function reportOn({ name, problem, text }) {
  return judgementJson(await judged(text, { problem, dialect: dialectOf(name) }));
}
