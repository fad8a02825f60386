import { describe, expect, test } from "vitest";
import { listCells } from "../../../web/engine/cells.ts";
import { paragraphOf } from "../../../web/present/present.ts";
import { offerings } from "../../../web/problems/offering.ts";
import { newQuiz } from "../../../web/scene/scene.ts";
import { unmarked } from "../../../web/text/marks.ts";
import { lookAt, shownAt } from "../../support/showing.js";
import { boards, miscoloured, numbersOn, shownOn } from "./lesson-boards.js";
import { key, plainCount, plainSteps } from "./plain-lessons.js";

const lessons = [...offerings.pawn.road, ...offerings.pawn.further];
const languages = ["zh", "en"];

/** What the sentence must say of each thing that happens, in either language. */
const meanings = {
  any: {
    "start-blocked": /起点 A 不能走|A is blocked/,
    start: /起点 A|at A|A is f/,
    blocked: /不能走|is blocked|so 0 paths/,
    arrive: /终点 B|(reached|is|comes) B/,
    "dead-end": /下面和右边都不能走|无路可走|no way down or right|leads nowhere/,
  },
  enumerate: {
    "no-path": /一条路径也没有|there is no path/,
    stay: /起点就是终点|A is also B/,
    "from-above": /^[^左]*从上面来.*从上面来.*B 上面|from above\..*cell above B/,
    "from-left": /^[^上]*从左边来.*从左边来.*B 左边|from the left\..*cell left of B/,
  },
  dfs: {
    start: /先试着向下走，再试着向右走|first go down, and later go right/,
    down: /^先向下走|^First go down/,
    right: /^不能向下走，就向右走|no way to go down, so go right/,
    back: /^向下走的路都试完了.*向右走|is tried, so back up and go right/,
  },
  pull: {
    "top-row": /只能从左边来，走法和那里一样多。$|only from the left, so it has just as many ways\.$/,
    "left-column": /只能从上面来，走法和那里一样多。$|only from above, so it has just as many ways\.$/,
    "top-row-cut-off": /从左边来。那里是 0.*不能直接填 1|from the left\. That is 0.*not 1/,
    "left-column-cut-off": /从上面来。那里是 0.*不能直接填 1|from above\. That is 0.*not 1/,
    sum: /从上面或左边|from above or from the left/,
  },
  bfs: { remove: /队首取出.*放到队尾|from the front.*at the back/ },
  memo: { first: /第一次.*还没算过|is new.*not known yet/, repeat: /以前算过|is remembered/ },
  push: { sum: /加到|so add/, unreached: /走不到|No path reaches/ },
  padded: {
    "top-row": /上面是多出来的 0|Above it is a 0/,
    "left-column": /左边是多出来的 0|its left is a 0/,
    sum: /上面加左边|above plus left/,
  },
  rolling: {
    blocked: /要填 0。$|to 0\.$/,
    cleared: /改成 0.*上一行|to 0, or .* row above/,
    "top-row": /原来是 0，加上左边|was 0\. Add .* left/,
    "left-column": /只能从上面来.*上面的|only from above/,
    sum: /存着上面的.*加上左边的|holds .* from above\. Adding .* left/,
  },
  formula: {
    "first-hit": /第一次碰到|their first hit/,
    hit: /半路就碰到|an earlier blocked cell/,
    target: /。碰到不能走|Take away those that hit/,
    "target-twice": /多减了|too many/,
  },
};

/** The cells, slots and figures that a sentence names, in order. */
function named(sentence) {
  const text = sentence.replace("队列空了", "0").replace(/<([al])>(\d+)/g, "$1$2");
  const tokens = text.match(/\(\d+,\s\d+\)|f(\[\d+\])+|\b[al]?\d+/g) ?? [];
  return tokens.map((token) => token.replace(/[()\s]/g, ""));
}

/** It names all that it should, and nothing else but the 0, 1 and 2 of the rules. */
function expectTold(sentence, told) {
  const wanted = new Set(told.map((item) => (Array.isArray(item) ? key(item) : `${item}`)));
  const said = named(sentence).filter((token) => wanted.has(token) || !/^[012]$/.test(token));
  expect(new Set(said), sentence).toEqual(wanted);
}

function expectStep(shown, step, lesson) {
  const { cell, numbers, path = [], moves = [], rings = [], recalled = [], sum, happened, told } = step;
  expect({
    cell: shown.focus,
    numbers: numbersOn(shown),
    path: shown.path ? listCells(shown.path) : [],
    moves: shown.moves ?? [],
    rings: shown.rings ?? [],
    recalled: shown.recalled ?? [],
    sum: shown.sum,
  }).toEqual({
    ...{ cell, numbers, path, moves, rings, recalled },
    sum: sum instanceof RegExp ? expect.stringMatching(sum) : sum,
  });
  const [sentence] = shown.sentences;
  expect(unmarked(sentence)).toMatch(meanings[lesson][happened] ?? meanings.any[happened]);
  expect(miscoloured(sentence)).toEqual([]);
  expectTold(sentence, told);
}

describe.each(lessons)("%s agrees with a plain run at every step", (lesson) => {
  test.each(boards)("on $name", (board) => {
    const steps = plainSteps(lesson, board);
    const count = plainCount(board);
    for (const language of languages) {
      for (const [index, step] of steps.entries()) {
        const shown = shownOn(board, { lesson, step: BigInt(index) }, { language });
        const paragraph = unmarked(paragraphOf(shown, language));
        expect(shown.player).toMatchObject({ index: BigInt(index), total: BigInt(steps.length) });
        expectStep(shown, step, lesson);
        expect(paragraph).toMatch(language === "zh" ? /^.{6,}[。！]$/ : /^[A-Z(f][^\u4e00-\u9fff]{12,}[.!]$/);
        expect(paragraph).not.toMatch(/undefined|NaN|[<>]/);
        if (index < steps.length - 1) expect(shown.sentences).toHaveLength(1);
        else if (count === 0)
          expect(paragraph).toMatch(/没有路径能走到终点 B，答案是 0。$|no path reaches B.* 0\.$/);
        else expect(paragraph).toMatch(new RegExp(`(答案是|剩下| is) ${count}( 条)?[。.]$`));
      }
    }
  });
});

describe.each(["pull", "padded", "rolling"])("the quiz of %s", (lesson) => {
  test.each(boards)("takes only the right number, and hints from the right sides, on $name", (board) => {
    const steps = plainSteps(lesson, board);
    for (const [index, step] of steps.entries()) {
      const language = languages[index % 2];
      const scene = { lesson, step: BigInt(index), quiz: newQuiz };
      const asked = shownOn(board, scene, { language });
      expect(numbersOn(asked)).toEqual({ ...step.numbers, [key(step.cell)]: Number.NaN });
      expect(asked.recalled ?? []).toEqual(step.recalled ?? []);
      expect(asked.question.slot).toBe(step.slot);
      const right = asked.question.mark(`${step.answer}`)(scene);
      expect(right.quiz.outcome).toBe(index === steps.length - 1 ? "solved" : "right");

      const missed = asked.question.mark(`${step.answer + 1}`)(scene);
      const hint = shownOn(board, missed, { language }).sentences.at(-1);
      expect(missed).toMatchObject({ step: scene.step, quiz: { outcome: "wrong" } });
      expect(miscoloured(hint)).toEqual([]);
      const { sum } = shownOn(board, missed, { language });
      expect(sum).toBe(step.moves && step.sum.replace(/<b>\d+/, "<b>?"));
    }
  });
});

const afterGuess = (scene, guess) => shownAt(scene).question.mark(guess)(scene);

test("each wrong guess changes what is said", () => {
  const once = afterGuess(lookAt("lesson=pull&step=8&quiz=1").request.scene, "5");
  const twice = afterGuess(once, "5");
  const said = [once, twice, afterGuess(twice, "7")].map((scene) => shownAt(scene).sentences[1]);
  expect(said.map(unmarked)).toEqual(["再想想。", "第 2 次还是不对，再想想。", "第 3 次还是不对，再想想。"]);
});

test("in an int, the quiz takes the sum of the numbers shown, wrapped or not, and the true count", () => {
  for (let step = 420; step <= 440; step++) {
    const link = `target=20,20&horses=4,0&lesson=pull&step=${step}`;
    const { shown, request } = lookAt(`${link}&number=int32&quiz=1`);
    const [x, y] = shown.focus;
    const numbers = numbersOn(shown);
    const [above, left] = [numbers[key([x - 1, y])], numbers[key([x, y - 1])] ?? 0];
    for (const guess of [above + left, (above + left) | 0, numbersOn(shownAt(link))[key([x, y])]])
      expect(afterGuess(request.scene, `${guess}`).quiz.outcome).not.toBe("wrong");
    const hint = shownAt(afterGuess(request.scene, `${above + left + 1}`)).sum;
    if (y > 0) expect(hint).toContain(`<a>${above}</a> + <l>${left}</l>`);
  }
});

test.each(["dfs", "bfs"])("in %s with an int, only the count of paths found overflows", (lesson) => {
  const at = (step) => shownAt(`target=20,20&horses=4,0&lesson=${lesson}&number=int32&step=${step}`);
  const late = at(200_000_000_000);
  expect(Math.max(...Object.values(numbersOn(late)))).toBeGreaterThan(2 ** 31);
  expect(late.cells.wrong).not.toContain(1);
  expect(unmarked(at(1e15).sentences[1])).toBe("找到的路径条数用 int 会溢出，变成 642789722。");
});

describe("on the board", () => {
  const layersOf = (link, size) => lookAt(link, { size }).draw().shapes[1].shapes;

  test("a phone shows A's 1 while it is spoken of", () => {
    for (const step of [0, 1]) {
      const layers = layersOf(`lesson=padded&step=${step}`, { width: 366, height: 340 });
      const texts = layers
        .flatMap(({ labels = [] }) => labels)
        .filter(({ cell }) => cell && key(cell) === "0,0");
      expect(texts).toMatchObject([{ text: "1" }]);
    }
  });

  test.each([
    { width: 790, height: 610 },
    { width: 560, height: 520 },
  ])("a path passes under its numbers, at $width by $height", (size) => {
    const link = "target=20,20&horses=4,0&lesson=dfs&step=120648609179";
    const layers = layersOf(link, size);
    const path = listCells(shownAt(link).path).map(key);
    const isOnPath = ({ cell, covered }) => cell && !covered && path.includes(key(cell));
    const lettered = layers.flatMap(({ labels = [] }) => labels.filter(isOnPath));
    const line = layers.findIndex(({ lines }) => lines?.[0]?.length === path.length);
    const backed = layers
      .slice(line)
      .flatMap(({ centres, fill }) => (fill && centres?.filter(isOnPath)) || []);
    expect(lettered.length).toBeGreaterThan(10);
    expect(new Set(backed)).toEqual(new Set(lettered));
  });
});
