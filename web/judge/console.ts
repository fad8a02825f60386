// Reads what a learner pastes: one number, or a whole console window.
import { neverEnds } from "../engine/ids.ts";
import { isNumber, tidyOutput } from "./printed-answer.ts";

export type Pasted =
  /** `input` is there when the window shows another input than the one that was asked for. */
  | { readonly kind: "printed"; readonly printed: string; readonly input?: string }
  | { readonly kind: "crash" | "nothing" | "extra" };

/** How Dev-C++, Code::Blocks, CLion and Visual Studio give the exit status. */
const exitStatus =
  /(?:return value|process returned|exit(?:ed with)? code|返回值|代码为|退出代码)\D*?(-?\d+)/i;
const crash =
  /segmentation fault|段错误|core dumped|核心已转储|bus error|总线错误|floating point exception|浮点数例外|\babort(?:ed)?\b|已放弃|已中止|stack smashing|terminate called|stopped working|已停止工作|runtime error \d+|exception in thread|\w+Error(?=:|$)|traceback(?![\s\S]*\w+Error)/im;
/** The learner gave up waiting, or says so. The statuses are those after Ctrl+C. */
const gaveUp = /\^C|KeyboardInterrupt|^\s*(?:TLE|超时)\s*$/i;
const interrupted = ["130", "3221225786", "-1073741510"];

/** A line that starts a program, or waits for a command. */
const commandLines = [
  /(?:PS )?[A-Z]:\\.*/, // cmd and PowerShell; CLion and PyCharm on Windows
  /^"?\/\w.*/, // CLion and PyCharm elsewhere
  /(?:\(\S+\) )?\[?[A-Z_][\w.-]*@.*/, // user@host
  /^(?![-\d])(?:\S*[$#%] |\S*[$#]$|[➜❯]|>>>|PS \/|=+ RESTART).*/,
];
const commandLine = new RegExp(commandLines.map((line) => line.source).join("|"), "im");
/** Where the program's part of an IDE's window ends. zsh shows % for a missing line break. */
const footer =
  /-{5,}|process (?:exited|returned|finished)|进程已结束|press any key|请?按任意键|要在调试|to automatically close|%$/im;

/** What the last program in the window read and printed. */
function lastRun(text: string): string {
  const [first = "", ...runs] = text.split(commandLine).map((run) => run.split(footer)[0] ?? "");
  return runs.findLast((run) => run.trim()) ?? first;
}

/** `input` is what the program was given, which a console shows too. */
export function readConsole(pasted: string, input: string): Pasted {
  const text = pasted.normalize("NFKC").replace(/\r/g, "");
  const status = exitStatus.exec(text)?.[1] ?? "0";
  if (gaveUp.test(text) || interrupted.includes(status)) return { kind: "printed", printed: neverEnds };
  if (crash.test(text) || status !== "0") return { kind: "crash" };

  const words = lastRun(text).split(/\s+/).filter(Boolean);
  const echo = words.slice(0, 4).join(" ");
  const isOtherInput = echo !== input && words.length === 5 && /^[\d ]+$/.test(echo);
  const [printed, ...extra] = echo === input || isOtherInput ? words.slice(4) : words;
  if (printed === undefined) return { kind: "nothing" };
  if (extra.length > 0 || !(isNumber(printed) || /^-?(inf|nan)$/.test(printed))) return { kind: "extra" };
  return { kind: "printed", printed: tidyOutput(printed), ...(isOtherInput && { input: echo }) };
}
