// Each file's pupil, as the paths, the class list and the coach's corrections together have it.
import { type Class, correctionsOf, lastRound } from "./class.ts";
import { isSomeonesWork } from "./gather.ts";
import { sureProblem } from "./guess.ts";
import { type Listed, type Owner, Owners } from "./owners.ts";
import { bare, partsOf, problemNamed } from "./path-words.ts";
import { Roster } from "./roster.ts";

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

export function ownershipOf(group: Class): Ownership {
  const roster = new Roster(group.roster);
  const [renames, gifts] = [correctionsOf(group, "rename"), correctionsOf(group, "give")];
  const renamed = (pupil: string, since = -1): string | undefined =>
    renames
      .filter((rename) => group.corrections.indexOf(rename) > since)
      .reduce<string | undefined>((now, { from, to }) => ((now ?? pupil) === from ? to : now), undefined);
  const files = [...group.entries, ...group.skipped];
  const namelessLabels: string[] = [];

  const owned = guesses(group).map((guess, place): Owned | undefined => {
    const gift = place < group.entries.length ? gifts.findLast(({ entry }) => entry === place) : undefined;
    if (gift)
      return { pupil: renamed(gift.to, group.corrections.indexOf(gift)) ?? gift.to, task: guess?.task ?? "" };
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
    return { ...guess, doubt: group.roster.length > 0 ? (guess.doubt ?? "unlisted") : guess.doubt };
  });
  return { entries: owned.slice(0, group.entries.length), skipped: owned.slice(group.entries.length) };
}

/** The class list, as the coach has renamed it. */
export function listedPupils(group: Class): string[] {
  const renames = correctionsOf(group, "rename");
  return group.roster.map((pupil) => renames.reduce((now, { from, to }) => (now === from ? to : now), pupil));
}
