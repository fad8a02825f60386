/** What people call a field when they have not looked it up. */
const otherNames: Record<string, readonly string[]> = {
  horses: ["knight", "knights"],
  walls: ["obstacle", "obstacles"],
  modulus: ["mod", "modulo"],
  format: ["fmt"],
};

/** The same but for case, or for one letter that is left out, doubled, or swapped with the next. */
export function isNearMiss(key: string, name: string): boolean {
  const typed = key.toLowerCase();
  // A changed letter is not on the list: it makes other words, such as `houses` and `balls`.
  const typos = [...name].flatMap((letter, at) => {
    const [before, after] = [name.slice(0, at), name.slice(at + 1)];
    return [
      before + after,
      before + letter + letter + after,
      before + after.slice(0, 1) + letter + after.slice(1),
    ];
  });
  return [name, ...typos, ...(otherNames[name] ?? [])].includes(typed);
}
