// Whether a class's programs must use files, as in a contest: X.cpp reads X.in and writes X.out.
import { eitherIo, type Io } from "../toolchain/files.ts";
import { SourceText } from "../toolchain/source.ts";
import { partsOf, withoutCopySuffix } from "./path-words.ts";

/** What the coach has said. Otherwise a task uses files if most of its programs do. */
export type IoChoice = "files" | "standard";

interface Source {
  readonly file: string;
  readonly text: string;
}

/** The name of a file, without its folders, its ending or the "(1)" of a copy. */
export const taskOf = (file: string): string => withoutCopySuffix(partsOf(file).stem);

function namesItsFiles({ file, text }: Source): boolean {
  const { strings } = new SourceText(text);
  return [".in", ".out"].every((ending) => strings.includes(`"${taskOf(file)}${ending}"`));
}

/** The tasks for which more than half of the programs name their own two files. */
export function tasksWithFiles(sources: readonly Source[]): Set<string> {
  const lead = new Map<string, number>();
  for (const source of sources) {
    const task = taskOf(source.file);
    lead.set(task, (lead.get(task) ?? 0) + (namesItsFiles(source) ? 1 : -1));
  }
  return new Set([...lead].filter(([, votes]) => votes > 0).map(([task]) => task));
}

export function ioOf(file: string, choice: IoChoice | undefined, withFiles: ReadonlySet<string>): Io {
  const task = taskOf(file);
  if (choice === "standard") return { kind: choice };
  return choice === "files" || withFiles.has(task) ? { kind: "files", task } : eitherIo;
}
