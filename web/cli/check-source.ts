// `guohezu check FILE.cpp`: compiles the file and judges it in the sandbox.
import { readFile, stat } from "node:fs/promises";
import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { peerDependencies } from "../../package.json";
import type { Engine } from "../engine/engine.ts";
import type { ProblemId } from "../engine/ids.ts";
import { describe } from "../judge/describe.ts";
import { errorWords } from "../judge/error-words.ts";
import { Examiner } from "../judge/examiner.ts";
import type { Edit } from "../judge/finding.ts";
import type { Judged, Refused } from "../judge/judgement.ts";
import { codeWords } from "../judge/words.ts";
import { bilingual } from "../text/language.ts";
import type { Compiler } from "../toolchain/compiler.ts";
import { mostSourceBytes } from "../toolchain/limits.ts";
import { dialectOf } from "../toolchain/source.ts";
import { loadCompiler, loadHeader } from "./clang.ts";
import { machineCrew } from "./crew.ts";
import { reportJson } from "./report.ts";
import { describeSuspects } from "./suspects.ts";
import { BadUsage, language, reasonFor, words } from "./terminal.ts";

const compilerPackage = `@yowasp/clang@${peerDependencies["@yowasp/clang"]}`;

const sourceWords = bilingual(
  {
    install: `评测源文件需要编译器，它没有随 guohezu 一起安装。请运行（guohezu 是全局安装的就加上 -g）：\n  npm install ${compilerPackage}`,
    preparing: "第一次使用，正在准备编译器……",
    compiling: "正在编译……",
    score: (score: number) => `10 个测试点得了 ${score} 分。`,
    searching: (percent: number) => `正在试更多输入：${percent}%`,
  },
  {
    install: `Judging a source file needs the compiler, which is not installed with guohezu. Run this, with -g if guohezu is global:\n  npm install ${compilerPackage}`,
    preparing: "Preparing the compiler for its first use…",
    compiling: "Compiling…",
    score: (score) => `It scores ${score} of 100 on the ten tests.`,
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

export function judgementJson(judgement: Refused | Judged): object {
  if (judgement.stage === "refused") {
    const { verdict, error } = judgement;
    const findings = error.line ? [{ kind: verdict, line: error.line, repair: error.repair }] : [];
    const nothingRun = { tests: 0, failure: null, explanations: [], confirmed: false, warnings: [] };
    return { passed: false, verdict, ...nothingRun, findings, exhaustive: false, score: 0, notes: [] };
  }
  const { verdict, report, exhaustive, score } = judgement;
  const failure = report.failure && verdict !== "accepted" ? { ...report.failure, verdict } : undefined;
  const findings = judgement.findings.map(({ kind, line, cell, input, repair }) => ({
    kind,
    line,
    cell,
    input,
    repair,
  }));
  const notes = judgement.notes.map(({ kind, line }) => ({ kind, line }));
  return { ...reportJson({ ...report, failure }), findings, exhaustive, score, notes };
}

/** What the outputs alone suggest, for when no line was found. */
function suspectsText({ report, findings }: Judged): string | undefined {
  const isWanted = report.failure && findings.length === 0 && report.suspects.length > 0;
  return isWanted ? describeSuspects(report.confirmed ? "confirmed" : "likely", report.suspects) : undefined;
}

function repairText({ text }: Edit): string {
  const words = codeWords[language];
  return `  ${text.trim() ? `${words.repair} ${text.trim()}` : words.removal}`;
}

function judgementText(judgement: Refused | Judged): string {
  const { title, summary, findings, notes, warning } = describe(judgement, language);
  const fallback = judgement.stage === "refused" ? undefined : suspectsText(judgement);
  const lines = [
    title,
    judgement.stage === "done" && sourceWords.score(judgement.score ?? 0),
    summary,
    ...findings.flatMap(({ text, finding }) => [text, finding?.repair && repairText(finding.repair)]),
    fallback,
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
  for await (const latest of examiner.judge(text, {
    problem,
    dialect: dialectOf(file),
    crew: machineCrew(),
  })) {
    if (latest.stage === "searching")
      showProgress(
        sourceWords.searching(
          Math.floor((100 * latest.searched) / (latest.plan.inOrder + latest.plan.seeded)),
        ),
      );
    if (latest.stage !== "done" && latest.stage !== "refused") continue;
    const judgement = latest.stage === "done" ? { ...latest, findings: await examiner.repairs() } : latest;
    showProgress("");
    console.log(asJson ? JSON.stringify(judgementJson(judgement)) : judgementText(judgement));
    // The JSON has no field for it, and "compile-error" alone would not help.
    if (asJson && (judgement.stage === "refused" || judgement.mishap || judgement.meantFor))
      console.error(judgementText(judgement));
    if (judgement.verdict === "accepted") return 0;
  }
  return 1;
}
