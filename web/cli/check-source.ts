// `guohezu check FILE.cpp`: compiles the file and judges it in the sandbox.
import { readFile, stat } from "node:fs/promises";
import { parse } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { peerDependencies } from "../../package.json";
import type { Engine } from "../engine/engine.ts";
import type { ProblemId } from "../engine/ids.ts";
import { describe } from "../judge/describe.ts";
import { errorWords } from "../judge/error-words.ts";
import { Examiner } from "../judge/examiner.ts";
import { type Finding, kindsOf, lineOf } from "../judge/finding.ts";
import type { Judged, Refused } from "../judge/judgement.ts";
import { bilingual } from "../text/language.ts";
import type { Compiler } from "../toolchain/compiler.ts";
import { mostSourceBytes } from "../toolchain/limits.ts";
import { editsOf, type LineEdit } from "../toolchain/repair.ts";
import { dialectOf } from "../toolchain/source.ts";
import { loadCompiler, loadHeader } from "./clang.ts";
import { labelled, reportJson } from "./report.ts";
import { BadUsage, language, reasonFor, words } from "./terminal.ts";
import { machinePool } from "./thread-pool.ts";

const compilerPackage = `@yowasp/clang@${peerDependencies["@yowasp/clang"]}`;

const sourceWords = bilingual(
  {
    install: `评测源文件需要编译器，它没有随 guohezu 一起安装。请运行（guohezu 是全局安装的就加上 -g）：\n  npm install ${compilerPackage}`,
    preparing: "第一次使用，正在准备编译器……",
    compiling: "正在编译……",
    score: (score: number) => `10 个测试点得了 ${score} 分。`,
    input: "这个输入是：",
    repairing: "正在找改法……",
    change: (line: number) => `第 ${line} 行改成：`,
    removal: (line: number) => `删掉第 ${line} 行。`,
    searching: (percent: number) => `正在试更多输入：${percent}%`,
  },
  {
    install: `Judging a source file needs the compiler, which is not installed with guohezu. Run this, with -g if guohezu is global:\n  npm install ${compilerPackage}`,
    preparing: "Preparing the compiler for its first use…",
    compiling: "Compiling…",
    score: (score) => `It scores ${score} of 100 on the ten tests.`,
    input: "The input:",
    repairing: "Looking for an edit…",
    change: (line) => `Change line ${line} to: `,
    removal: (line) => `Delete line ${line}.`,
    searching: (percent) => `Trying more inputs: ${percent}%`,
  },
)[language];

/** One line that the next replaces, and only on a terminal. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}

async function readSource(file: string, encoding: string | undefined): Promise<string> {
  const refuse = (error: unknown): never => {
    throw new BadUsage(words.cannotRead(file, reasonFor(error)));
  };
  const { size } = await stat(file).catch(refuse);
  if (size > mostSourceBytes) throw new BadUsage(errorWords[language]["too-long"]({ kind: "too-long" }));
  const text = legacyHookDecode(await readFile(file).catch(refuse), encoding);
  if (text.includes("\ufffd")) console.error(words.garbled(file, encoding));
  return text;
}

function requireClang(): Promise<typeof import("@yowasp/clang")> {
  return import("@yowasp/clang").catch((error: NodeJS.ErrnoException) => {
    throw error.code === "ERR_MODULE_NOT_FOUND" ? new BadUsage(sourceWords.install) : error;
  });
}

const sayPreparing = (): void => showProgress(sourceWords.preparing);

export async function requireCompiler(): Promise<Compiler> {
  return loadCompiler(await requireClang(), sayPreparing);
}

/** What would otherwise be refused, or made, in every thread that has a compiler. */
export async function prepareCompiler(): Promise<void> {
  await loadHeader(await requireClang(), sayPreparing);
}

function findingJson(finding: Finding): object {
  return {
    kind: kindsOf(finding)[0],
    line: lineOf(finding),
    input: finding.input,
    cell: finding.type === "observation" ? finding.cell : undefined,
    repair: finding.type === "patch" ? finding.repair : undefined,
  };
}

export function judgementJson(judgement: Refused | Judged): object {
  if (judgement.stage === "refused") {
    const { verdict, error } = judgement;
    const findings = error.line ? [{ kind: verdict, line: error.line, repair: error.repair }] : [];
    const nothingRun = { tests: 0, failure: null, explanations: [], confirmed: false, warnings: [] };
    return { passed: false, verdict, ...nothingRun, findings, exhaustive: false, score: 0, notes: [] };
  }
  const { verdict, report, exhaustive, score } = judgement;
  const failure = report.failure && verdict !== "accepted" ? { ...report.failure, verdict } : undefined;
  const findings = judgement.findings.map(findingJson);
  const notes = judgement.notes.map(({ kind, line }) => ({ kind, line }));
  return { ...reportJson({ ...report, failure }), findings, exhaustive, score, notes };
}

function editText({ line, text }: LineEdit): string {
  const lines = text.split("\n").map((each) => each.trim().replaceAll("\t", " "));
  const label = `  ${sourceWords.change(line)}`;
  if (text.trim() === "") return `  ${sourceWords.removal(line)}`;
  return lines.length > 1 ? [label.trimEnd(), ...lines].join("\n    ") : label + lines[0];
}

function judgementText(judgement: Refused | Judged): string {
  const { title, summary, input, findings, proof, shortfall, notes, warning } = describe(judgement, language);
  const lines = [
    title,
    judgement.stage === "done" && sourceWords.score(judgement.score ?? 0),
    summary,
    input && labelled(`  ${sourceWords.input}`, input),
    ...findings.flatMap(({ text, repair }) => (repair ? [text, ...editsOf(repair).map(editText)] : [])),
    proof,
    ...findings.filter(({ repair }) => !repair).map(({ text }) => text),
    shortfall,
    ...notes.map(({ text }) => text),
    warning,
  ];
  // A file's name or a compiler's message comes from the program, and must not play tricks on the terminal.
  return lines
    .filter(Boolean)
    .join("\n")
    .replace(/(?!\n)\p{Cc}/gu, "\ufffd");
}

export async function checkSource(
  engine: Engine,
  file: string,
  problem: ProblemId,
  asJson: boolean,
  encoding: string | undefined,
): Promise<number> {
  const text = await readSource(file, encoding);
  const examiner = new Examiner(engine, await requireCompiler());
  showProgress(sourceWords.compiling);
  for await (const judgement of examiner.judge(text, {
    problem,
    dialect: dialectOf(file),
    name: parse(file).name,
    pool: machinePool(),
  })) {
    if (judgement.stage === "scored") showProgress(sourceWords.repairing);
    if (judgement.stage === "searching") {
      const { searched, plan } = judgement;
      showProgress(sourceWords.searching(Math.floor((100 * searched) / (plan.inOrder + plan.seeded))));
    }
    if (judgement.stage !== "done" && judgement.stage !== "refused") continue;
    showProgress("");
    console.log(asJson ? JSON.stringify(judgementJson(judgement)) : judgementText(judgement));
    // The JSON has no field for it, and "compile-error" alone would not help.
    if (asJson && (judgement.stage === "refused" || judgement.mishap || judgement.meantFor))
      console.error(judgementText(judgement));
    if (judgement.verdict === "accepted") return 0;
  }
  return 1;
}
