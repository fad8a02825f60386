// What the page may fetch from code/. Every script's name holds a hash of its content, so a page only ever
// runs the scripts that it was built with, and a new deploy costs a visitor only what is new.

/** Each is bundled by itself, as a classic script. That of a part fills `exports`. */
export const entries = {
  parts: {
    editor: "web/page/tabs/workbench/panel.ts",
    marking: "web/page/tabs/coach/marking/panel.ts",
    animation: "web/page/share/animation/panel.ts",
  },
  workers: {
    compiler: "web/page/compiler/worker.ts",
    unpacker: "web/page/compiler/unpacker.ts",
    encoder: "web/page/share/animation/encoder.ts",
  },
} as const;

export type PartName = keyof typeof entries.parts;
export type WorkerName = keyof typeof entries.workers;

export const licencesName = "licences.txt";

/** A file of code/. One of the compiler's is a part of a file in xz, so small that a broken connection loses little. */
export interface Piece {
  readonly name: string;
  readonly size: number;
}

/** The build writes it into index.html. */
export interface Manifest {
  readonly scripts: Readonly<Record<PartName | WorkerName, string>>;
  /** The licences and the scripts. */
  readonly small: readonly Piece[];
  /** The compiler's files, by the names that it asks for. */
  readonly compiler: Readonly<Record<string, readonly Piece[]>>;
}
