// The calls of a search as a tree, which follows the step.
import { html, nothing, svg, type TemplateResult } from "lit/html.js";
import { marked } from "../../../element/controls.ts";
import { sameCell } from "../../../engine/cells.ts";
import type { Engine } from "../../../engine/engine.ts";
import type { Lesson } from "../../../engine/ids.ts";
import { rulesOf } from "../../../problems/boards.ts";
import { counted } from "../../../problems/naming.ts";
import { bilingual } from "../../../text/language.ts";
import type { App } from "../../app.ts";

type Tree = ReturnType<Engine["callTree"]>;
type Call = Tree["calls"][number];

const treeWords = bilingual(
  {
    empty: "起点 A 不能走，一次调用也没有。",
    dfs: (calls: string) => `一个方块是一次调用，一共 <b>${calls}</b> 次。`,
    memo: (calls: string, searched: string) =>
      `深搜要调用 ${searched} 次，记忆化要 <b>${calls}</b> 次。✓ 是直接用记下的答案。`,
    repeated: "彩色的方块被调用了不止一次：写着同样的数，下面的树枝就一模一样。",
    saved: "虚线的树枝都省掉了。",
    folded: "树太大，只画通向当前调用的路，别的树枝只写出整枝一共有几次调用。颜色淡的还没搜到。",
    skipped: (calls: number) => `⋮ 略去 ${calls} 次，没有岔路`,
    size: (calls: string) => `共 ${calls} 次`,
  },
  {
    empty: "A is blocked, so no call is made.",
    dfs: (calls) => `Each box is a call: <b>${calls}</b> in all. `,
    memo: (calls, searched) =>
      `Calls: ${searched} for the plain search, and <b>${calls}</b> for this one. A ✓ uses a remembered answer. `,
    repeated: "A coloured cell is called more than once, and grows the same branch each time.",
    saved: "The dashed branches are never searched.",
    folded: "Branches off the way to this call are folded into their sizes. The pale ones are still to come.",
    skipped: (calls) => `⋮ ${calls} more, with no branch`,
    size: (calls) => `${calls} calls`,
  },
);

/** No blue and no orange, which mean "from above" and "from the left". */
const hues = [350, 130, 270, 70, 310, 165];
/** In the picture's units: its type is 12 of them high. */
const pitch = { across: 38, down: 22 };

/** Leaves stand side by side, and a call over the middle of those that it makes. */
function wholeColumns(calls: readonly Call[]): number[] {
  let leaves = 0;
  const columns: number[] = [];
  const place = (index: number): number => {
    const under = calls.flatMap(({ parent }, child) => (parent === index ? [place(child)] : []));
    columns[index] = under.length > 0 ? under.reduce((a, b) => a + b) / under.length : leaves++;
    return columns[index];
  };
  place(0);
  return columns;
}

/** The way to the step runs down the middle. Off it, the first of two calls is on the left. */
function foldedColumn(calls: readonly Call[], call: Call, step: bigint): number {
  const first = BigInt(call.step);
  if (first <= step && step < first + BigInt(call.size)) return 0;
  return calls.findLast(({ parent }) => parent === call.parent) === call ? 1.5 : -1.5;
}

const depthOf = ({ depth }: Call): number => depth;

/** Without the middle of each long stretch that has no branch, which would push the branches out of view. */
function shortened(calls: readonly Call[]): Call[] {
  const levels = calls.map(depthOf);
  const isPlain = (depth: number): boolean => levels.filter((level) => level === depth).length === 1;
  return calls.filter((call) => ![-2, -1, 0, 1, 2].every((by) => isPlain(depthOf(call) + by)));
}

function picture(
  { calls, isWhole }: Tree,
  step: bigint,
  { figure, language, scene: { board } }: App,
): TemplateResult {
  const columns = isWhole ? wholeColumns(calls) : calls.map((call) => foldedColumn(calls, call, step));
  const drawn = isWhole ? calls : shortened(calls);
  const depths = [...new Set(drawn.map(depthOf))].sort((a, b) => a - b);
  const current = calls.find((call) => BigInt(call.step) === step);
  const half = isWhole ? 17 : 23;

  const node = (call: Call): TemplateResult => {
    const row = depths.indexOf(depthOf(call));
    const isAfterGap = row > 0 && depths[row - 1] !== depthOf(call) - 1;
    const { kind, cell, parent, size, repeats } = call;
    const first = BigInt(call.step);
    const column = columns[calls.indexOf(call)] ?? 0;
    const toParent = ((columns[parent] ?? column) - column) * pitch.across;
    const isOnTheWay = first <= step && step < first + BigInt(size);
    const look = [
      first > step ? "ahead" : kind,
      isOnTheWay && "way",
      call === current ? "current" : sameCell(cell, current?.cell) && "same",
    ];
    const hue = hues[(3 * cell[0] + 2 * cell[1]) % hues.length];
    const note = kind === "folded" ? treeWords[language].size(size) : "";
    return svg`<g class=${look.filter(Boolean).join(" ")} transform="translate(${column * pitch.across} ${row * pitch.down})" @click=${() => figure.seek(first)}>
      ${parent < 0 ? nothing : svg`<path d="M0-7.5L${toParent} ${7.5 - pitch.down}" />`}
      <rect x=${-half} y="-7.5" width=${2 * half} height="15" rx="4" fill=${repeats ? `hsla(${hue},65%,55%,.45)` : "transparent"} />
      <text y="4">${rulesOf(board).shape === "row" ? cell[1] : counted(board, cell).join()}${kind === "recalled" && first <= step ? "✓" : ""}</text>
      ${isAfterGap ? svg`<text class="to-come" x=${half + 5} y="-7">${treeWords[language].skipped(depthOf(call) - (depths[row - 1] ?? 0) - 1)}</text>` : nothing}
      ${note ? svg`<text class=${column < 0 ? "done" : "to-come"} x=${Math.sign(column) * (half + 5)} y="4">${note}</text>` : nothing}
    </g>`;
  };

  const widest = Math.max(...calls.map(({ size }) => size.length)) * 16 + 250;
  const width = isWhole ? (Math.max(...columns) + 1) * pitch.across + 6 : Math.max(400, widest);
  const height = depths.length * pitch.down;
  const box = [isWhole ? -pitch.across / 2 - 3 : -width / 2, -pitch.down / 2, width, height];
  return html`<svg viewBox=${box.join(" ")} width="${width / 10}em" aria-hidden="true">${drawn.map(node)}</svg>`;
}

export function treeTopic(app: App, engine: Engine, lesson: Lesson): TemplateResult {
  const words = treeWords[app.language];
  const step = app.figure.steps?.index ?? 0n;
  const remembers = lesson === "memo";
  const tree = engine.callTree(app.scene.board, remembers, `${step}`);
  const { calls, isWhole, searched } = tree;
  const [root] = calls;
  if (!root) return html`<p>${words.empty}</p>`;
  const total = remembers ? words.memo(root.size, searched) : words.dfs(searched);
  const hasWaste = calls.some((call) => (remembers ? call.kind === "saved" : call.repeats));
  const reading = isWhole ? (hasWaste ? words[remembers ? "saved" : "repeated"] : "") : words.folded;
  return html`<div class="tree ${isWhole ? "whole" : "partial"}" tabindex="0" role="img" aria-labelledby="tree-caption">${picture(tree, step, app)}</div>
    <p id="tree-caption" class="aside">${marked(total + reading)}</p>`;
}
