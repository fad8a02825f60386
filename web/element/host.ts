// The language and the colours of the page that a board finds itself in.
import type { Theme } from "../board/palette.ts";
import { type Language, languageOf } from "../text/language.ts";

/** Switches of site themes that do not set `color-scheme`. */
const darkSwitches =
  "html.dark, [data-theme=dark], [data-user-color-scheme=dark], [data-md-color-scheme=slate]";

/** `closest`, but out through shadow roots too. */
function nearest(element: Element, selector: string): Element | undefined {
  const root = element.getRootNode();
  return element.closest(selector) ?? (root instanceof ShadowRoot ? nearest(root.host, selector) : undefined);
}

export function hostLanguage(element: Element): Language {
  return languageOf(nearest(element, "[lang]")?.getAttribute("lang") || navigator.language);
}

/** A computed colour is `rgb(…)`, or a function whose first number tells its lightness. */
function isLight(colour: string): boolean {
  const [first = 0, second = 0, third = 0] = (colour.match(/(?<=[( ])[\d.]+/g) ?? []).map(Number);
  if (colour.startsWith("rgb")) return 0.3 * first + 0.6 * second + 0.1 * third > 150;
  return first > (colour.startsWith("l") ? 62 : 0.66);
}

/** A page is dark if it says so, or if its text is light. */
export function hostTheme(element: Element): Theme {
  const { colorScheme, color } = getComputedStyle(element);
  const saysDark = colorScheme.includes("dark") && !colorScheme.includes("light");
  return saysDark || nearest(element, darkSwitches) || isLight(color) ? "dark" : "light";
}

/** Calls back when the language or the theme may have changed. Returns the unwatching. */
export function watchHost(element: Element, changed: () => void): () => void {
  const observer = new MutationObserver(changed);
  for (let parent = element.parentElement; parent; parent = parent.parentElement) {
    observer.observe(parent, { attributes: true });
  }
  const binding = new AbortController();
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", changed, binding);
  // Some sites fade from one theme to the other.
  const faded = ({ propertyName, target }: TransitionEvent): void => {
    if (propertyName === "color" && target instanceof Node && target.contains(element)) changed();
  };
  document.addEventListener("transitionend", faded, binding);
  return () => {
    observer.disconnect();
    binding.abort();
  };
}
