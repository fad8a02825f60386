// Ink on paper. `above` and `left` mean "from above" and "from the left", and nothing else.

const light = {
  page: "#faf7f0",
  card: "#ffffff",
  rule: "#d9d2c2",
  ink: "#26221e",
  quiet: "#665d50",
  board: "#f1e4c8",
  grid: "#cdb98f",
  chip: "#fffaee",
  horse: "#b02e22",
  horseTint: "#f3d0c4",
  above: "#14628a",
  left: "#955200",
  path: "#2b7347",
  shade: "#4f9166",
  lit: "#fcecc0",
  shadow: "#5a421c40",
};

export type Palette = typeof light;
export type Theme = "light" | "dark";

const dark: Palette = {
  page: "#1b1916",
  card: "#26231f",
  rule: "#4a443a",
  ink: "#f0e9dc",
  quiet: "#b5ab99",
  board: "#2f2a22",
  grid: "#5d533f",
  chip: "#453d30",
  horse: "#ff9384",
  horseTint: "#572e27",
  above: "#72c3ee",
  left: "#f2b25a",
  path: "#7fd19b",
  shade: "#3f8f5e",
  lit: "#4d401d",
  shadow: "#00000070",
};

/** For a photocopier. */
const print: Palette = {
  page: "#ffffff",
  card: "#ffffff",
  rule: "#999999",
  ink: "#000000",
  quiet: "#333333",
  board: "#ffffff",
  grid: "#999999",
  chip: "#ffffff",
  horse: "#000000",
  horseTint: "#dddddd",
  above: "#000000",
  left: "#000000",
  path: "#555555",
  shade: "#888888",
  lit: "#eeeeee",
  shadow: "#00000030",
};

export const palettes: Record<Theme | "print", Palette> = { light, dark, print };

/** Gives an element the palette as CSS variables. A strict CSP allows this, but not `style="…"`. */
export function applyTheme(element: HTMLElement, theme: Theme): void {
  for (const [name, colour] of Object.entries(palettes[theme]))
    element.style.setProperty(`--${name}`, colour);
  element.style.colorScheme = theme;
}
