// What a program does that works on one judge and not on another.

/** It is no fault here, and changes no verdict. */
export interface Note {
  readonly kind:
    | "narrow-long"
    | "windows-long"
    | "unoptimised"
    | "controlled-target"
    | "unused-memory"
    | "pragma"
    | "void-main"
    | "files"
    | "file-names"
    | "no-files"
    | "format-width"
    | "c++17"
    | "older-name"
    | "windows-format"
    | "windows-only"
    | "newer-name"
    | "fence"
    | "only-c"
    | "catch";
  readonly line: number | undefined;
  readonly subject?: string | undefined;
  /** For "file-names": what the files should be called, without their endings. */
  readonly wanted?: string | undefined;
}
