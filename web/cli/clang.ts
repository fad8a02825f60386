// Sets the compiler up in Node.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { runInNewContext } from "node:vm";
import { Compiler } from "../toolchain/compiler.ts";
import { longestCompileSeconds } from "../toolchain/limits.ts";
import { headerRecipe, type Llvm, precompile, Toolchain } from "../toolchain/toolchain.ts";

/** The module @yowasp/clang. It is an optional peer dependency, so the caller imports it. */
interface Clang {
  readonly runLLVM: Llvm;
  readonly version?: string;
}

/** The precompiled header. It takes some seconds to make, so it is kept in node_modules/.cache. */
export async function loadHeader({ runLLVM, version }: Clang, onMaking?: () => void): Promise<Uint8Array> {
  const key = createHash("sha256").update(`${version} ${headerRecipe}`).digest("hex").slice(0, 16);
  const bundle = createRequire(import.meta.url).resolve("@yowasp/clang");
  const file = join(bundle, "../../../../.cache/guohezu", `${key}.pch`);
  if (existsSync(file)) return readFileSync(file);
  onMaking?.();
  await runLLVM(undefined, {}, { fetchProgress() {} });
  const header = precompile(runLLVM);
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(`${file}.${process.pid}`, header);
    renameSync(`${file}.${process.pid}`, file);
  } catch {
    // A read-only install makes it again each time.
  }
  return header;
}

export async function loadCompiler(
  clang: Clang,
  onMaking?: () => void,
  seconds: number = longestCompileSeconds,
): Promise<Compiler> {
  const header = await loadHeader(clang, onMaking);
  const { runLLVM } = clang;
  // The compiler looks in the environment at every system call, and a plain copy answers far sooner than Node's own.
  process.env = { ...process.env };
  await runLLVM(undefined, {}, { fetchProgress() {} });
  // A script's time-out is the one thing that interrupts WebAssembly on this thread.
  const llvm: Llvm = (args, files, options) =>
    runInNewContext("run()", { run: () => runLLVM(args, files, options) }, { timeout: seconds * 1000 });
  return new Compiler(new Toolchain(llvm, header));
}
