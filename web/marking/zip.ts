import { BlobReader, Uint8ArrayWriter, ZipReader } from "@zip.js/zip.js/lib/zip-core-custom.js";
import { type ClassFile, ClassRefused, emptyFolder } from "./gather.ts";

export function isZip(name: string): boolean {
  return /\.zip$/i.test(name);
}

interface Unpacking {
  /** Goes before each name. */
  readonly folder?: string;
  /** Of the names that the zip does not flag as UTF-8. */
  readonly encoding?: string | undefined;
}

/** Only the zip's directory is read here. A file is unpacked when it is read, and never past its stated size. */
export async function* entriesOfZip(
  zip: Blob,
  { folder = "", encoding }: Unpacking = {},
): AsyncGenerator<ClassFile> {
  const reader = new ZipReader(new BlobReader(zip), {
    // Naming any encoding stops the library from taking an unflagged name for UTF-8.
    filenameEncoding: "gbk",
    // No name is ever a path on a disk here.
    filenameValidation: "tolerant",
    checkSignature: true,
    useWebWorkers: false,
  });
  const entries = await reader.getEntries().catch(() => {
    throw new ClassRefused("bad-zip");
  });
  if (entries.some(({ encrypted }) => encrypted)) throw new ClassRefused("locked-zip");
  // Neither a Mac, which writes UTF-8, nor Chinese Windows, which writes GBK, says so.
  const mayBeUtf8 = entries.every(
    ({ rawFilename }) => !new TextDecoder().decode(rawFilename).includes("\ufffd"),
  );
  const unflagged = new TextDecoder(encoding ?? (mayBeUtf8 ? "utf-8" : "gbk"));
  const named = entries.map((entry) => {
    const name = entry.filenameUTF8 ? entry.filename : unflagged.decode(entry.rawFilename);
    return { entry, name: name.replaceAll("\\", "/") };
  });
  const parents = new Set(named.map(({ name }) => name.replace(/[^/]+\/?$/, "")));
  for (const { entry, name } of named) {
    const isNameUnsure = !encoding && mayBeUtf8 && !entry.filenameUTF8 && /\P{ASCII}/u.test(name);
    if (!entry.directory && !name.endsWith("/")) {
      const read = (): Promise<Uint8Array> => entry.getData(new Uint8ArrayWriter());
      const modified = entry.lastModDate?.getTime() ?? 0;
      yield { file: folder + name, size: entry.uncompressedSize, modified, isNameUnsure, read };
    } else if (!parents.has(name)) yield emptyFolder(folder + name.replace(/\/$/, ""));
  }
}
