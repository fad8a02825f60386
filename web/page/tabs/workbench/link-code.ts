// A program as the `code` of a link: UTF-8, deflated, in base64url.
import { fromBase64url, toBase64url } from "@exodus/bytes/base64.js";
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { mostSourceBytes } from "../../../toolchain/limits.ts";

export function packProgram(text: string): string {
  return toBase64url(deflateSync(strToU8(text), { level: 9 }));
}

/** Nothing if it is damaged or cut short. One that is too long is cut just past the limit, and refused for that. */
export function unpackProgram(code: string): string | undefined {
  try {
    const bytes = inflateSync(fromBase64url(code), { out: new Uint8Array(mostSourceBytes + 1) });
    return strFromU8(bytes) || undefined;
  } catch {
    return undefined;
  }
}
