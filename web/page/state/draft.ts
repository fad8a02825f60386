// The learner's own program, and another that they may be looking at. Nothing that was typed is ever dropped.
import type { ProblemId } from "../../engine/ids.ts";
import { slice } from "./slice.ts";
import type { Action } from "./state.ts";

/** A listing, a file or a pupil's program, as it came. */
export interface Viewed {
  readonly text: string;
  readonly name?: string | undefined;
}

export interface Draft {
  readonly text: string;
  /** Their own programs before this one, the latest first. */
  readonly earlier: readonly string[];
  /** While there is one, the editor shows it in place of `text`. */
  readonly viewed?: Viewed | undefined;
}

export type Drafts = Partial<Record<ProblemId, Draft>>;

/** Each tab has its own. */
export const drafts = slice<Drafts>("draft", {});

/** Closes the files of these names, in whichever problem they are being looked at. */
export function forgetViewed(names: readonly string[]): Action {
  const closed = (draft: Draft): Draft =>
    names.includes(draft.viewed?.name ?? "") ? { ...draft, viewed: undefined } : draft;
  return drafts.set((all) =>
    Object.fromEntries(Object.entries(all).map(([id, draft]) => [id, closed(draft)])),
  );
}

/** For what comes from storage. */
export function isDraft(draft: Partial<Draft> | undefined): draft is Draft {
  const texts = Array.isArray(draft?.earlier)
    ? [draft.text, ...draft.earlier, draft.viewed ? draft.viewed.text : ""]
    : [undefined];
  return texts.every((text) => typeof text === "string");
}

/** The programs that are worth keeping, the one in front first. */
export function ownTexts(draft: Draft | undefined): string[] {
  return isDraft(draft) ? [draft.text, ...draft.earlier].filter((text) => text.trim() !== "") : [];
}

export const withEarlier = (draft: Draft, more: readonly string[]): Draft => ({
  ...draft,
  earlier: draftOf(draft.text, [...draft.earlier, ...more]).earlier,
});

export const shownText = ({ text, viewed }: Draft): string => viewed?.text ?? text;

/** `text` becomes the learner's own, in front of `earlier`. */
export function draftOf(text: string, earlier: readonly string[]): Draft {
  const others = [...new Set(earlier)].filter((other) => other !== text && other.trim() !== "");
  return { text, earlier: others, viewed: undefined };
}

/** A program that is changed is no longer just looked at. With `isAnother`, it has taken the place of most of the text. */
export function typed(draft: Draft, text: string, isAnother = false): Draft {
  return draft.viewed || isAnother ? draftOf(text, [draft.text, ...draft.earlier]) : { ...draft, text };
}

/** A text that the page has written, in front of what was there. */
export function begun({ text, earlier, viewed }: Draft, written: string): Draft {
  return draftOf(written, [viewed?.text ?? "", text, ...earlier]);
}

/** Back to their own program. Going back again and again comes round to each of them. */
export function restored(draft: Draft): Draft {
  if (draft.viewed) return { ...draft, viewed: undefined };
  const [text = draft.text, ...rest] = draft.earlier;
  return draftOf(text, [...rest, draft.text]);
}

export function canRestore({ text, earlier, viewed }: Draft): boolean {
  return earlier.length > 0 || (viewed !== undefined && text.trim() !== "");
}
