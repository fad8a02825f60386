// Which class is open, where it is kept, and the ways to begin, save or delete one.
import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { button } from "../../../../element/controls.ts";
import type { Class } from "../../../../marking/class.ts";
import type { App } from "../../../app.ts";
import { keptLine } from "../../../storage-notices.ts";
import { amend } from "./marker.ts";
import { classes, deleteClass, heldIn, keepClass, openClass } from "./state.ts";
import { classWords } from "./words.ts";

/** A class goes by the folder that it was first dropped in, or else by its first file. */
export function titleOf({ entries: [first], roster }: Class): string {
  return first?.file.replace(/\/.*|\.\w+$/, "") ?? roster[0] ?? "";
}

export function otherClassesView(app: App): unknown {
  const words = classWords[app.language];
  const others = classes.read(app.state).all.filter((held) => held !== heldIn(app.state));
  return others.map(({ name, group }) =>
    button(words.toClass(titleOf(group), group.entries.length), () => amend(app, openClass(name))),
  );
}

export function holdingView(app: App): TemplateResult {
  const words = classWords[app.language];
  const held = heldIn(app.state);
  if (!held) return html`${keptLine(app, words.inTab)}`;
  const keep = ({ target }: Event): void => app.dispatch(keepClass((target as HTMLInputElement).checked));
  const remove = (): void => {
    const { entries, corrections } = held.group;
    if (confirm(words.sureToDelete(titleOf(held.group), entries.length, corrections.length)))
      amend(app, deleteClass);
  };
  return html`<div class="row holding">
      <label><input type="checkbox" .checked=${live(held.isKept)} @change=${keep}> ${words.keep}</label>
      ${button(words.another, () => amend(app, openClass()))}${held.group.entries.length > 0 ? otherClassesView(app) : nothing}${button(words.remove, remove)}
    </div>
    ${keptLine(app, held.isKept ? words.onPc : words.inTab)}`;
}
