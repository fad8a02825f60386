// clang and its linker: the options that make them act as a judge's g++, and one way to call them.
import type { Command, Tree } from "@yowasp/clang";
import conioNames from "./include/conio-names.h?raw";
import constantMath from "./include/constant-math.h?raw";
import fastCin from "./include/fast-cin.h?raw";
import gnuNames from "./include/gnu-names.h?raw";
import olderNames from "./include/older-names.h?raw";
import prelude from "./include/prelude.h?raw";
import unsynced from "./include/unsynced.h?raw";
import windowsNames from "./include/windows-names.h?raw";
import { stackBytes } from "./limits.ts";
import { capturing } from "./output.ts";
import type { Dialect } from "./source.ts";

/** `runLLVM` of @yowasp/clang, once it has loaded. The caller imports it, because page and command find its files differently. */
export type Llvm = Command;

/** A tool's output, unless it refused, and what it said. Anything thrown is the tool's own failure. */
export interface Made {
  readonly file: Uint8Array | undefined;
  /** The same, even if it refused. */
  readonly output: Uint8Array;
  readonly log: string;
}

/** What the learner's file is called in messages and in debug information. */
export const sourceName = "program";

/** `std::locale::classic`, which does its work in the first call only. */
export const localeExport = "_ZNSt3__26locale7classicEv";

const split = (options: string): string[] => options.trim().split(/\s+/);

const clang = split("clang -cc1 -triple wasm32-unknown-wasip1 -target-cpu generic -fvisibility=hidden");

// Undefined behaviour does the plain thing. The zeros that a local starts with become rubbish in memory.ts.
const frontEnd = split(`
  -fgnuc-version=4.2.1 -D_GNU_SOURCE -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_SIGNAL
  -O0 -disable-O0-optnone -fwrapv -fno-finite-loops -fno-strict-return -ftrivial-auto-var-init=zero
  -Wno-everything -Werror=unicode-whitespace -ferror-limit 200
  -resource-dir /usr -internal-isystem /include`);

const dialects: Record<Dialect, string[]> = {
  c: split("-x c -std=gnu17 -internal-isystem /usr/include -internal-isystem /usr/include/wasm32-wasip1"),
  "c++": split(`
    -std=gnu++17 -mconstructor-aliases -fcxx-exceptions -fexceptions -fignore-exceptions
    -fno-threadsafe-statics -Werror=return-mismatch -internal-isystem /usr/include/c++/v1
    -internal-isystem /usr/include -internal-isystem /usr/include/wasm32-wasip1`),
};

const standing = (text: string, names: string): Tree =>
  Object.fromEntries(split(names).map((name) => [name, text]));

const include: Tree = {
  "prelude.h": prelude,
  "unsynced.h": unsynced,
  "constant-math.h": constantMath,
  "older-names.h": olderNames,
  "fast-cin.h": fastCin,
  "conio.h": conioNames,
  ...standing(windowsNames, "windows.h Windows.h"),
  ...standing("", "bits\\stdc++.h csetjmp"),
  bits: { "stdc++.h": "", "extc++.h": gnuNames },
  tr1: standing(gnuNames, "unordered_map"),
  ext: {
    ...standing(gnuNames, "rope"),
    pb_ds: standing(
      gnuNames,
      "assoc_container.hpp tree_policy.hpp hash_policy.hpp trie_policy.hpp priority_queue.hpp",
    ),
  },
};

// The stack comes first, so that running off it traps. The sandbox supplies sbrk, and so caps the heap.
const linker = split(`
  wasm-ld -L/usr/lib/wasm32-wasip1 /usr/lib/wasm32-wasip1/crt1-command.o program.o
  -lc++ -lc++abi -lc-printscan-long-double -lwasi-emulated-process-clocks -lwasi-emulated-signal -lc
  /usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a
  --allow-undefined --strip-all --export=__stack_pointer --export=guohezu_line --export=guohezu_margin
  --export=guohezu_surround --export-if-defined=guohezu_sparse --stack-first -z stack-size=${stackBytes} --wrap=sbrk`);

const precompiling = [
  ...clang,
  ...frontEnd,
  ...dialects["c++"],
  ...split("-emit-pch -fno-pch-timestamp -fpch-instantiate-templates -x c++-header /include/prelude.h"),
];

/** All that the precompiled header depends on, besides clang's version. */
export const headerRecipe = [prelude, unsynced, ...precompiling].join(" ");

/** The result goes to standard output, because the bundle copies a whole file at each write to it. */
function make(llvm: Llvm, args: readonly string[], files: Tree): Made {
  const {
    result: hasSucceeded,
    output,
    log,
  } = capturing(() => {
    try {
      llvm([...args, "-o", "-"], files, { decodeASCII: false, synchronously: true });
      return true;
    } catch (error) {
      const isExit = error instanceof Error && "files" in error;
      if (!isExit) throw error;
      return false;
    }
  });
  return { file: hasSucceeded ? output : undefined, output, log };
}

/** The precompiled prelude, which saves each C++ program several seconds. */
export function precompile(llvm: Llvm): Uint8Array {
  const made = make(llvm, precompiling, { include });
  if (!made.file) throw new Error(made.log);
  return made.file;
}

export class Toolchain {
  readonly #llvm: Llvm;
  readonly #header: Uint8Array;

  constructor(llvm: Llvm, header: Uint8Array) {
    this.#llvm = llvm;
    this.#header = header;
  }

  /** From source to unoptimised LLVM IR, with debug information and a check on each index and each return. */
  emit(source: string, dialect: Dialect, options: readonly string[]): Made {
    // clang prints a fix-it only where it also quotes the source.
    const output = split(`
      -fdiagnostics-parseable-fixits -fcaret-diagnostics-max-lines=1 -Wc++11-narrowing -Wno-error=c++11-narrowing
      -Wformat -Wpre-c++17-compat -emit-llvm -debug-info-kind=constructor -dwarf-version=4
      -fsanitize=array-bounds,return -fsanitize-recover=array-bounds`);
    return this.#frontEnd(source, dialect, [...output, ...options]);
  }

  /** The syntax tree of the program's own declarations, as JSON. Where there are errors, it is what could be parsed. */
  dump(source: string, dialect: Dialect, options: readonly string[]): string {
    const { output, log } = this.#frontEnd(source, dialect, ["-ast-dump=json", ...options]);
    if (output.length === 0) throw new Error(log);
    return new TextDecoder().decode(output);
  }

  #frontEnd(source: string, dialect: Dialect, options: readonly string[]): Made {
    const withHeader = (check: string): Made => {
      const header = dialect === "c++" ? ["-include-pch", "prelude.pch", check, "-x", "c++"] : [];
      return make(
        this.#llvm,
        [...clang, ...frontEnd, ...dialects[dialect], ...header, ...options, sourceName],
        {
          include,
          "prelude.pch": this.#header,
          [sourceName]: source,
        },
      );
    };
    const made = withHeader("-fno-validate-pch");
    // clang leaves open each header that it finds to be precompiled, and may have only 128 files open.
    // Validating is slower, but it then knows them all without opening any.
    return /cannot open file.*Out of memory/.test(made.log)
      ? withHeader("-fmodules-validate-system-headers")
      : made;
  }

  /** From LLVM IR to a module. A function that nothing defines becomes an import from `env`. */
  assemble(ir: string, level: "-O0" | "-O2"): Made {
    const options = split(`${level} -emit-obj -disable-llvm-verifier -w -x ir program.ll`);
    const object = make(this.#llvm, [...clang, ...options], { "program.ll": ir });
    // Exporting the locale links it, which a program without cin or cout is spared.
    const locale = /@_ZNSt3__2(3cin|4cout)E/.test(ir) ? [`--export=${localeExport}`] : [];
    return object.file ? make(this.#llvm, [...linker, ...locale], { "program.o": object.file }) : object;
  }
}
