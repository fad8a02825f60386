// What one tab keeps of the state, so that a reload loses nothing.

import { fromStoredText, toStoredText } from "../../text/stored-text.ts";
import { forgetHistory } from "./actions.ts";
import { noteUnread } from "./autosave.ts";
import { endTyping } from "./input-actions.ts";
import { fromVersion1 } from "./migration.ts";
import { type State, sceneOf } from "./state.ts";
import { freshName, readStored, removeStored, writeStored } from "./storage.ts";

const version = 2;

export interface Session {
  /** Where the page was. At any other address, the link comes first. */
  readonly address: string;
  /** What it lacks stays as the page opens it. */
  readonly state: Partial<State>;
}

/** The settings have places of their own. Nothing if it is too long to be stored. */
export function encodeSession(address: string, whole: Partial<State>): string | undefined {
  const { settings: _settings, live: _live, ...state } = whole;
  return toStoredText(version, { address, state });
}

/** Whether it has every field that the sample has a value for, and each of the same type. */
function isLike(value: unknown, sample: unknown): boolean {
  if (sample === undefined || sample === null) return true;
  if (typeof sample !== "object") return typeof value === typeof sample;
  if (typeof value !== "object" || value === null || Array.isArray(value) !== Array.isArray(sample))
    return false;
  if (Array.isArray(sample)) return (value as unknown[]).every((item) => isLike(item, sample[0]));
  if (ArrayBuffer.isView(sample)) return ArrayBuffer.isView(value);
  return Object.entries(sample).every(([key, field]) =>
    isLike((value as Record<string, unknown>)[key], field),
  );
}

/** Nothing if the text is damaged, or of a later version. `first` is the state that the page opens with. */
export function decodeSession(text: string | null, first: State): Session | undefined {
  const stored = fromStoredText<Session>(text);
  if (!stored?.state || typeof stored.address !== "string" || ![1, version].includes(stored.version))
    return undefined;
  try {
    const state = stored.version === 1 ? fromVersion1(stored.state) : stored.state;
    // The text of a board that is too large to write out is the one field that may go.
    const { text: _text, ...present } = first.input.present;
    const shelf = {
      input: { past: [present], present, future: [present] },
      look: first.look,
      tab: "",
      parked: {},
    };
    const whole = { ...first, ...state };
    const isWhole = [whole, ...Object.values(whole.shelves)].every((one) => isLike(one, shelf));
    return isWhole && isLike(whole, { slices: {}, damage: [] }) && sceneOf(whole)
      ? { ...stored, state }
      : undefined;
  } catch {
    return undefined;
  }
}

/** One that cannot be read is put aside, and `first` comes back with a note of that. */
export function loadSession(first: State): Session | State {
  const text = readStored("sessionStorage", "session");
  const session = decodeSession(text, first);
  if (session || text === null) return session ?? first;
  const name = freshName("session");
  removeStored("sessionStorage", "session");
  writeStored("sessionStorage", name, text);
  return noteUnread([{ area: "sessionStorage", name }])(first);
}

/** Whether the input was kept. Where there is no room, the steps to undo go first. A stale session never stays. */
export function saveSession(address: string, whole: State): boolean {
  const save = (place: string, kept: Partial<State>): boolean => {
    const text = encodeSession(place, kept);
    return text !== undefined && writeStored("sessionStorage", "session", text);
  };
  const state = endTyping(whole);
  if (save(address, state) || save(address, forgetHistory(state))) return true;
  const { input: _input, look: _look, shelves: _shelves, ...rest } = state;
  if (!save("", rest)) removeStored("sessionStorage", "session");
  return false;
}
