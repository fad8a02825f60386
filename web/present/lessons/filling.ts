// What the lessons share that fill a table a cell at a time, each cell from its sources.
import { unknown } from "../../board/presentation.ts";
import type { Frames } from "../../engine/ids.ts";
import { bilingual } from "../../text/language.ts";
import type { Saying } from "../saying.ts";
import { shownWorking, sumOf, whyOf } from "../working.ts";
import { type Definition, type LessonWords, lessonWords } from "./lesson.ts";

export type Filled = Frames["pull"];

const hints = bilingual(
  {
    ask: (slot: string) => `${slot} 应该填几？`,
    blocked: "这里不能走，走得到吗？",
    standing: "一开始就在这里，原地不动算几种走法？",
    own: "这条路线上只有它自己，它的数是几？",
  },
  {
    ask: (slot) => `What is ${slot}?`,
    blocked: "This cell is blocked. Can a path get there?",
    standing: "The walk begins here. How many ways are there to stand still?",
    own: "The path is this cell alone. What is its number?",
  },
);

/** Each event's sentence is how the cell gets its value. */
export function workedEvents(isOnward = false): LessonWords<Filled>["events"] {
  const why = (frame: Filled, say: Saying): string => whyOf(say, frame, isOnward);
  const cannotStart = (_: Filled, { language }: Saying): string => lessonWords[language].startBlocked();
  return { "start-blocked": cannotStart, blocked: why, start: why, edge: why, sum: why };
}

export const isWorkedOut = ({ event }: Filled): boolean => event === "edge" || event === "sum";

/** For a lesson whose program has its own name for a cell. */
type Renaming = (say: Saying) => Saying;

export function filling(
  isOnward = false,
  renamed: Renaming = (say) => say,
): Omit<Definition<Filled>, "words"> & Pick<Required<Definition<Filled>>, "quiz"> {
  return {
    stepIs: "cell",
    isOnward,
    telling: ["value"],
    show: (frame, say) => (frame.isFree ? shownWorking(renamed(say), frame) : {}),

    tags: ({ isFree, sources }) =>
      isFree
        ? sources.flatMap(({ move }) => [`move${move}`, ...(sources.length === 1 ? [`only${move}`] : [])])
        : [],

    quiz(frame, plain, held) {
      const [say, words] = [renamed(plain), hints[plain.language]];
      const sources = frame.sources.map((source) => ({ ...source, value: held(source.value) }));
      const asked = { ...frame, sources, value: unknown };
      const slot = say.slot(frame.cell);
      const question = words.ask(slot);
      if (!isWorkedOut(frame)) {
        const hint = frame.isFree ? (say.adds ? words.own : words.standing) : words.blocked;
        return { slot, question, answers: [frame.value], hint };
      }
      // In a type that has overflowed, the sum of the numbers on the board is right too.
      const hasOverflowed = sources.some(({ value }, index) => value !== frame.sources[index]?.value);
      const shownSum = hasOverflowed
        ? [`${sources.reduce((sum, { value }) => sum + BigInt(value), 0n)}`]
        : [];
      const answers = [frame.value, held(frame.value), ...shownSum];
      return { slot, question, answers, hint: whyOf(say, asked, isOnward), sum: sumOf(say, asked) };
    },
  };
}
