// From the files that a coach hands in to the programs to mark.
import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { mostSourceBytes } from "../toolchain/limits.ts";
import { dialectOf } from "../toolchain/source.ts";
import { mostFiles, mostMegabytes, mostPrograms } from "./limits.ts";

/** A file on a disk or in a zip. */
export interface ClassFile {
  /** With "/" between folders, and at the end for a folder that is empty. */
  readonly file: string;
  readonly size: number;
  /** In milliseconds. */
  readonly modified?: number;
  /** A zip did not say how this name was saved, and another encoding would read it otherwise. */
  readonly isNameUnsure?: boolean;
  read(): Promise<Uint8Array>;
}

export interface Submission {
  readonly file: string;
  readonly text: string;
  readonly modified: number;
  /** Its bytes, a character each, if `text` is garbled. */
  readonly saved?: string | undefined;
}

export interface Skipped {
  readonly file: string;
  readonly reason:
    | "hidden"
    | "empty"
    | "test-data"
    | "only-exe"
    | "archive"
    | "not-source"
    | "other-language"
    | "too-long"
    | "not-text"
    | "unreadable";
}

export interface Gathered {
  readonly submissions: readonly Submission[];
  readonly skipped: readonly Skipped[];
  readonly areNamesUnsure: boolean;
}

/** Nothing is marked. */
export class ClassRefused extends Error {
  override readonly cause: "too-many" | "too-large" | "bad-zip" | "locked-zip" | "bad-class";

  constructor(cause: ClassRefused["cause"]) {
    super(cause);
    this.cause = cause;
  }
}

const otherLanguage = /\.(py|pas|java)$/i;
const archive = /\.(zip|rar|7z|tar|gz)$/i;
/** Most likely someone's program, packed, compiled or saved by Notepad. */
const wrappedProgram = /\.(zip|rar|7z|exe|(c|cc|cpp|cxx)\.txt)$/i;
export const byName = new Intl.Collator("zh", { numeric: true }).compare;

/** Whether its pupil must not be missed for it. */
export function isSomeonesWork({ file, reason }: Skipped): boolean {
  return reason !== "hidden" && (isProgram({ file }) || wrappedProgram.test(file));
}

/** Stands for what the system would not show, such as a folder that may not be read. */
export function unreadable(file: string): ClassFile {
  return { file, size: Number.NaN, read: () => Promise.reject(new Error(file)) };
}

export function emptyFolder(folder: string): ClassFile {
  return { ...unreadable(`${folder}/`), size: 0 };
}

/** The path as far as its first hidden name, such as .git or a Mac's __MACOSX. What is under that is not looked at. */
export function hiddenPart(file: string): string | undefined {
  return /^(?:[^/]*\/)*?(?:\.[^./][^/]*|__MACOSX)(?=\/|$)/.exec(file)?.[0];
}

/** Stops at the first file past a limit, before any is read. */
async function list(entries: AsyncIterable<ClassFile>): Promise<ClassFile[]> {
  const listed = new Map<string | ClassFile, ClassFile>();
  let [programs, bytes] = [0, 0];
  for await (const entry of entries) {
    const hidden = hiddenPart(entry.file);
    listed.set(hidden ?? entry, { ...entry, file: hidden ?? entry.file });
    if (isProgram(entry)) [programs, bytes] = [programs + 1, bytes + (entry.size || 0)];
    if (programs > mostPrograms || listed.size > mostFiles) throw new ClassRefused("too-many");
    if (bytes > mostMegabytes << 20) throw new ClassRefused("too-large");
  }
  return [...listed.values()].sort((a, b) => byName(a.file, b.file));
}

function isProgram({ file }: Pick<ClassFile, "file">): boolean {
  return !hiddenPart(file) && (dialectOf(file) !== undefined || otherLanguage.test(file));
}

function passOver({ file, size }: ClassFile): Skipped {
  if (hiddenPart(file)) return { file, reason: "hidden" };
  if (file.endsWith("/")) return { file, reason: "empty" };
  if (/\.exe$/i.test(file)) return { file, reason: "only-exe" };
  if (Number.isNaN(size)) return { file, reason: "unreadable" };
  return { file, reason: archive.test(file) ? "archive" : "not-source" };
}

function decoded(bytes: Uint8Array, encoding: string | undefined): Pick<Submission, "text" | "saved"> {
  const text = legacyHookDecode(bytes, encoding);
  const isGarbled = text.includes("\ufffd");
  return {
    text,
    saved: isGarbled ? Array.from(bytes, (byte) => String.fromCharCode(byte)).join("") : undefined,
  };
}

/** The text of a garbled file, read again. */
export function reread({ saved = "" }: Submission, encoding: string): string {
  return legacyHookDecode(
    Uint8Array.from(saved, (character) => character.charCodeAt(0)),
    encoding,
  );
}

async function open(found: ClassFile, encoding?: string): Promise<Submission | Skipped> {
  const { file, size, modified = 0, read } = found;
  const skip = (reason: Skipped["reason"]): Skipped => ({ file, reason });
  if (otherLanguage.test(file)) return skip("other-language");
  if (size > mostSourceBytes) return skip("too-long");
  const bytes = await read().catch(() => undefined);
  if (!bytes) return skip("unreadable");
  const source = decoded(bytes, encoding);
  return source.text.includes("\0") ? skip("not-text") : { file, modified, ...source };
}

/** `encoding` is how the sources were saved: UTF-8 by default. A byte order mark comes first. Throws `ClassRefused`. */
export async function gather(entries: AsyncIterable<ClassFile>, encoding?: string): Promise<Gathered> {
  const listed = await list(entries);
  const opened: (Submission | Skipped)[] = [];
  for (const found of listed) opened.push(isProgram(found) ? await open(found, encoding) : passOver(found));
  return {
    submissions: opened.filter((one) => "text" in one),
    skipped: opened.filter((one) => "reason" in one),
    areNamesUnsure: listed.some(({ isNameUnsure }) => isNameUnsure),
  };
}
