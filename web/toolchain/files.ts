// All that a program can see: its standard streams, and a folder of files.
import { Fd, File, OpenFile, wasi } from "@bjorn3/browser_wasi_shim";
import { mostOutputBytes } from "./limits.ts";

/** Where a judge puts the input, and where it looks for the answer. */
export type Io =
  /** The standard streams. There is no file to read. */
  | { readonly kind: "standard" }
  /** `TASK.in` and `TASK.out`, as in a contest. The standard input is empty. */
  | { readonly kind: "files"; readonly task: string }
  /** Where the judge is not known: the standard streams, and also the first file that the program tries to read. */
  | { readonly kind: "either" };

export const eitherIo: Io = { kind: "either" };

export interface Opening {
  readonly name: string;
  readonly isWritten: boolean;
}

/** Thrown through the program, to end it. */
export class Flood extends Error {}

const ok = wasi.ERRNO_SUCCESS;
const [encoder, decoder] = [new TextEncoder(), new TextDecoder("utf-8", { ignoreBOM: true })];
const mostOpenings = 64;
/** The C library's own buffer. A larger request comes from `fread`, which always reads to the end. */
const bufferBytes = 1024;

function statusOf(fileType: number): ReturnType<Fd["fd_fdstat_get"]> {
  const fdstat = new wasi.Fdstat(fileType, 0);
  fdstat.fs_rights_base = fdstat.fs_rights_inherited = ~0n;
  return { ret: ok, fdstat };
}

class Stream extends OpenFile {
  wantedMore = false;
  #readsInBulk = false;

  override fd_fdstat_get(): ReturnType<Fd["fd_fdstat_get"]> {
    return statusOf(wasi.FILETYPE_REGULAR_FILE);
  }

  override fd_fdstat_set_flags(): number {
    return ok;
  }

  override fd_read(size: number): ReturnType<Fd["fd_read"]> {
    this.#readsInBulk ||= size > bufferBytes;
    this.wantedMore ||= this.file_pos >= this.file.size && !this.#readsInBulk;
    return super.fd_read(size);
  }

  override fd_write(data: Uint8Array): ReturnType<Fd["fd_write"]> {
    const isLost = this.file_pos > mostOutputBytes;
    const written = isLost ? undefined : super.fd_write(data);
    if (!written || this.file_pos > mostOutputBytes) throw new Flood();
    return written;
  }
}

/** Standard error, which a judge ignores. */
class Drain extends Stream {
  override fd_write(data: Uint8Array): ReturnType<Fd["fd_write"]> {
    return { ret: ok, nwritten: data.length };
  }
}

const fileOf = (text = ""): File => Object.assign(new File([]), { data: encoder.encode(text) });

/** The folder of one run. */
export class Folder extends Fd {
  /** Each that the program tried. */
  readonly openings: Opening[] = [];
  readonly descriptors: Fd[];
  readonly #io: Io;
  readonly #input: string;
  readonly #screen = fileOf();
  readonly #files = new Map<string, File>();
  readonly #streams: Stream[];

  /** `input` is without its last line feed. */
  constructor(input: string, io: Io) {
    super();
    this.#io = io;
    this.#input = `${input}\n`;
    if (io.kind === "files") this.#files.set(`${io.task}.in`, fileOf(this.#input));
    this.#streams = [new Stream(fileOf(io.kind === "files" ? "" : this.#input))];
    this.descriptors = [...this.#streams, new Stream(this.#screen), new Drain(fileOf()), this];
  }

  /** What the judge takes for the answer. */
  get printed(): string {
    const textOf = (name: string): string => decoder.decode(this.#files.get(name)?.data);
    const screen = decoder.decode(this.#screen.data);
    if (this.#io.kind !== "either")
      return this.#io.kind === "files" ? textOf(`${this.#io.task}.out`) : screen;
    const written = this.openings.filter(({ isWritten }) => isWritten).map(({ name }) => name);
    const likely = written.filter((name) => name.endsWith(".out"));
    return [...likely.map(textOf), screen, ...written.map(textOf)].find(Boolean) ?? "";
  }

  /** Whether it read on after the end of its input. */
  get wantedMore(): boolean {
    return this.#streams.some(({ wantedMore }) => wantedMore);
  }

  override fd_fdstat_get(): ReturnType<Fd["fd_fdstat_get"]> {
    return statusOf(wasi.FILETYPE_DIRECTORY);
  }

  override fd_prestat_get(): ReturnType<Fd["fd_prestat_get"]> {
    return { ret: ok, prestat: wasi.Prestat.dir("/") };
  }

  override path_open(_flags: number, name: string, how: number): ReturnType<Fd["path_open"]> {
    if (this.openings.length >= mostOpenings) return { ret: wasi.ERRNO_MFILE, fd_obj: null };
    const isWritten = (how & wasi.OFLAGS_CREAT) !== 0;
    const isInput = this.#io.kind === "either" && !isWritten && this.openings.every((one) => one.isWritten);
    this.openings.push({ name, isWritten });
    const file =
      this.#files.get(name) ?? (isWritten || isInput ? fileOf(isInput ? this.#input : "") : undefined);
    if (!file) return { ret: wasi.ERRNO_NOENT, fd_obj: null };
    if (how & wasi.OFLAGS_TRUNC) file.data = new Uint8Array();
    this.#files.set(name, file);
    const stream = new Stream(file);
    // Only the mode "a" creates a file and does not empty it.
    if (isWritten) stream.file_pos = file.size;
    this.#streams.push(stream);
    return { ret: ok, fd_obj: stream };
  }
}
