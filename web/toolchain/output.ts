// What one of LLVM's tools prints. It writes a few bytes at a time, and its bundle spends longer on each write than
// clang does on the work. So while a tool runs, writes to its two streams are taken straight from its memory.

class Transcript {
  #bytes = new Uint8Array(1 << 16);
  #length = 0;

  write(piece: Uint8Array): void {
    if (this.#length + piece.length > this.#bytes.length) {
      const larger = new Uint8Array(2 * (this.#length + piece.length));
      larger.set(this.#bytes);
      this.#bytes = larger;
    }
    this.#bytes.set(piece, this.#length);
    this.#length += piece.length;
  }

  get bytes(): Uint8Array {
    return this.#bytes.subarray(0, this.#length);
  }
}

/** WASI's `fd_write`. `list` holds `count` pairs of an address and a length. */
type Write = (descriptor: number, list: number, count: number, result: number) => number;

/** Like `Instance`, but with `streams`, by their descriptors, in place of the module's own. */
function writingTo(streams: ReadonlyMap<number, Transcript>): typeof WebAssembly.Instance {
  return new Proxy(WebAssembly.Instance, {
    construct(Instance, [module, imports]: ConstructorParameters<typeof WebAssembly.Instance>) {
      const wasi = imports?.wasi_snapshot_preview1;
      if (!wasi) return new Instance(module, imports);
      const write: Write = (descriptor, list, count, result) => {
        const stream = streams.get(descriptor);
        if (!stream) return (wasi.fd_write as Write)(descriptor, list, count, result);
        const { buffer } = instance.exports.memory as WebAssembly.Memory;
        const view = new DataView(buffer);
        let written = 0;
        for (let pair = list; pair < list + 8 * count; pair += 8) {
          const length = view.getUint32(pair + 4, true);
          stream.write(new Uint8Array(buffer, view.getUint32(pair, true), length));
          written += length;
        }
        view.setUint32(result, written, true);
        return 0;
      };
      const instance = new Instance(module, { wasi_snapshot_preview1: { ...wasi, fd_write: write } });
      return instance;
    },
  });
}

export interface Printed<Result> {
  readonly result: Result;
  readonly output: Uint8Array;
  readonly log: string;
}

/** `run` must run one tool, and not wait. The bundle takes no imports from its caller, so `Instance` is replaced meanwhile. */
export function capturing<Result>(run: () => Result): Printed<Result> {
  const [output, log] = [new Transcript(), new Transcript()];
  const { Instance } = WebAssembly;
  WebAssembly.Instance = writingTo(
    new Map([
      [1, output],
      [2, log],
    ]),
  );
  try {
    const result = run();
    return { result, output: output.bytes, log: new TextDecoder().decode(log.bytes) };
  } finally {
    WebAssembly.Instance = Instance;
  }
}
