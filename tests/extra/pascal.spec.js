import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { packListing } from "../../scripts/listings.js";
import { linesOf, sourceOf } from "../../web/listings/lines.ts";
import { inScratch } from "../support/programs.js";
import { againstSolver } from "../support/small-inputs.js";

const source = sourceOf(linesOf(packListing("web/listings/pawn/dfs.pas"), "zh"));

test("the Pascal listing agrees with the solver", () =>
  inScratch({ "search.pas": source }, async (cwd) => {
    execFileSync("fpc", ["-Cr", "-Co", "search.pas"], { cwd });
    const { printed, counted } = await againstSolver([join(cwd, "search")]);
    expect(printed).toEqual(counted);
  }));
