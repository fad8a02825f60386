// The whole table, and how the selected cell gets its value.
import type { Working } from "../../engine/ids.ts";
import { bilingual } from "../../text/language.ts";
import { numbersOf, viewWindow } from "../cells.ts";
import { waysToChange } from "../changing.ts";
import { legendOf, type Saying, sayingOf } from "../saying.ts";
import type { Request, Source } from "../source.ts";
import { shownWorking, typeNames, whyOf, workingWords } from "../working.ts";
import { aboutTheCount, heldIfWrong } from "./remarks.ts";
import { walkOn } from "./walks.ts";

const tableWords = bilingual(
  {
    residues: (modulus: number) => `路径条数对 ${modulus} 取模的结果`,
    invitation: (cell: string) => `选一个${cell}，看看它的数是怎么算出来的。`,
    beforeModulus: "这是取模之前的精确值。",
  },
  {
    residues: (modulus) => `paths to that cell, mod ${modulus}`,
    invitation: (cell) => `Click a ${cell} to see how its number is worked out.`,
    beforeModulus: "These are the exact numbers, before the modulus.",
  },
);

function aboutTheCell(request: Request, say: Saying, working: Working): string[] {
  const { scene, language } = request;
  const held = heldIfWrong(request, working.value);
  return [
    whyOf(say, working),
    ...(held ? [workingWords[language].overflow(typeNames[scene.number], held)] : []),
    ...(scene.mod && working.isFree ? [tableWords[language].beforeModulus] : []),
  ];
}

export const table: Source = {
  present(request) {
    const { engine, scene, language } = request;
    const { board, cell, mod } = scene;
    const [words, say] = [tableWords[language], sayingOf(board, language)];
    const { cells, selected } = engine.tableView(board, viewWindow(request), cell, mod ?? 0);
    return {
      ...(selected ? shownWorking(say, selected) : say.adds && { path: walkOn(engine, board).cells }),
      ...waysToChange(request),
      cells: numbersOf(cells),
      legend: {
        main: legendOf(say, mod ? words.residues(mod) : say.meaning),
        wrong: workingWords[language].overflowed,
      },
      sentences: [...aboutTheCount(request), ...(selected ? aboutTheCell(request, say, selected) : [])],
      invitation: words.invitation(say.cell),
    };
  },
};
