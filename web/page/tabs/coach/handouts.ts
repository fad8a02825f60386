// What a coach makes from a seed: the worksheet and the test pack.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { textOf } from "../../../element/controls.ts";
import { saveFile } from "../../../element/transfer.ts";
import type { Engine } from "../../../engine/engine.ts";
import { problemRules } from "../../../engine/ids.ts";
import { wholeNumber } from "../../../engine/limits.ts";
import { mistakeWords } from "../../../judge/mistake-words.ts";
import { largestSeed, makePack, uncaughtNote } from "../../../judge/pack.ts";
import { offerings } from "../../../problems/offering.ts";
import { wordsOf } from "../../../problems/words.ts";
import type { App } from "../../app.ts";
import { checkbox, errorLine, fold } from "../../widgets.ts";
import { mistakeNames } from "./demonstration.ts";
import { desk, includeRuledOut, noteUncaught, typeSeed } from "./state.ts";
import { coachWords } from "./words.ts";
import { printWorksheet } from "./worksheet.ts";

function seeded(app: App, about: string, label: string, make: (seed: number) => void): TemplateResult {
  const words = coachWords[app.language];
  const typed = desk.read(app.state).seed;
  const seed = wholeNumber(typed.normalize("NFKC").trim(), 0, largestSeed);
  const field = html`<label>${words.seed} <input size="6" inputmode="numeric" .value=${typed} @input=${(event: Event) => app.dispatch(typeSeed(textOf(event)))} /></label>
    <p class="aside">${words.aboutSeed}</p>`;
  return html`<p>${about}</p>
    <div class="row">
      <button type="button" class="primary" ?disabled=${seed === undefined} @click=${() => make(seed ?? 1)}>${label}</button>
    </div>
    ${fold(app, "seed", words.another, field)}
    ${errorLine(seed === undefined ? words.badSeed : undefined)}`;
}

export function worksheetView(app: App, engine: Engine): TemplateResult {
  const words = coachWords[app.language];
  const { problem } = app.scene;
  return seeded(app, words.sheetAbout(wordsOf(problem, app.language).name), words.print, (seed) =>
    printWorksheet(engine, problem, seed, app.language),
  );
}

export function packView(app: App, engine: Engine): TemplateResult {
  const { language, dispatch } = app;
  const words = coachWords[language];
  const { ruledOut, uncaught } = desk.read(app.state);
  const { problem } = app.scene;
  const { rulesOut } = problemRules[problem];
  const about = words.packAbout(wordsOf(problem, language).name);
  const download = async (seed: number): Promise<void> => {
    const pack = await makePack(engine, seed, rulesOut && ruledOut, problem);
    saveFile(`guohezu-${problem}.zip`, new Blob([pack.zip], { type: "application/zip" }));
    dispatch(noteUncaught(pack.uncaught));
  };
  const names = uncaught.map((id) => mistakeWords[language][id].name);
  const offer = seeded(app, about, words.download, download);
  if (!rulesOut) return offer;
  return html`${offer}
    ${checkbox(words.ruledOut, ruledOut, (checked) => dispatch(includeRuledOut(checked)))}
    <p role="status" class="aside">${names.length > 0 ? uncaughtNote[language](names) : nothing}</p>
    ${offerings[problem].isOpenEnded ? mistakeNames(app, engine) : nothing}`;
}
