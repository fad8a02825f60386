// Each file's pupil, as the paths, the class list and the coach's corrections together have it.
import { type Class, correctionsOf, lastRound } from "./class.ts";
import { isSomeonesWork } from "./gather.ts";
import { sureProblem } from "./guess.ts";
import { type Listed, type Owner, Owners } from "./owners.ts";
import { bare, partsOf, problemNamed } from "./path-words.ts";
import { mayBeSamePupil, Roster } from "./roster.ts";

/** With a class list, a pupil who is not on it is a doubt too. */
export type Owned = Omit<Owner, "doubt"> & { readonly doubt?: Owner["doubt"] | "unlisted" };

/** In the order of the class's own lists. Nothing for what is nobody's, such as test data. */
export interface Ownership {
  readonly entries: readonly (Owned | undefined)[];
  readonly skipped: readonly (Owned | undefined)[];
}

function guesses(group: Class): (Owner | undefined)[] {
  const files = [
    ...group.entries.map((entry) => ({
      ...entry,
      isWork: true,
      problem: group.problem ?? sureProblem(entry.fits) ?? problemNamed(entry.file),
    })),
    ...group.skipped.map((skipped) => ({ ...skipped, isWork: isSomeonesWork(skipped) })),
  ];
  const owners = new Owners([...group.roster, ...files.flatMap(({ owner }) => owner?.pupil ?? [])]);
  const found = new Map<Listed, Owner | undefined>();
  for (let round = 0; round <= lastRound(group); round++) {
    const drop = files.filter(
      (file) => file.round === round && !file.owner && !("reason" in file && file.reason === "hidden"),
    );
    for (const [place, owner] of owners.of(drop).entries()) found.set(drop[place] as Listed, owner);
  }
  return files.map((file) => file.owner ?? found.get(file));
}

/** Without a class list: the names that may be an earlier pupil's, or no pupil's at all. */
function doubtfulNames(all: readonly (Owner | undefined)[]): string[] {
  const names = [...new Set(all.flatMap((owner) => (owner && !owner.doubt ? owner.pupil : [])))];
  const numbers = names.filter((name) => /^\d{1,2}$/.test(name));
  return names.filter(
    (name, place) =>
      /老师|^teacher$/i.test(name) ||
      (numbers.includes(name) && 2 * numbers.length < names.length) ||
      names.slice(0, place).some((earlier) => mayBeSamePupil(name, earlier)),
  );
}

/** What the renames after the correction at `since` make of a name. Nothing if none touches it. */
function renamedIn(group: Class, roster: Roster, pupil: string, since = -1): string | undefined {
  return correctionsOf(group, "rename")
    .filter((rename) => group.corrections.indexOf(rename) > since)
    .reduce<string | undefined>(
      (now, { from, to }) =>
        roster.lineFor(now ?? pupil) === roster.lineFor(from) ? roster.lineFor(to) : now,
      undefined,
    );
}

export function ownershipOf(group: Class): Ownership {
  const roster = new Roster(group.roster);
  const gifts = correctionsOf(group, "give");
  const renamed = (pupil: string, since?: number): string | undefined =>
    renamedIn(group, roster, pupil, since);
  const guessed = guesses(group);
  const doubtful = group.roster.length > 0 ? [] : doubtfulNames(guessed);
  const files = [...group.entries, ...group.skipped];
  const namelessLabels: string[] = [];

  const owned = guessed.map((guess, place): Owned | undefined => {
    const gift = place < group.entries.length ? gifts.findLast(({ entry }) => entry === place) : undefined;
    if (gift) {
      const pupil = renamed(gift.to, group.corrections.indexOf(gift)) ?? roster.lineFor(gift.to);
      return { pupil, task: guess?.task ?? "" };
    }
    if (!guess) return undefined;
    const { folders, stem } = partsOf(files[place]?.file ?? "");
    const listed = roster.pupilIn([guess.pupil]) ?? roster.pupilIn([...folders, stem].map(bare));
    const isNamesake =
      guess.doubt === "ambiguous" && guess.pupil !== listed && guess.pupil.includes(`${listed}`);
    if (listed && !isNamesake)
      return { pupil: renamed(listed) ?? renamed(guess.pupil) ?? listed, task: guess.task };
    if (guess.doubt === "nameless") {
      // Each is perhaps another pupil's.
      const before = namelessLabels.filter((label) => label === guess.pupil).length;
      if (place < group.entries.length) namelessLabels.push(guess.pupil);
      return { ...guess, pupil: before > 0 ? `${guess.pupil} (${before + 1})` : guess.pupil };
    }
    const pupil = renamed(guess.pupil);
    if (pupil) return { pupil, task: guess.task };
    if (doubtful.includes(guess.pupil) && !files[place]?.owner) return { ...guess, doubt: "ambiguous" };
    return { ...guess, doubt: guess.doubt ?? (group.roster.length > 0 ? "unlisted" : undefined) };
  });
  return { entries: owned.slice(0, group.entries.length), skipped: owned.slice(group.entries.length) };
}

/** The class list, as the coach has renamed it. */
export function listedPupils(group: Class): string[] {
  const roster = new Roster(group.roster);
  return group.roster.map((pupil) => renamedIn(group, roster, pupil) ?? pupil);
}
