// The stages of writing a program. A hint asks a question, and gives no answer away.
import { type ProblemId, problemRules } from "../../../engine/ids.ts";
import type { Stage } from "../../../judge/progress.ts";
import { offerings } from "../../../problems/offering.ts";
import { problemWords } from "../../../problems/words.ts";
import { bilingual, type Language } from "../../../text/language.ts";

interface Setting {
  /** How the problem's input is written. */
  readonly input: string;
  readonly isCount: boolean;
}

export const stageWords = bilingual(
  {
    label: "写程序的步骤",
    done: "做到了",
    next: "下一步：",
    thenRun: "写好就按“运行”。",
    arrays: "数组开在这里，一开始全是 0",
    names: {
      input: "读入",
      marks: "标记控制点",
      boundary: "边界",
      transition: "转移",
      output: "输出",
      large: "大数据",
    } satisfies Record<Stage, string>,
    hints: {
      input: ({ input }) => `把输入的数都读进来。${input}`,
      marks: () =>
        "开一个二维数组，把马站的点和它一步能跳到的点标出来。有的会跳到棋盘外面：把马拖到边上试试。",
      boundary: ({ isCount }) =>
        `开一张表，记${isCount ? "走到每个点有几种走法" : "走到每个点时最好的总和"}。哪些数不用算就知道？只填对每一组输入都成立的，拿不准的留给下一步去推。`,
      transition: () =>
        "用循环把整张表填完。走到一个点，最后一步可能从哪里来？边上的点呢？填错的点在棋盘上是红的。",
      output: () => "答案是表里的哪个数？只输出答案，调试用的输出要删掉。",
      large: () => "小数据都对了。输入最大的时候，数组够大吗？数装得下吗？按“评测”看看。",
    } satisfies Record<Stage, (setting: Setting) => string> as Record<Stage, (setting: Setting) => string>,
  },
  {
    label: "The stages of the program",
    done: "done",
    next: "Next: ",
    thenRun: " Then press Run.",
    arrays: "Arrays go here, where they start as zeros",
    names: {
      input: "Input",
      marks: "Controlled cells",
      boundary: "Base cases",
      transition: "Transition",
      output: "Output",
      large: "Large inputs",
    },
    hints: {
      input: ({ input }) => `read every number of the input. ${input}`,
      marks: () =>
        "in a two-dimensional array, mark the horse’s cell and those that it can jump to. Some are off the board: try it with the horse on an edge.",
      boundary: ({ isCount }) =>
        `make a table of the ${isCount ? "number of ways" : "best total on the way"} to each cell. Which numbers need no working out? Set only those that hold for every input, and leave the rest to the next stage.`,
      transition: () =>
        "fill the whole table in a loop. Where can the last step to a cell come from? And on an edge? A wrong cell is red on the board.",
      output: () => "which number in the table is the answer? Print only that, with no debugging output.",
      large: () =>
        "small inputs are right. On the largest, are the arrays big enough, and do the numbers fit? Press Judge to see.",
    },
  },
);

export function hintFor(stage: Stage, problem: ProblemId, language: Language): string {
  const { combine } = problemRules[problem];
  const words = stageWords[language];
  const { input } = problemWords[problem][language];
  const hint = words.hints[stage]({ input, isCount: combine === "sum" });
  return stage === "large" ? hint : hint + words.thenRun;
}

export function stagesOf(problem: ProblemId): Stage[] {
  const all = Object.keys(stageWords.zh.names) as Stage[];
  return all.filter((stage) => stage !== "marks" || offerings[problem].hasCatalogue);
}

/** A place for each stage that is written, and no answer. */
export function skeletonOf(problem: ProblemId, language: Language): string {
  const { arrays, names } = stageWords[language];
  const places = stagesOf(problem)
    .filter((stage) => stage !== "large")
    .map((stage, index) => `    // ${index + 1}. ${names[stage]}\n    \n`);
  return `#include <iostream>\nusing namespace std;\n\n// ${arrays}\n\nint main() {\n${places.join("")}    return 0;\n}\n`;
}

/** The line of the skeleton on which to start. */
export const firstPlace = 8;
