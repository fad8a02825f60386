import type { Engine } from "../engine/engine.ts";
import type { ProblemId } from "../engine/ids.ts";
import { describeReach } from "../judge/failure-words.ts";
import { otherProblem, smallerProblem } from "../judge/fit.ts";
import { type Execute, judge, type Report, withoutAdvice } from "../judge/trial.ts";
import { bilingual } from "../text/language.ts";
import { dialectOf } from "../toolchain/source.ts";
import { reportJson, reportText } from "./report.ts";
import { type FileRun, Subprocess } from "./subprocess.ts";
import { BadUsage, encodingOption, language, parseOptions, problemOption, words } from "./terminal.ts";

const checkWords = bilingual(
  {
    needs: "check 需要一个源文件，或者在 -- 后面写上要运行的命令。",
    onlySources: "--encoding 说的是源文件的编码，测试一条命令时用不上。",
    aName: "不带文件夹和扩展名的文件名，比如 zu",
    wroteTo: (file: string, name: string) =>
      `程序写了文件 ${file}。如果题目要求用这个文件，请加上 --name ${name}；不用文件的话，把 freopen 删掉。`,
    askName: (name: string) =>
      `这次测试用的是标准输入输出，以及 ${name}.in 和 ${name}.out。别的文件名请用 --name 指定。`,
  },
  {
    needs: "check needs a command to run after --, or a source file.",
    onlySources: "--encoding says how a source was saved, and does not go with a command.",
    aName: "a file name with no folder or ending, such as zu",
    wroteTo: (file, name) =>
      `It wrote to ${file}. If the problem uses that file, add --name ${name}; if it uses none, remove the freopen.`,
    askName: (name) =>
      `The tests used the standard streams, ${name}.in and ${name}.out. Give another name with --name.`,
  },
)[language];

const plainName = /^[\p{L}\p{N}_-]{1,64}$/u;

/** What to say about file names, when the program seems to have used other files than it was given. */
function fileAdvice({ failure, hint }: Report<FileRun>, name: string): string[] {
  if (hint !== "silent" && hint !== "constant") return [];
  const file = failure?.run.otherFiles.find((other) => other.endsWith(".out"));
  const itsName = file?.slice(0, -".out".length) ?? "";
  return [plainName.test(itsName) ? checkWords.wroteTo(`${file}`, itsName) : checkWords.askName(name)];
}

async function judgeCommand(
  engine: Engine,
  execute: Execute<FileRun>,
  problem: ProblemId,
): Promise<{ report: Report<FileRun>; meantFor: ProblemId | undefined }> {
  const report = await judge(engine, execute, problem);
  // Each other problem might cost the whole time limit again.
  if (!report.failure || report.failure.verdict === "timeout") return { report, meantFor: undefined };
  const other = await otherProblem(engine, execute, problem);
  if (other) return { report: withoutAdvice(report), meantFor: other };
  return { report, meantFor: await smallerProblem(engine, execute, problem, report) };
}

export async function check(engine: Engine, args: string[]): Promise<number> {
  const { values, positionals } = parseOptions(args, {
    problem: { type: "string" },
    encoding: { type: "string" },
    json: { type: "boolean" },
    "time-limit": { type: "string" },
    name: { type: "string" },
  });
  if (!positionals[0]) throw new BadUsage(`${checkWords.needs} ${words.seeHelp}`);
  const problem = problemOption(values.problem);
  if (positionals.length === 1 && dialectOf(positionals[0]) && !args.includes("--"))
    return (await import("./check-source.ts")).checkSource(
      engine,
      positionals[0],
      problem,
      values.json ?? false,
      encodingOption(values.encoding),
    );
  if (values.encoding !== undefined) throw new BadUsage(checkWords.onlySources);
  const seconds = Number(values["time-limit"] ?? 1);
  if (!(seconds >= 0.01 && seconds <= 60))
    throw new BadUsage(words.badOption("--time-limit", `${values["time-limit"]}`, words.range(0.01, 60)));
  const { name = "knight" } = values;
  if (!plainName.test(name)) throw new BadUsage(words.badOption("--name", name, checkWords.aName));

  const program = new Subprocess(positionals, seconds, name);
  const { report, meantFor } = await judgeCommand(engine, (input) => program.run(input), problem).finally(
    () => program.close(),
  );
  const reach = describeReach(problem, meantFor, report, language);
  const notes = [...(reach ? [reach] : []), ...fileAdvice(report, name)];
  console.log(values.json ? JSON.stringify(reportJson(report)) : reportText(report, notes));
  // The JSON has no field for it.
  if (values.json && meantFor) console.error(reach);
  return report.failure ? 1 : 0;
}
