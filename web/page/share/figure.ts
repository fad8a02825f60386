// The board as a picture to keep, with its sum and legend written under it.
import { borderOf } from "../../board/layers/drawing.ts";
import type { Palette } from "../../board/palette.ts";
import { type Picture, type Shape, textWidth } from "../../board/picture.ts";
import type { Store } from "../../board/store.ts";
import {
  boardWords,
  drawBoard,
  legendSigns,
  narrationOf,
  runsOf,
  viewportFor,
} from "../../element/shared.ts";
import { ends, mostDigits } from "../../text/figures.ts";
import type { Language } from "../../text/language.ts";
import { shareWords } from "../../text/share.ts";

export interface FigureOptions {
  readonly withSum: boolean;
  readonly withLegend: boolean;
}

const margin = 16;
const textSize = 15;
const lineHeight = 23;

/** Breaks between Chinese characters and at spaces, but never before a punctuation mark. */
function wrapped(text: string, room: number): string[] {
  const lines = [""];
  for (const [word] of text.matchAll(/[!-~\u00a0]{1,24}[，。：；、？！]? *|.[，。：；、？！]? */gu)) {
    if (textWidth(`${lines.at(-1)}${word}`, textSize) > room) lines.push("");
    lines[lines.length - 1] += word;
  }
  return lines;
}

function sumLines(store: Store, language: Language): string[] {
  const { tally, scene, facts } = store;
  const words = boardWords[language];
  const { sentences, sum } = narrationOf(store, language);
  const plain = (sentence: string): string =>
    runsOf(sentence)
      .map((run) => run.text)
      .join("");
  const name = scene.mod ? words.countModulo(scene.mod) : words.count;
  const isKnown = tally.state === "done" && !store.hidesAnswer;
  const length = isKnown && tally.count.length > mostDigits ? ` (${words.digits(tally.count.length)})` : "";
  // With nothing selected, the sentence only invites a click.
  const saysSomething =
    scene.cell ||
    facts?.mode === "lesson" ||
    facts?.mode === "mistake" ||
    facts?.mode === "path" ||
    (isKnown && tally.count === "0");
  return [
    `${name} = ${isKnown ? ends(tally.count, mostDigits) : "?"}${length}`,
    ...(saysSomething ? [sentences.join(" "), sum ?? ""] : []),
  ]
    .filter(Boolean)
    .map(plain);
}

/** Nothing until the solver has loaded. */
export function figureOf(
  store: Store,
  palette: Palette,
  language: Language,
  { withSum, withLegend }: FigureOptions,
): Picture | undefined {
  const { engine, scene, facts, activity } = store;
  if (!engine || !facts) return undefined;
  const border = borderOf(facts);
  const side = (cells: number): number => Math.min(1300, Math.max(340, 64 * (cells + border + 1) + 80));
  const size =
    facts.mode === "map"
      ? { width: 800, height: 600 }
      : {
          width: Math.max(420, side(scene.board.target[1])),
          height: Math.min(1000, side(scene.board.target[0])),
        };
  const viewport = viewportFor(size, scene.board, { zoom: 1, centre: [0, 0] }, border);
  const board = drawBoard(engine, { scene, facts, viewport, palette, language, quiz: activity.quiz });

  const legendText = { ...boardWords[language].legend, ...shareWords[language].stillLegend };
  const legend = withLegend
    ? board.legend.map((key) => `${legendSigns[key] ?? ""} ${legendText[key]}`.trim())
    : [];
  const room = size.width - 2 * margin;
  const sum = (withSum ? sumLines(store, language) : []).flatMap((text) => wrapped(text, room));
  const lines = [...sum, ...legend.flatMap((text) => wrapped(text, room))];
  const height = size.height + (lines.length > 0 ? lines.length * lineHeight + margin : 0);
  const paper: Shape = {
    kind: "boxes",
    centres: [{ left: size.width / 2, top: height / 2 }],
    width: size.width,
    height,
    radius: 0,
    fill: palette.page,
  };
  const captions = lines.map((text, index): Shape => {
    const labels = [{ text, left: margin, top: size.height + margin / 2 + (index + 0.5) * lineHeight }];
    return {
      kind: "labels",
      labels,
      size: textSize,
      align: "start",
      fill: index < sum.length ? palette.ink : palette.quiet,
    };
  });
  return { width: size.width, height, shapes: [paper, ...board.shapes, ...captions] };
}
