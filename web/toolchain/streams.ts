// All that a program can see: its input, under any name that it opens for reading, and its output.
import { Fd, wasi } from "@bjorn3/browser_wasi_shim";
import { mostOutputBytes } from "./limits.ts";

/** Thrown through the program, to end it. */
export class Flood extends Error {}

const ok = wasi.ERRNO_SUCCESS;
const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
const mostOpenFiles = 64;
/** The C library's own buffer. A larger request comes from `fread`, which always reads to the end. */
const bufferBytes = 1024;

abstract class Stream extends Fd {
  protected readonly fileType: number = wasi.FILETYPE_REGULAR_FILE;

  override fd_fdstat_get(): ReturnType<Fd["fd_fdstat_get"]> {
    const fdstat = new wasi.Fdstat(this.fileType, 0);
    fdstat.fs_rights_base = fdstat.fs_rights_inherited = ~0n;
    return { ret: ok, fdstat };
  }

  override fd_fdstat_set_flags(): number {
    return ok;
  }
}

class Input extends Stream {
  wantedMore = false;
  #left: Uint8Array;
  #readsInBulk = false;

  constructor(text: string) {
    super();
    this.#left = encoder.encode(text);
  }

  override fd_read(size: number): ReturnType<Fd["fd_read"]> {
    this.#readsInBulk ||= size > bufferBytes;
    this.wantedMore ||= this.#left.length === 0 && !this.#readsInBulk;
    const data = this.#left.subarray(0, size);
    this.#left = this.#left.subarray(size);
    return { ret: ok, data };
  }
}

class Output extends Stream {
  text = "";

  override fd_write(data: Uint8Array): ReturnType<Fd["fd_write"]> {
    this.text += decoder.decode(data);
    if (this.text.length > mostOutputBytes) throw new Flood();
    return { ret: ok, nwritten: data.length };
  }
}

/** Standard error, which a judge ignores. */
class Drain extends Stream {
  override fd_write(data: Uint8Array): ReturnType<Fd["fd_write"]> {
    return { ret: ok, nwritten: data.length };
  }
}

/** The streams of one run. It is also the program's only folder. */
export class Streams extends Stream {
  /** The names that the program opened. */
  readonly files: string[] = [];
  readonly descriptors: Fd[];
  protected override readonly fileType = wasi.FILETYPE_DIRECTORY;
  readonly #text: string;
  readonly #inputs: Input[];
  readonly #screen = new Output();
  readonly #file = new Output();

  constructor(input: string) {
    super();
    this.#text = `${input}\n`;
    this.#inputs = [new Input(this.#text)];
    this.descriptors = [...this.#inputs, this.#screen, new Drain(), this];
  }

  /** A program that writes a file is judged by that file. */
  get printed(): string {
    return this.#file.text || this.#screen.text;
  }

  get wantedMore(): boolean {
    return this.#inputs.some((input) => input.wantedMore);
  }

  override fd_prestat_get(): ReturnType<Fd["fd_prestat_get"]> {
    return { ret: ok, prestat: wasi.Prestat.dir("/") };
  }

  override path_open(_flags: number, path: string, how: number): ReturnType<Fd["path_open"]> {
    if (this.files.length >= mostOpenFiles) return { ret: wasi.ERRNO_MFILE, fd_obj: null };
    this.files.push(path);
    if (how & wasi.OFLAGS_CREAT) return { ret: ok, fd_obj: this.#file };
    const input = new Input(this.#text);
    this.#inputs.push(input);
    return { ret: ok, fd_obj: input };
  }
}
