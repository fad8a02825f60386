// The class as a file, its marks as a spreadsheet, and the pupils' report cards as a file or on paper.
import { saveFile } from "../../../../element/transfer.ts";
import { encodeClass } from "../../../../marking/class-file.ts";
import { csvList, csvTable } from "../../../../marking/csv.ts";
import { reportCardsPage } from "../../../../marking/report-cards.ts";
import type { App } from "../../../app.ts";
import { titleOf } from "./open-class.ts";
import { classIn, exported, tableIn } from "./state.ts";
import { classWords } from "./words.ts";

export function saveMarks({ state, language, dispatch }: App): void {
  const table = tableIn(state);
  const csv = (table.problems.length > 1 ? csvTable : csvList)(table, language);
  saveFile(classWords[language].csvName, new Blob([csv], { type: "text/csv" }));
  dispatch(exported);
}

/** With its programs and its corrections, to be opened here or on another PC. */
export function saveClass({ state, dispatch }: App): void {
  const group = classIn(state);
  saveFile(`${titleOf(group)}.guohezu`, new Blob([encodeClass(group, Number.POSITIVE_INFINITY) ?? ""]));
  dispatch(exported);
}

export function saveCards({ state, language }: App): void {
  const page = reportCardsPage(tableIn(state), language);
  saveFile(classWords[language].cardsName, new Blob([page], { type: "text/html" }));
}

/** The frame stays until the next print, since some browsers read it after `print` has returned. */
export function printCards({ state, language }: App): void {
  const srcdoc = reportCardsPage(tableIn(state), language);
  const frame = Object.assign(document.createElement("iframe"), { className: "cards", srcdoc });
  frame.onload = () => frame.contentWindow?.print();
  document.querySelector("iframe.cards")?.remove();
  document.body.append(frame);
}
