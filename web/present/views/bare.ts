// No number shows until its cell is clicked.
import { sameCell } from "../../engine/cells.ts";
import { uncover } from "../../scene/actions.ts";
import { bilingual } from "../../text/language.ts";
import { covered } from "../cells.ts";
import { sayingOf } from "../saying.ts";
import type { Source } from "../source.ts";
import { table } from "./table.ts";

const bareWords = bilingual(
  {
    legend: (cell: string) => ({
      main: `选一个${cell}，就能看到走到那里有几种走法`,
      still: "一共有几种走法？",
    }),
    invitation: "答案藏起来了。先猜一猜：一共有几种走法？",
  },
  {
    legend: (cell) => ({
      main: `Click a ${cell} to see how many ways reach it`,
      still: "How many ways are there?",
    }),
    invitation: "The answer is hidden. Guess first: how many ways are there?",
  },
);

export const bare: Source = {
  isBare: true,

  present(request) {
    const { scene, window, language } = request;
    const { legend, invitation } = bareWords[language];
    const { cells, moves: _, ...content } = table.present(request);
    const open = [...scene.uncovered, scene.cell];
    const rest = cells && covered(cells, window, (cell) => !open.some((other) => sameCell(other, cell)), "");
    return {
      ...content,
      legend: legend(sayingOf(scene.board, language).cell),
      invitation,
      cells: rest && { ...rest, shading: "never" },
    };
  },

  tap: uncover,
};
