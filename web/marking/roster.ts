// The class list, and which of its pupils a path names.
import { isLikeName, tokensOf } from "./path-words.ts";

/** One pupil a line, as typed or as copied from a spreadsheet. A line may have a number beside the name. */
export function readRoster(text: string): string[] {
  const lines = text.normalize("NFC").split(/[\r\n]+/);
  const pupils = lines.map((line) =>
    line
      .replace(/[\s,，;；"]+/g, " ")
      .trim()
      // A name of two characters is often spread to the width of three.
      .replace(/(?<=^|\d )(\p{sc=Han}) (\p{sc=Han})$/u, "$1$2"),
  );
  return [...new Set(pupils)].filter(
    (pupil) => pupil && !/^(?:(?:姓名|学号|考号|序号|名单|name) ?)+$/i.test(pupil),
  );
}

/** Whether a part of a path has the name whole. 张三丰 has not got 张三, but 张三高精度 has. */
function hasName(part: string, name: string): boolean {
  const [tokens, wanted] = [tokensOf(part.toLowerCase()), tokensOf(name.toLowerCase())];
  const isGlued = (token: string): boolean =>
    /^\p{sc=Han}+$/u.test(name) &&
    token.length >= name.length + 2 &&
    (token.startsWith(name) || token.endsWith(name));
  return (
    part === name ||
    (wanted.length > 0 && ` ${tokens.join(" ")} `.includes(` ${wanted.join(" ")} `)) ||
    tokens.some(isGlued)
  );
}

/** Those of `names` that the parts have, without any that is only a piece of another of them. */
export function namesIn(parts: readonly string[], names: readonly string[]): string[] {
  const found = names.filter((name) => parts.some((part) => hasName(part, name)));
  return found.filter((name) => !found.some((other) => other !== name && other.includes(name)));
}

/** Whether the longer may be the shorter with something added, as 02李四 and 五年级3班李四 are. 李四光 is not. */
export function mayBeSamePupil(one: string, other: string): boolean {
  const [shorter, longer] = one.length < other.length ? [one, other] : [other, one];
  const isAName = tokensOf(shorter).some(isLikeName) || hasName(longer, shorter);
  return one !== other && longer.includes(shorter) && isAName && !isLikeName(longer);
}

export class Roster {
  /** From a name or a number to the one pupil whose line has it. */
  readonly #pupils = new Map<string, string>();

  constructor(pupils: readonly string[]) {
    const keysOf = (pupil: string): string[] =>
      /\d/.test(pupil) ? tokensOf(pupil).filter((token) => !/^\d{1,2}$/.test(token)) : [];
    const keys = pupils.flatMap(keysOf);
    for (const pupil of pupils) {
      const own = keysOf(pupil).filter((key) => keys.indexOf(key) === keys.lastIndexOf(key));
      for (const key of [...own, pupil]) this.#pupils.set(key, pupil);
    }
  }

  /** The whole line for a name or a number that a coach has typed, or else what they typed. */
  lineFor(typed: string): string {
    return this.#pupils.get(typed) ?? typed;
  }

  /** Nothing unless the parts name just one. */
  pupilIn(parts: readonly string[]): string | undefined {
    const found = new Set(namesIn(parts, [...this.#pupils.keys()]).map((key) => this.#pupils.get(key)));
    return found.size === 1 ? [...found][0] : undefined;
  }
}
