// A finding in words. Those of the patches are in patch-words.ts.
import type { MethodKind, ObservationKind, PatchKind } from "../engine/ids.ts";
import { bilingual, type Language } from "../text/language.ts";
import type { Finding, Observation } from "./finding.ts";
import type { Row, Teaching } from "./finding-wording.ts";
import { patchWords } from "./patch-words.ts";

/** Each says what the model in wasm/judge/methods.hpp has shown. */
const methodWords: Record<MethodKind, Row> = {
  greedy: {
    lesson: "best-path",
    zh: [
      "用的是贪心",
      () =>
        "程序每一步都挑眼前最好的那个数走。可是眼前最好，整条路不一定最好。要用递推，把走到每个点的最好结果都算出来。",
    ],
    en: [
      "A greedy walk",
      () =>
        "At each step the program takes the number that looks best. That need not give the best path. Fill a table with the best total for every cell.",
    ],
  },
  "horse-ignored": {
    lesson: "boundary",
    zh: [
      "没有管马",
      () => "不管马在哪里，程序输出的都是没有马时的路径条数。马的控制点不能走，路径条数是 0。",
    ],
    en: [
      "The horse is ignored",
      () =>
        "Wherever the horse stands, the program prints the count of an empty board. A controlled cell is blocked, and counts 0.",
    ],
  },
  "plain-search": {
    lesson: "memo",
    zh: [
      "走法一种一种地试",
      () => "有多少种走法，程序就要试多少次，输入一大就会超时。开一张表，每个位置只算一次，把结果记下来。",
    ],
    en: [
      "It tries every path",
      () =>
        "The program’s work grows with the number of paths, so large inputs time out. Keep a table, and work each cell out once.",
    ],
  },
  "big-integers": {
    lesson: "range",
    zh: [
      "要用高精度",
      () =>
        "答案小的时候都对，一大就装不下了。最大的答案有一千多位，连 long long 也不够。用一个数组存一个数，像列竖式那样一位一位地加。",
    ],
    en: [
      "It needs big integers",
      () =>
        "Small answers are right, and large ones do not fit. The largest has over a thousand digits, too many even for a long long. Keep each number in an array, and add digit by digit, as on paper.",
    ],
  },
};

/** `size` is the array's lengths, spelt. */
type Seen = Observation & { readonly size: string };

const observationWords = bilingual<Record<ObservationKind, (seen: Seen) => string>>(
  {
    "huge-array": (o) => `数组 ${o.element} 要占 ${o.value} MB，程序要用的内存超出了限制。`,
    "out-of-bounds": (o) =>
      `${o.element ? `程序用到了 ${o.element}` : `程序用到了一个下标 ${o.value}`.trim()}，它在数组外面${o.size && `（大小是 ${o.size}）`}。`,
    uninitialised: (o) => `程序用到了 ${o.element}，这时它还没有赋过值。`,
    overflow: (o) => `这里算出的数应该是 ${o.truth}，可是装不下，变成了 ${o.value}。`,
    "endless-loop": (o) => `这个循环连着转了 ${o.value} 次，变量一个也没有变。`,
    "endless-recursion": (o) => `递归套了 ${o.value} 层，到了 ${o.element} 还没有停下来。`,
    "no-return": (o) => `${o.element} 应该返回一个值，却没有 return 就结束了。`,
    "divided-by-zero": () => "这里的除数是 0。",
    "wrong-count": (o) => `${o.element} 应该是 ${o.truth}，这一行给它的是 ${o.value}。`,
    skipped: (o) => `${o.element} 应该是 ${o.truth}，程序却没有算它。`,
  },
  {
    "huge-array": (o) =>
      `The array ${o.element} takes ${o.value} MB, and the program passes the memory limit.`,
    "out-of-bounds": (o) =>
      `${o.element || (o.value ? `The index ${o.value}` : "An index")} is outside the array${o.size && `, whose size is ${o.size}`}.`,
    uninitialised: (o) => `${o.element} is used before it has been set.`,
    overflow: (o) => `The number here should be ${o.truth}, but does not fit, and becomes ${o.value}.`,
    "endless-loop": (o) => `This loop went round ${o.value} times in a row, and no variable changed.`,
    "endless-recursion": (o) =>
      `The recursion is ${o.value} calls deep at ${o.element}, and has not stopped.`,
    "no-return": (o) => `${o.element} should return a value, but ends without a return.`,
    "divided-by-zero": () => "The divisor here is 0.",
    "wrong-count": (o) => `${o.element} should be ${o.truth}, and this line gave it ${o.value}.`,
    skipped: (o) => `${o.element} should be ${o.truth}, and the program never works it out.`,
  },
);

/** The kinds that have a name. An observation has none. */
export type NamedKind = PatchKind | MethodKind;

const rows: Record<NamedKind, Row> = { ...patchWords, ...methodWords };

/** A mistake or a method, as a coach would name and explain it. */
export interface Named {
  readonly kind: NamedKind;
  readonly name: string;
  readonly why: string;
  readonly lesson: Teaching | undefined;
}

/** The name of a kind, for a list of the mistakes that a program has had. */
export function nameOfKind(kind: NamedKind, language: Language): string {
  return rows[kind][language][0];
}

/** One for each of a patch's mistakes, or for a method. An observation names nothing. */
export function namesIn(finding: Finding, language: Language): Named[] {
  const named = (kind: NamedKind, subjects: readonly string[]): Named => {
    const [name, why] = rows[kind][language];
    return {
      kind,
      name,
      why: why(language === "zh" ? subjects.join("、") : `“${subjects.join(", ")}”`),
      lesson: rows[kind].lesson,
    };
  };
  if (finding.type === "patch") return finding.mistakes.map(({ kind, subjects }) => named(kind, subjects));
  return finding.type === "method" ? [named(finding.kind, [])] : [];
}

/** Without its line. */
export function describeFinding(finding: Finding, language: Language): string {
  if (finding.type === "observation")
    return observationWords[language][finding.kind]({ ...finding, size: finding.lengths.join(" × ") });
  const sentences = namesIn(finding, language).map(({ name, why }) =>
    language === "zh" ? `${name}。${why}` : `${name}. ${why}`,
  );
  return sentences.join(language === "zh" ? "还有：" : " Also: ");
}
