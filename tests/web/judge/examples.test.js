// Puts each half of each example into a program of another hand, and runs the pack on it.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { horseBoard, judgeInput } from "../../../web/engine/cells.ts";
import { mistakeForms, neverEnds } from "../../../web/engine/ids.ts";
import { loadEngine } from "../../../web/engine/load.ts";
import { rollingCount } from "../../support/oracles.js";
import { compile, inScratch } from "../../support/programs.js";

const engine = await loadEngine();

/** By their names, the parts of an example without the lines that start with `sign`. */
function partsOf(id, sign) {
  const [, ...parts] = readFileSync(`web/judge/examples/${id}.diff`, "utf8").split(/^@@ /m);
  const entries = parts.map((part) => {
    const [name, ...lines] = part.split("\n");
    return [name, lines.map((line) => (line.startsWith(sign) ? "" : line.slice(1))).join("\n")];
  });
  return Object.fromEntries(entries);
}

const cases = Object.keys(mistakeForms).map((id) => ({
  fault: { id, variant: 0 },
  wrong: partsOf(id, "+"),
  right: partsOf(id, "-"),
}));
const pack = [false, true].flatMap((ruledOut) => engine.pack(1, ruledOut).tests);
const count = ({ target, horses }) => rollingCount({ target, horses: [[...horses]] });

/** A right program as a struct, so that one file holds them all and each run starts from zeros. */
function program(parts) {
  const { arrays, recursion, marks, count } = {
    arrays: "long long f[24][24]; bool blocked[24][24];",
    recursion: "",
    marks: `for (int a = 0; a <= n; a++) for (int b = 0; b <= m; b++) {
      int d = (a - hx) * (a - hx) + (b - hy) * (b - hy);
      if (d == 0 || d == 5) blocked[a][b] = true;
    }`,
    count: `f[0][0] = 1;
    for (int i = 0; i <= n; i++) for (int j = 0; j <= m; j++)
      f[i][j] = blocked[i][j] ? 0 : f[i][j] + (i > 0 ? f[i - 1][j] : 0) + (j > 0 ? f[i][j - 1] : 0);
    cout << f[n][m] << endl;`,
    ...parts,
  };
  return `int n, m, hx, hy;\n${arrays}\nchar spare[4096];\n${recursion}
  void main() { cin >> n >> m >> hx >> hy;\n${marks}\n${count}\n}`;
}

/** What each program prints for each of its boards. */
function runAll(programs, flags) {
  const structs = programs.map(({ parts }, i) => `struct P${i} {\n${program(parts)}\n};`);
  const source = `#include <algorithm>\n#include <iomanip>\n#include <iostream>\nusing namespace std;\n${structs.join("\n")}
  template <class P> void run(int times) {
    while (times--) { cout.unsetf(ios::fixed); cout.precision(6); P* p = new P(); p->main(); delete p; }
  }
  int main() { ${programs.map(({ boards }, i) => `run<P${i}>(${boards.length});`).join("\n")} }`;
  return inScratch({ "all.cpp": source }, (folder) => {
    const input = programs.flatMap(({ boards }) => boards.map(judgeInput)).join("\n");
    const binary = compile(join(folder, "all.cpp"), ["-std=c++98", ...flags]);
    const lines = execFileSync(binary, { input, encoding: "utf8" }).split(/\r?\n/);
    return programs.map(({ boards }) => lines.splice(0, boards.length));
  });
}

const nameOf = ({ fault }) => fault.id;

test("each fix scores 100, and stays inside its arrays", async () => {
  const boardsFor = ({ id }) => (id === "int64" ? [...pack, horseBoard(200, 200, 5, 5)] : pack);
  const programs = cases.map(({ fault, right }) => ({ parts: right, boards: boardsFor(fault) }));
  const printed = await runAll(programs, ["-fsanitize=undefined", "-fno-sanitize-recover=all"]);
  for (const [i, one] of cases.entries())
    expect(printed[i], nameOf(one)).toEqual(programs[i].boards.map(count));
});

test("the wrong half of each fix is that very mistake", async () => {
  const modelled = ({ fault }, board) => engine.explains([fault], { board, printed: neverEnds });
  const programs = cases.map((one) => ({
    parts: one.wrong,
    boards: pack.filter((board) => !modelled(one, board)),
  }));
  const printed = await runAll(programs, ["-fwrapv"]);
  for (const [i, one] of cases.entries()) {
    const outputs = programs[i].boards.map((board, j) => ({ board, printed: printed[i][j] }));
    const wrong = outputs.filter(({ board, printed }) => printed !== count(board));
    // Where an index outside an array lands depends on the layout, so there it need only go wrong.
    if (["row-wrap", "array-too-small"].includes(one.fault.id)) expect(wrong, nameOf(one)).not.toEqual([]);
    else if (wrong.length > 0) expect(engine.explain(outputs), nameOf(one)).toContainEqual([one.fault]);
    else expect(`${one.fault.id}:${one.fault.variant}`).toMatch(/^(plain-search|memo-forgets-zero|int64)/);
  }
});
