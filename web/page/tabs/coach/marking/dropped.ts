// The files in what was dropped or picked.
import { type ClassFile, emptyFolder, hiddenPart, unreadable } from "../../../../marking/gather.ts";
import { entriesOfZip, isZip } from "../../../../marking/zip.ts";

export type Dropped = File | FileSystemEntry;

function fileOf(content: File, file: string): ClassFile {
  return {
    file,
    size: content.size,
    modified: content.lastModified,
    read: async () => new Uint8Array(await content.arrayBuffer()),
  };
}

/** A folder is read in batches, of which the last is empty. */
async function* childrenOf(folder: FileSystemDirectoryEntry): AsyncGenerator<FileSystemEntry> {
  const reader = folder.createReader();
  const next = (): Promise<FileSystemEntry[]> => new Promise((done, fail) => reader.readEntries(done, fail));
  for (let batch = await next(); batch.length > 0; batch = await next()) yield* batch;
}

async function* filesIn(folder: FileSystemDirectoryEntry): AsyncGenerator<ClassFile> {
  let isEmpty = true;
  for await (const child of childrenOf(folder)) {
    isEmpty = false;
    yield* filesAt(child);
  }
  if (isEmpty) yield emptyFolder(folder.fullPath.slice(1));
}

async function* filesAt(entry: FileSystemEntry): AsyncGenerator<ClassFile> {
  const file = entry.fullPath.slice(1);
  try {
    if (hiddenPart(file)) yield unreadable(file);
    else if (entry.isDirectory) yield* filesIn(entry as FileSystemDirectoryEntry);
    else
      yield fileOf(await new Promise((done, fail) => (entry as FileSystemFileEntry).file(done, fail)), file);
  } catch {
    yield unreadable(file);
  }
}

/** A zip counts as a folder of its name, since each pupil may have sent one. A zip inside a folder stays shut. */
export async function* filesOf(dropped: readonly Dropped[], encoding?: string): AsyncGenerator<ClassFile> {
  for (const one of dropped) {
    if (!(one instanceof File)) yield* filesAt(one);
    else if (one.webkitRelativePath || !isZip(one.name))
      yield fileOf(one, one.webkitRelativePath || one.name);
    else {
      try {
        yield* entriesOfZip(one, { folder: `${one.name.slice(0, -".zip".length)}/`, encoding });
      } catch (error) {
        // One that cannot be opened does not stop the others.
        if (dropped.length === 1) throw error;
        yield unreadable(one.name);
      }
    }
  }
}
