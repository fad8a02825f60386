// Plain data as JSON with a version, for storage.

/** In characters. No browser's storage takes more, so writing out the rest would only hold up the page. */
const longestInBrowser = 5 << 20;

/** Nothing if it is too long to be stored. */
export function toStoredText(
  version: number,
  content: object,
  longest = longestInBrowser,
): string | undefined {
  let length = 0;
  const text = JSON.stringify({ version, ...content }, (_key, value) => {
    if (typeof value === "string") length += value.length;
    if (value instanceof Int32Array || value instanceof Int16Array) length += 2 * value.length;
    if (length > longest) return undefined;
    if (typeof value === "bigint") return { bigint: `${value}` };
    if (value instanceof Int16Array) return { int16: [...value] };
    return value instanceof Int32Array ? { int32: [...value] } : value;
  });
  return length > longest ? undefined : text;
}

/** Nothing if it is damaged. The caller looks at the version before it trusts the rest. */
export function fromStoredText<Content>(text: string | null): (Content & { version: number }) | undefined {
  try {
    const content = JSON.parse(text ?? "null", (_key, value) => {
      if (value?.bigint) return BigInt(value.bigint);
      if (value?.int16) return Int16Array.from(value.int16);
      return value?.int32 ? Int32Array.from(value.int32) : value;
    });
    return content ?? undefined;
  } catch {
    return undefined;
  }
}
