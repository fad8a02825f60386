// A number of the board's, to be typed or stepped.
import { keyed } from "lit/directives/keyed.js";
import { html } from "lit/html.js";
import { wholeNumber } from "../engine/limits.ts";
import type { Dial } from "../present/source.ts";
import { signButton } from "./controls.ts";
import type { Figure } from "./figure.ts";
import { playerWords } from "./words.ts";

export function dialView(figure: Figure, { label, value, range, set }: Dial): unknown {
  const words = playerWords[figure.language];
  const turn = (wanted: number | undefined): void => {
    if (wanted !== undefined && wanted !== value) figure.change(set(wanted));
  };
  const read = (text: string): number | undefined => wholeNumber(text.normalize("NFKC").trim(), ...range);
  // Not at every key: on the way to 12, a 1 would be taken, and would stay if the rest were refused.
  const type = ({ target }: Event): void => {
    const field = target as HTMLInputElement;
    const typed = read(field.value);
    field.setCustomValidity(typed === undefined ? words.outOfRange(...range) : "");
    field.reportValidity();
    turn(typed);
  };
  // What was refused does not stay there, as though it were the board's.
  const restore = ({ target }: Event): void => {
    const field = target as HTMLInputElement;
    field.setCustomValidity("");
    field.value = `${value}`;
  };
  const step = (sign: string, by: number, name: string): unknown =>
    signButton(sign, `${label} ${name}`, () => turn(read(`${value + by}`)));
  return keyed(
    label,
    html`<span class="dial">
      <span aria-hidden="true">${label}</span>${step("−", -1, words.less)}
      <input inputmode="numeric" aria-label=${label} .value=${`${value}`} @change=${type} @blur=${restore}
        @focus=${({ target }: Event) => (target as HTMLInputElement).select()} />${step("+", 1, words.more)}
    </span>`,
  );
}
