// The reader's choice of language and theme: from the address, else as saved, else the browser's.
import type { Theme } from "../board/palette.ts";
import { type Language, languageOf } from "../text/language.ts";

type Name = "lang" | "theme";

/** Stored as `guohezu.lang` and `guohezu.theme`. An iframe may refuse storage altogether. */
function saved(name: Name): string | null {
  try {
    return localStorage.getItem(`guohezu.${name}`);
  } catch {
    return null;
  }
}

function asked(name: Name): string | null {
  return (
    new URLSearchParams(location.search).get(name) ?? new URLSearchParams(location.hash.slice(1)).get(name)
  );
}

export const darkPreference = matchMedia("(prefers-color-scheme: dark)");

export class Settings {
  readonly #chosen: Record<Name, string | null>;

  /** A figure in someone's article follows that article, not what the reader saved on our page. */
  constructor(isEmbedded: boolean) {
    const find = (name: Name): string | null => asked(name) ?? (isEmbedded ? null : saved(name));
    this.#chosen = { lang: find("lang"), theme: find("theme") };
  }

  get language(): Language {
    return languageOf(this.#chosen.lang ?? navigator.language);
  }

  get theme(): Theme {
    const { theme } = this.#chosen;
    if (theme === "light" || theme === "dark") return theme;
    return darkPreference.matches ? "dark" : "light";
  }

  choose(name: Name, value: string): void {
    this.#chosen[name] = value;
    try {
      localStorage.setItem(`guohezu.${name}`, value);
    } catch {
      // The choice still holds until the page is closed.
    }
  }
}
