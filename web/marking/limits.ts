// What one class may be.

export const mostFiles = 500;
export const mostMegabytes = 50;
/** For one program's search through inputs: a twentieth of what a learner's gets. */
export const mostOperationsInMarking = 3e9;

/** What one compiler takes, with the program that it runs. */
const gigabytesEach = 0.7;

/** How many programs to mark at once: one a core, in at most half of the machine's memory. */
export function mostMarkers(cores: number, gigabytes: number): number {
  return Math.max(1, Math.min(cores, Math.floor(gigabytes / 2 / gigabytesEach)));
}
