import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { mostSourceBytes } from "../../../toolchain/limits.ts";

/** What is said about the last thing that was pasted, opened or pressed. */
export type Notice =
  | "isEmpty"
  | "tooLong"
  | "notText"
  | "unreadable"
  | "notUtf8"
  | "damagedLink"
  | "fromLink"
  | "hasBlanks"
  | "blanksAfresh";

/** Without a text, the file is refused. */
export async function openProgram(
  file: File,
  encoding?: string,
): Promise<{ text?: string; notice?: Notice }> {
  const start = await file
    .slice(0, mostSourceBytes)
    .arrayBuffer()
    .catch(() => undefined);
  if (!start) return { notice: "unreadable" };
  const text = legacyHookDecode(new Uint8Array(start), encoding);
  if (text.includes("\0")) return { notice: "notText" };
  if (file.size > mostSourceBytes) return { notice: "tooLong" };
  return text.includes("\ufffd") ? { text, notice: "notUtf8" } : { text };
}
