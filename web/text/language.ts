export type Language = "zh" | "en";

/** Chinese for any Chinese tag, such as zh-CN or zh_TW; English for all others. */
export function languageOf(tag: string): Language {
  return /^zh/i.test(tag) ? "zh" : "en";
}

export const languageTags: Record<Language, string> = { zh: "zh-CN", en: "en" };

/** Both wordings, the English held to the shape of the Chinese. */
export function bilingual<Words>(zh: Words, en: NoInfer<Words>): Record<Language, Words> {
  return { zh, en };
}

/** With a space that does not break. */
export function at([x, y]: readonly [number, number]): string {
  return `(${x},\u00a0${y})`;
}

/** "1 path", "2 paths". */
export function plural(amount: string | number | bigint, noun: string): string {
  return `${amount} ${noun}${`${amount}` === "1" ? "" : "s"}`;
}

/**
 * For a sentence that is put together from terms. In Chinese it gets a space between a character and a letter, a digit
 * or a bracket, on whichever side of a mark. In English it starts with a capital, unless it starts with code.
 */
export function typeset(sentence: string, language: Language): string {
  if (language === "en") return sentence.replace(/^[a-z](?=[a-z])/, (letter) => letter.toUpperCase());
  return sentence
    .replace(/(\p{sc=Han}(?:<\/[abl]>)?)((?:<[abl]>)?[A-Za-z\d(])/gu, "$1 $2")
    .replace(/([A-Za-z\d)\]](?:<\/[abl]>)?)((?:<[abl]>)?\p{sc=Han})/gu, "$1 $2");
}
