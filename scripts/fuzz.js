// Fuzzes the readers with libFuzzer, under ASan and UBSan. Linux only.
import { mkdirSync, readdirSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { outputOf, run, say } from "./process.js";

/**
 * @param {string} clang One that has libFuzzer, and is recent enough for `std::expected`.
 * @param {string[]} flags libFuzzer's own. Without any, the run is brief and always the same.
 */
export function fuzz(clang, flags) {
  const sources = [
    ...readdirSync("wasm/board").flatMap((name) => (name.endsWith(".cpp") ? `board/${name}` : [])),
    ...["reading", "unpacking", "writing", "cases"].map((name) => `problems/engine/${name}.cpp`),
    ...["numbers/random.cpp", "numbers/natural.cpp"],
  ];
  rmSync("build/fuzz/corpus", { recursive: true, force: true });
  mkdirSync("build/fuzz/corpus", { recursive: true });
  // conda-forge's clang comes without a C++ library, so it borrows the system's.
  const gcc = dirname(outputOf("g++", ["-print-libgcc-file-name"]).trim());
  say("Fuzzing the readers");
  run(clang, [
    ...["--driver-mode=g++", "--no-default-config", "--sysroot=/", `--gcc-install-dir=${gcc}`],
    ...["-std=c++23", "-O1", "-g1", "-Iwasm"],
    ...["-D_GLIBCXX_ASSERTIONS", "-fsanitize=fuzzer,address,undefined", "-fno-sanitize-recover=all"],
    ...["tests/fuzz/reader_fuzz.cpp", ...sources.map((name) => `wasm/${name}`)],
    ...["-o", "build/fuzz/reader"],
  ]);
  run(
    "build/fuzz/reader",
    [
      ...[
        "-max_len=200",
        "-timeout=30",
        "-verbosity=0",
        "-print_final_stats=1",
        "-artifact_prefix=build/fuzz/",
      ],
      ...(flags.length > 0 ? flags : ["-seed=1002", "-runs=20000"]),
      ...["build/fuzz/corpus", "tests/fuzz/seeds"],
    ],
    { stdio: "inherit" },
  );
}
