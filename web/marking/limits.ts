// What one class may be.

export const mostPrograms = 500;
/** With their .exe, .in and .out files. None but the programs is read. */
export const mostFiles = 10_000;
/** Of the programs. */
export const mostMegabytes = 50;
/** For one program's search through inputs: a twentieth of what a learner's gets. */
export const mostOperationsInMarking = 3e9;

/** What one compiler takes, with the program that it runs, and what all may take together. */
const gigabytes = { each: 0.7, inAll: 1.5 };

/** How many programs to mark at once: one a core, in at most half of the machine's memory. */
export function mostMarkers(cores: number, machineGigabytes: number): number {
  return Math.max(
    1,
    Math.min(cores, Math.floor(Math.min(machineGigabytes / 2, gigabytes.inAll) / gigabytes.each)),
  );
}
