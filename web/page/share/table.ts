// The numbers on the board as a Markdown table, with every digit.

import { boardWords } from "../../board/words.ts";
import { type Cell, cellsIn, indexOfCell } from "../../engine/cells.ts";
import type { Shown } from "../../present/source.ts";
import { blockerAt } from "../../problems/blocking.ts";
import type { Language } from "../../text/language.ts";
import { shareWords } from "./words.ts";

const escaped = (text: string): string => text.replace(/[\\|*_`<[$&~]/g, "\\$&");
const rowOf = (entries: readonly unknown[]): string => `| ${entries.join(" | ")} |\n`;

/** `shown` is of the whole board, with text. */
export function toMarkdown(
  { board, border, window, cells, legend, path, rival }: Shown,
  language: Language,
): string {
  const words = boardWords[language];
  // Its legend would speak of lines.
  const notes = new Set(cells?.areOwn ? [] : [escaped(legend.still ?? legend.main)]);
  const entryOf = (cell: Cell, index: number): string => {
    const text = escaped(cells?.texts?.[index] ?? "");
    const isWrong = cells?.wrong[index];
    const blocker = blockerAt(board, cell);
    const sign = blocker === "wall" ? "■" : blocker ? "×" : "";
    const isOnPath = path !== undefined && indexOfCell(path, cell) >= 0;
    if (isOnPath) notes.add(`● ${shareWords[language].onPath}`);
    const isOnRival = !isOnPath && rival !== undefined && indexOfCell(rival, cell) >= 0;
    if (isOnRival) notes.add(`○ ${shareWords[language].onRival}`);
    if (blocker) notes.add(`${sign} ${words[blocker === "wall" ? blocker : "controlled"].main}`);
    if (isWrong) notes.add(`\\[ \\] ${legend.wrong}`);
    return `${isOnPath ? "●" : isOnRival ? "○" : ""}${sign} ${isWrong ? `\\[${text}\\]` : blocker && text === "0" ? "" : text}`.trim();
  };
  const entries = cellsIn(window).map(entryOf);
  const columns = Array.from({ length: board.target[1] + 1 }, (_, y) => y + border);
  const rows = Array.from({ length: board.target[0] + 1 }, (_, x) => [
    `**${x + border}**`,
    ...entries.splice(0, columns.length),
  ]);
  const head = [`${words.rows} ${words.columns}`, ...columns];
  const table = [head, head.map(() => "--:"), ...rows].map(rowOf);
  return `${table.join("")}\n${[...notes].map((note) => `- ${note}\n`).join("")}`;
}
