// The stages of writing a program. A stage's question gives no answer away.
import { type ProblemId, problemRules } from "../../../../engine/ids.ts";
import type { Stage } from "../../../../judge/progress.ts";
import { type ProblemWords, type Terms, wordsOf } from "../../../../problems/words.ts";
import { bilingual, type Language, typeset } from "../../../../text/language.ts";

interface Setting extends ProblemWords, Terms {
  /** The number of the first row that has sums in it. */
  readonly row: number;
  readonly isStairs: boolean;
  readonly hasCases: boolean;
  /** What to read. The skeleton says it in its own names. */
  readonly reading: string;
}

type Questions = Record<Stage, (setting: Setting) => string>;

export const stageWords = bilingual(
  {
    label: "写程序的步骤",
    done: "做到了",
    next: "下一步：",
    thenRun: "写好就按“运行”。",
    notRun: "按“运行”，看看这个程序写到哪一步了。",
    counterexample: "在现在这个棋盘上，这一步还不对，棋盘下面写着哪里不对。",
    otherChoice: "可能是有一个空选错了，换一个再试。",
    act: "不会写，演给我看",
    offerBlanks: "还是不会，给我程序填空",
    choices: (all: readonly string[]) => `每个空从这些里选一个：${all.join("  |  ")}`,
    names: {
      input: "读入",
      marks: "标记控制点",
      boundary: "填起点",
      row: (row: number) => `填第 ${row} 行`,
      transition: "填整张表",
      output: "输出",
      large: "大数据",
    },
    questions: {
      input: ({ reading }) => `${reading}cin 的每个变量前面都要写 >>，不能用逗号隔开。`,
      marks: () => "马自己站的点，和它一步能跳到的点，都要标记。它有几种跳法？跳到棋盘外面怎么办？",
      boundary: ({ meaning, start, isStairs }) =>
        `表里的数是${meaning}。先只填${isStairs ? "地面和第 1 级，它们各" : `${start}，它`}该填几？`,
      row: ({ row, cell }) => `用一个循环，只填第 ${row} 行。这一行的${cell}，能从哪里走过来？`,
      transition: ({ cell, isStairs }) =>
        isStairs
          ? "用一个循环，一级一级往上填。走到第 i 级，最后一步可能从哪一级来？"
          : `用两层循环把表填完：外层一行一行往下，里层填这一行。走到一个${cell}，最后一步可能从哪里来？`,
      output: ({ hasCases }) =>
        `答案是表里的哪个数？只输出它，不要加别的字${hasCases ? "，每个答案后面要写 endl" : ""}。`,
      large: () => "小数据都对了。输入最大的时候，数组够大吗？数装得下吗？按“评测”看看。",
    } as Questions,
  },
  {
    label: "The stages of the program",
    done: "done",
    next: "Next: ",
    thenRun: " Then press Run.",
    notRun: "Press Run to see how far this program has got.",
    counterexample: "On the board now shown, this stage is still wrong. The sentence under it says where.",
    otherChoice: "A blank may have the wrong choice. Try another.",
    act: "Show me on the board",
    offerBlanks: "Still stuck: give me blanks to fill",
    choices: (all) => `Fill each blank with one of: ${all.join("  |  ")}`,
    names: {
      input: "Input",
      marks: "Controlled cells",
      boundary: "First cell",
      row: (row) => `Row ${row}`,
      transition: "Whole table",
      output: "Output",
      large: "Large inputs",
    },
    questions: {
      input: ({ reading }) => `${reading} With cin, write >> before every variable, and no commas.`,
      marks: () =>
        "Mark the horse’s own cell, and each that it can jump to. How many jumps has it? What if one leaves the board?",
      boundary: ({ meaning, start, isStairs }) =>
        `The table holds ${meaning}. For now, fill in only ${isStairs ? "the ground and stair 1" : start}. What goes there?`,
      row: ({ row }) =>
        `With one loop, fill in only row ${row}. Where can a step to one of its cells come from?`,
      transition: ({ isStairs }) =>
        isStairs
          ? "With one loop, fill in the stairs from the bottom up. Where can the last step to stair i come from?"
          : "Fill in the rest with two loops: the outer goes down the rows, and the inner along one. Where can the last step to a cell come from?",
      output: ({ hasCases }) =>
        `Which number in the table is the answer? Print only that${hasCases ? ", and endl after each" : ""}.`,
      large: () =>
        "Small inputs are right. On the largest, are the arrays big enough, and do the numbers fit? Press Judge to see.",
    },
  },
);

/** Counted from 0. The top of a triangle is a row by itself, and has no sum. */
export const firstRowOf = (problem: ProblemId): number =>
  problemRules[problem].shape === "triangle" ? 1 : 0;

const rowNumberOf = (problem: ProblemId): number => firstRowOf(problem) + problemRules[problem].countsFrom;

export function nameOfStage(stage: Stage, problem: ProblemId, language: Language): string {
  const { names } = stageWords[language];
  return stage === "row" ? names.row(rowNumberOf(problem)) : names[stage];
}

export function questionFor(stage: Stage, problem: ProblemId, language: Language, reading?: string): string {
  const [words, own] = [stageWords[language], wordsOf(problem, language)];
  const { shape, mostCases } = problemRules[problem];
  const setting = { row: rowNumberOf(problem), isStairs: shape === "row", hasCases: mostCases > 1 };
  const question = typeset(
    words.questions[stage]({ ...own, ...setting, reading: reading ?? own.input }),
    language,
  );
  return stage === "large" ? question : question + words.thenRun;
}
