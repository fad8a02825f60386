import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { inScratch } from "../support/programs.js";
import { againstSolver } from "../support/small-inputs.js";

test("the Pascal listing agrees with the solver", () =>
  inScratch({ "search.pas": readFileSync("web/listings/dfs.pas") }, async (cwd) => {
    execFileSync("fpc", ["-Cr", "-Co", "search.pas"], { cwd });
    const { printed, counted } = await againstSolver([join(cwd, "search")]);
    expect(printed).toEqual(counted);
  }));
