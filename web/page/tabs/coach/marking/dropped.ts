// The files in what was dropped or picked.
import { type ClassFile, emptyFolder, hiddenPart, unreadable } from "../../../../marking/gather.ts";
import { entriesOfZip, isZip } from "../../../../marking/zip.ts";

/**
 * On a `file:` page a folder is a handle, since Chromium cannot list an entry there. Elsewhere it is an entry, since a
 * handle leaves out every name that Windows would not allow.
 */
export type Dropped = File | FileSystemEntry | FileSystemHandle;

/** What both kinds have in common. */
type Item = { readonly name: string } & ({ children(): AsyncIterable<Item> } | { file(): Promise<File> });

function itemOfEntry(entry: FileSystemEntry): Item {
  const { name } = entry;
  if (!entry.isDirectory)
    return { name, file: () => new Promise((done, fail) => (entry as FileSystemFileEntry).file(done, fail)) };
  return {
    name,
    // A folder is read in batches, of which the last is empty.
    async *children() {
      const reader = (entry as FileSystemDirectoryEntry).createReader();
      const next = (): Promise<FileSystemEntry[]> =>
        new Promise((done, fail) => reader.readEntries(done, fail));
      for (let batch = await next(); batch.length > 0; batch = await next()) yield* batch.map(itemOfEntry);
    },
  };
}

function itemOfHandle(handle: FileSystemHandle): Item {
  const { name } = handle;
  if (handle.kind === "file") return { name, file: () => (handle as FileSystemFileHandle).getFile() };
  return {
    name,
    async *children() {
      for await (const child of (handle as FileSystemDirectoryHandle).values()) yield itemOfHandle(child);
    },
  };
}

function fileOf(content: File, file: string): ClassFile {
  return {
    file,
    size: content.size,
    modified: content.lastModified,
    read: async () => new Uint8Array(await content.arrayBuffer()),
  };
}

async function* filesAt(item: Item, folder: string): AsyncGenerator<ClassFile> {
  const file = folder + item.name;
  try {
    if (hiddenPart(file)) return yield unreadable(file);
    if ("file" in item) return yield fileOf(await item.file(), file);
    let isEmpty = true;
    for await (const child of item.children()) {
      isEmpty = false;
      yield* filesAt(child, `${file}/`);
    }
    if (isEmpty) yield emptyFolder(file);
  } catch {
    yield unreadable(file);
  }
}

/** A zip counts as a folder of its name, since each pupil may have sent one. A zip inside a folder stays shut. */
export async function* filesOf(dropped: readonly Dropped[], encoding?: string): AsyncGenerator<ClassFile> {
  for (const one of dropped) {
    if (!(one instanceof File)) yield* filesAt("kind" in one ? itemOfHandle(one) : itemOfEntry(one), "");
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
