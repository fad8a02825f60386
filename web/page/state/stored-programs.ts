// The learner's programs on this PC. Each is an item of its own, which is written once and never changed. A tab owns
// the text in its editor: it removes only the item that its own typing has replaced, and puts back any that it needs.
import { type ProblemId, problemIds } from "../../engine/ids.ts";
import { fromStoredText, toStoredText } from "../../text/stored-text.ts";
import type { App } from "../app.ts";
import { keepSaved, noteUnread } from "./autosave.ts";
import { type Draft, type Drafts, drafts, isDraft, ownTexts, withEarlier } from "./draft.ts";
import { freshName, readStored, removeStored, storedNames, watchStored, writeStored } from "./storage.ts";

const [area, kind, version] = ["localStorage", "program", 1] as const;
/** Version 1 of it held every problem's draft. */
const releasedName = "draft";

interface StoredProgram {
  readonly problem: ProblemId;
  readonly text: string;
}

function decodeProgram(text: string | null): StoredProgram | undefined {
  const stored = fromStoredText<StoredProgram>(text);
  return stored?.version === version && typeof stored.text === "string" && problemIds.includes(stored.problem)
    ? stored
    : undefined;
}

export function decodeReleasedDrafts(text: string | null): Drafts | undefined {
  const stored = fromStoredText<{ value?: Drafts }>(text);
  return stored?.version === 1 && stored.value && Object.values(stored.value).every(isDraft)
    ? stored.value
    : undefined;
}

/** The latest first. */
function storedPrograms(): { name: string; program: StoredProgram | undefined }[] {
  const names = storedNames(area, `${kind}.`).sort().reverse();
  return names.map((name) => ({ name, program: decodeProgram(readStored(area, name)) }));
}

/** `before` is what this tab last saved. Whether all was kept. */
function save(now: Drafts, before: Drafts): boolean {
  const stored = storedPrograms();
  const kept = problemIds.map((problem) => {
    const namesOf = (text: string): string[] =>
      stored
        .filter(({ program }) => program?.problem === problem && program.text === text)
        .map(({ name }) => name);
    const draft = now[problem];
    const wanted = ownTexts(draft);
    // One that has come to the front is written again, so that the next visit opens with it.
    const isDue = (text: string): boolean =>
      namesOf(text).length === 0 || (text === draft?.text && text !== before[problem]?.text);
    const isKept = [...wanted]
      .reverse()
      .filter(isDue)
      .every((text, place) => {
        const item = toStoredText(version, { problem, text });
        const isWritten = !!item && writeStored(area, freshName(kind, place), item);
        if (isWritten) for (const name of namesOf(text)) removeStored(area, name);
        return isWritten;
      });
    const replaced = before[problem]?.text ?? "";
    if (isKept && !wanted.includes(replaced)) for (const name of namesOf(replaced)) removeStored(area, name);
    return isKept;
  });
  return kept.every(Boolean);
}

/** What the tab had before a reload stays in front. A new tab opens with the latest. */
function opened(own: Drafts, released: Drafts, programs: readonly StoredProgram[]): Drafts {
  const all = problemIds.flatMap((problem): [ProblemId, Draft][] => {
    const stored = programs.filter((program) => program.problem === problem);
    const [latest] = stored;
    const front = [own[problem], released[problem], latest && { text: latest.text, earlier: [] }].find(
      isDraft,
    );
    return front
      ? [[problem, withEarlier(front, [...ownTexts(released[problem]), ...stored.map(({ text }) => text)])]]
      : [];
  });
  return Object.fromEntries(all);
}

export function startKeepingPrograms(app: App): void {
  const stored = storedPrograms();
  const releasedText = readStored(area, releasedName);
  const released = decodeReleasedDrafts(releasedText);
  const unread = stored.filter(({ program }) => !program).map(({ name }) => name);
  if (releasedText !== null && !released) unread.push(releasedName);
  let saved = opened(
    drafts.read(app.state),
    released ?? {},
    stored.flatMap(({ program }) => program ?? []),
  );
  app.dispatch(drafts.set(saved), noteUnread(unread.map((name) => ({ area, name }))));

  const saveNow = keepSaved(
    app,
    "programs",
    (state) => Object.values(drafts.read(state)),
    (state) => {
      const isKept = save(drafts.read(state), saved);
      if (isKept) saved = drafts.read(state);
      if (isKept && released) removeStored(area, releasedName);
      return isKept;
    },
  );
  watchStored((name) => name.startsWith(kind) && readStored(area, name) === null && saveNow());
  saveNow();
}
