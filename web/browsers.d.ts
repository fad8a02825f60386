// The types of the language and of the DOM are those of Chrome 109's time, so that the type check refuses
// what it lacks. Every supported browser has these too.

interface ReadonlyArray<T> {
  findLastIndex(test: (value: T, index: number) => unknown): number;
  findLast(test: (value: T, index: number) => unknown): T | undefined;
}

interface Array<T> {
  findLastIndex(test: (value: T, index: number) => unknown): number;
  findLast(test: (value: T, index: number) => unknown): T | undefined;
}

declare class DecompressionStream extends TransformStream<BufferSource, Uint8Array> {
  constructor(format: "gzip");
}

interface OffscreenCanvas {
  getContext(kind: "2d"): OffscreenCanvasRenderingContext2D | null;
}

interface DocumentEventMap {
  copy: ClipboardEvent;
}

interface DataTransferItem {
  /** Only in Chromium, and only on a secure page. */
  getAsFileSystemHandle?(): Promise<FileSystemHandle | null>;
}

interface FileSystemDirectoryHandle {
  values(): AsyncIterable<FileSystemHandle>;
}
