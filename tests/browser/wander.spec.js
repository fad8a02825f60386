// A seeded walk between the features. The test keeps its own account of the box, and the page must agree with it.
import { problemIds, problemRules } from "../../web/engine/ids.ts";
import { rollingCount } from "../support/oracles.js";
import { byEveryPath, rowsIn } from "../support/walks.js";
import { box, canvas, cellsOf, chooseProblem, count, drag, expect, paste, press, test } from "./fixtures.js";

test.use({ actionTimeout: 15_000 });

const stepsInAWalk = 70;
const stepsInATour = 50;
const stepsAtADesk = 16;

function randomFrom(seed) {
  let state = seed * 7919;
  const between = (low, high) => {
    state = (state * 48271) % 2147483647;
    return low + (state % (high - low + 1));
  };
  return { between, pick: (items) => items[between(0, items.length - 1)] };
}

const upTo = (last) => [...Array(last + 1).keys()];
const isAmong = (cells, cell) => cells.some((other) => `${other}` === `${cell}`);
const rowsOf = ({ target: [n, m], walls }, [free, wall]) =>
  upTo(n).map((x) => upTo(m).map((y) => (isAmong(walls, [x, y]) ? wall : free)));
const sizeOf = ({ target }) => target.map((side) => side + 1).join(" ");
const fourNumbers = ({ target, horses }) => [...target, ...horses[0]].join(" ");

/** Each way to write cases, and the format that the page must be told. */
const spellings = [
  { hasHorse: true, write: (cases) => cases.map(fourNumbers).join("\n") },
  { hasHorse: true, write: (cases) => [cases.length, ...cases.map(fourNumbers)].join("\n") },
  {
    hasHorse: true,
    write: (cases) =>
      cases.map((one, i) => `示例${i + 1}\n输入：\n${fourNumbers(one)}\n返回值：\n6`).join("\n"),
  },
  {
    write: (cases) => cases.map((one) => `obstacleGrid = ${JSON.stringify(rowsOf(one, [0, 1]))}`).join("\n"),
  },
  {
    format: "网格",
    write: (cases) =>
      cases.flatMap((one) => [sizeOf(one), ...rowsOf(one, ".#").map((row) => row.join(""))]).join("\n"),
  },
  {
    format: "障碍列表",
    write: (cases) =>
      cases
        .flatMap((one) => [
          `${sizeOf(one)} ${one.walls.length}`,
          ...one.walls.map(([x, y]) => `${x + 1} ${y + 1}`),
        ])
        .join("\n"),
  },
];

/** The cases in a text that the page wrote, read without the page's reader. */
function casesIn(text, label) {
  const lines = text.split("\n");
  const numbers = (line) => line.match(/\d+/g).map(Number);
  const cases = [];
  while (lines.length > 0) {
    const [head, ...pieces] = lines.shift().split(" #");
    const [n, m, ...rest] = numbers(head);
    const inCells = { target: [n - 1, m - 1], horses: [] };
    if (label === "输入：网格") {
      const rows = lines.splice(0, n);
      cases.push({
        ...inCells,
        walls: rows.flatMap((row, x) => [...row].flatMap((c, y) => (c === "#" ? [[x, y]] : []))),
      });
    } else if (label === "输入：大小和障碍") {
      cases.push({
        ...inCells,
        walls: lines.splice(0, rest[0]).map((line) => numbers(line).map((i) => i - 1)),
      });
    } else cases.push({ target: [n, m], horses: rest.length > 0 ? [rest] : [], walls: pieces.map(numbers) });
  }
  return cases;
}

/** A board as it is seen: a wall outside it is not. */
const seen = ({ target, horses, walls }) =>
  [target, horses, walls.filter(([x, y]) => x <= target[0] && y <= target[1]).sort()].join(" / ");

class Walk {
  past = [];
  present = { text: "6 6 3 3", cases: [{ target: [6, 6], horses: [[3, 3]], walls: [] }], chosen: 0 };
  future = [];
  isHidden = false;

  constructor(page, seed) {
    this.page = page;
    this.random = randomFrom(seed);
  }

  get board() {
    return this.present.cases[this.present.chosen];
  }

  record(change) {
    const next = { ...this.present, isRefused: false, ...change };
    if (next.cases.length !== this.present.cases.length) next.chosen = 0;
    [this.past, this.present, this.future] = [[...this.past, this.present], next, []];
  }

  anyCell([n, m] = this.board.target) {
    return [this.random.between(1, n), this.random.between(1, m)];
  }

  anyCases(hasHorse) {
    return upTo(this.random.pick([0, 0, 1, 4])).map(() => {
      const target = [this.random.between(3, 8), this.random.between(3, 8)];
      const walls = upTo(this.random.between(0, 3)).map(() => this.anyCell(target));
      return hasHorse
        ? { target, horses: [this.anyCell(target)], walls: [] }
        : { target, horses: [], walls: walls.filter((wall, i) => !isAmong(walls.slice(0, i), wall)) };
    });
  }

  /** Where a cell is in the window. */
  async place(cell) {
    const { target, horses } = this.board;
    return (await cellsOf(this.page, [...target, ...(horses[0] ?? [0, 0])]))(...cell);
  }

  /** After a change on the board, the box must say every case as it now is. */
  async edited(change) {
    const { cases, chosen, isRefused } = this.present;
    const edited = cases.with(chosen, { ...this.board, ...change });
    const text = await box(this.page).inputValue();
    const label = await this.page.locator("label[for=input]").textContent();
    expect(casesIn(text, label).map(seen), text).toEqual(edited.map(seen));
    if (isRefused) await expect(this.page.getByRole("button", { name: "找回来" })).toBeVisible();
    this.record({ text, cases: edited });
  }

  async check() {
    const { page, present } = this;
    await expect(box(page)).toHaveValue(present.text);
    await expect(count(page)).toHaveText(this.isHidden ? "?" : rollingCount(this.board));
    await expect(page.locator("#input-notes .error")).toHaveCount(present.isRefused ? 1 : 0);
    const counts = present.cases.map((board) => (this.isHidden ? "?" : rollingCount(board)));
    await expect(page.locator(".cases b")).toHaveText(counts.length > 1 ? counts : []);
  }
}

const moves = {
  async paste(walk) {
    const { hasHorse, format, write } = walk.random.pick(spellings);
    const cases = walk.anyCases(hasHorse);
    const text = write(cases);
    await paste(walk.page, text);
    if (format) {
      walk.record({ text, isRefused: true });
      await press(walk.page, `改用“${format}”格式来读`);
    }
    walk.record({ text, cases });
  },
  async "paste a slip"(walk) {
    const text = [...walk.anyCases(true).map(fourNumbers), walk.random.pick(["lO 10 O 4", "9 9 -1 4"])].join(
      "\n",
    );
    await paste(walk.page, text);
    walk.record({ text, isRefused: true });
  },
  async drag(walk) {
    const { target, horses } = walk.board;
    const [horse] = horses;
    const movesHorse = horse && (`${horse}` === `${target}` || walk.random.between(0, 2) > 0);
    const [from, to] = [movesHorse ? horse : target, walk.anyCell()];
    const isParked = horse && (horse[0] > target[0] || horse[1] > target[1]);
    if (`${from}` === `${to}` || isParked) return;
    await drag(walk.page, await walk.place(from), await walk.place(to));
    await walk.edited(movesHorse ? { horses: [to] } : { target: to });
  },
  async wall(walk) {
    const { page, board } = walk;
    const cell = walk.anyCell();
    await press(page, "摆一摆");
    if (!(await page.getByLabel("模数").isVisible())) await page.getByText("更多", { exact: true }).click();
    await press(page, "放障碍 / 拿走");
    await page.mouse.click(...(await walk.place(cell)));
    await press(page, "选一个点");
    const others = board.walls.filter((wall) => `${wall}` !== `${cell}`);
    await walk.edited({ walls: isAmong(board.walls, cell) ? others : [...others, cell] });
  },
  async "choose a case"(walk) {
    const chosen = walk.random.between(0, walk.present.cases.length - 1);
    if (walk.present.cases.length > 1) await walk.page.locator(".cases button").nth(chosen).click();
    walk.present = { ...walk.present, chosen };
  },
  tab: (walk) => press(walk.page, walk.random.pick(["摆一摆", "一步步学", "写程序 · 找错", "给教练"])),
  async lesson({ page, random }) {
    await press(page, "一步步学");
    const lesson = random.pick([
      "1 数一数",
      "2 深搜",
      "3 记忆化",
      "4 递推（填表）",
      "bfs",
      "push",
      "rolling",
      "formula",
    ]);
    await (/^\d/.test(lesson) ? press(page, lesson) : page.getByLabel("更多").selectOption(lesson));
    await random.pick(await page.locator(".subtabs button").all()).click();
    await page.getByLabel("进度").press(random.pick(["End", "ArrowRight", "Home"]));
  },
  async hide(walk) {
    walk.isHidden = !walk.isHidden;
    for (const name of ["摆一摆", walk.isHidden ? "藏起答案" : "填好的表"]) await press(walk.page, name);
  },
  async undo(walk) {
    await box(walk.page).press("Control+z");
    if (walk.past.length === 0) return;
    walk.future.push(walk.present);
    walk.present = walk.past.pop();
  },
  async redo(walk) {
    await box(walk.page).press("Control+y");
    if (walk.future.length === 0) return;
    walk.past.push(walk.present);
    walk.present = walk.future.pop();
  },
  reload: ({ page }) => page.reload(),
};

/** The same among the problems, each of which has a box and steps to undo of its own. */
class Tour {
  problem = "pawn";
  accounts = {};

  constructor(page, seed) {
    this.page = page;
    this.random = randomFrom(seed);
  }

  get rules() {
    return problemRules[this.problem];
  }

  /** `cases` are the texts of the last that could be read. */
  get account() {
    const text = this.rules.sample.trim();
    const cases = this.rules.mostCases > 1 ? this.casesIn(text) : [text];
    this.accounts[this.problem] ??= { past: [], present: { text, cases, chosen: cases.length - 1 } };
    return this.accounts[this.problem];
  }

  casesIn(text) {
    const lines = text.split("\n").slice(1);
    const cases = [];
    while (lines.length > 0) cases.push(lines.splice(0, 1 + Number.parseInt(lines[0], 10)).join("\n"));
    return cases;
  }

  textOf(cases) {
    return [...(this.rules.mostCases > 1 ? [cases.length] : []), ...cases].join("\n");
  }

  caseOf(rows) {
    const { shape, letters } = this.rules;
    const size = shape === "rectangle" ? `${rows.length} ${rows[0].length}` : rows.length;
    const write = (row) =>
      letters ? row.map((number) => letters[number === 0 ? 0 : 1]).join("") : row.join(" ");
    return [size, ...rows.map(write)].join("\n");
  }

  anyCase() {
    const { between } = this.random;
    const { shape, letters, numbers } = this.rules;
    const [n, m] = [between(2, 6), between(2, 6)];
    if (shape === "row") return `${n + m}`;
    if (shape === "piece") return [n, m, between(0, 6), between(0, 6)].join(" ");
    const last = (x) => ({ rectangle: m, square: n, triangle: x })[shape];
    const number = (x, y) =>
      letters ? Number(x !== 0 && x !== n && between(0, 3) === y) : between(...numbers);
    return this.caseOf(upTo(n).map((x) => upTo(last(x)).map((y) => number(x, y))));
  }

  record(change) {
    const { account } = this;
    const next = { ...account.present, isRefused: false, ...change };
    if (next.cases.length !== account.present.cases.length) next.chosen = 0;
    account.past.push(account.present);
    account.present = next;
  }

  async check() {
    const { text, cases, chosen, isRefused } = this.account.present;
    const answers = cases.map((one) => byEveryPath(this.problem, rowsIn(this.problem, one))());
    await expect(box(this.page)).toHaveValue(text);
    await expect(count(this.page)).toHaveText(answers[chosen]);
    await expect(this.page.locator("#input-notes .error")).toHaveCount(isRefused ? 1 : 0);
    await expect(this.page.locator(".cases b")).toHaveText(answers.length > 1 ? answers : []);
  }
}

const tourMoves = {
  async choose(tour) {
    tour.problem = tour.random.pick(problemIds);
    await chooseProblem(tour.page, tour.problem);
  },
  async paste(tour) {
    const cases = upTo(tour.rules.mostCases > 1 ? tour.random.between(0, 2) : 0).map(() => tour.anyCase());
    const text = `输入样例\n${tour.textOf(cases)}\n输出样例\n${tour.random.between(1, 1e6)}`;
    await paste(tour.page, text);
    tour.record({ text, cases });
  },
  async "paste a slip"(tour) {
    const text = `${tour.textOf([tour.anyCase()])} -${tour.random.between(1, 1e6)}`;
    await paste(tour.page, text);
    tour.record({ text, isRefused: true });
  },
  async "change a number"(tour) {
    if (tour.rules.combine === "sum") return;
    const { page, random } = tour;
    const { cases, chosen } = tour.account.present;
    await press(page, "摆一摆");
    for (const key of ["Escape", "ArrowDown", "ArrowDown"]) await canvas(page).press(key);
    const rows = rowsIn(tour.problem, cases[chosen]);
    rows[1][0] = (rows[1][0] + random.between(1, 99)) % 100;
    await page.getByRole("textbox", { name: "a[2][1]" }).fill(`${rows[1][0]}`);
    await page.keyboard.press("Enter");
    const edited = cases.with(chosen, tour.caseOf(rows));
    tour.record({ text: tour.textOf(edited), cases: edited });
  },
  async shrink(tour) {
    const { cases, chosen } = tour.account.present;
    const rows = rowsIn(tour.problem, cases[chosen]).slice(0, -1);
    if (["piece", "row"].includes(tour.rules.shape) || rows.length < 2) return;
    await press(tour.page, "摆一摆");
    await tour.page.getByRole("button", { name: "减一" }).first().click();
    if (tour.rules.shape === "square") for (const row of rows) row.pop();
    if (tour.rules.endsAreZero) rows.at(-1).splice(-1, 1, 0);
    const edited = cases.with(chosen, tour.caseOf(rows));
    tour.record({ text: tour.textOf(edited), cases: edited });
  },
  tab: moves.tab,
  async lesson({ page, random }) {
    await press(page, "一步步学");
    await random.pick(await page.locator(".subtabs button").all()).click();
    await page.getByLabel("进度").press(random.pick(["End", "ArrowRight", "Home"]));
  },
  async undo({ page, account }) {
    await box(page).press("Control+z");
    account.present = account.past.pop() ?? account.present;
  },
  reload: moves.reload,
};

/** Two tabs write programs into one store, which also holds items that cannot be read. */
class Desk {
  /** What each tab's editor must show, and every program that was ever written. */
  shown = new Map();
  written = [];
  damaged = {};

  constructor(tabs, seed) {
    this.tabs = tabs;
    this.random = randomFrom(seed);
  }

  async check() {
    for (const [tab, text] of this.shown) await expect(editor(tab)).toHaveText(text);
    const stored = () => this.tabs[0].evaluate(() => ({ ...localStorage }));
    for (const text of this.written)
      await expect.poll(async () => JSON.stringify(await stored())).toContain(text);
    expect(await stored()).toMatchObject(this.damaged);
  }
}

const editor = (tab) => tab.locator(".cm-content");

const deskMoves = {
  async "paste another program"(desk, tab) {
    const text = `// ${"abcdefghijklmnopqrstuvwxyz"[desk.written.length].repeat(150)}`;
    await editor(tab).fill(text);
    desk.written.push(text);
    desk.shown.set(tab, text);
  },
  async "type on"(desk, tab) {
    if (!desk.shown.has(tab)) return;
    await editor(tab).press("Control+End");
    await editor(tab).press("1");
    desk.shown.set(tab, `${desk.shown.get(tab)}1`);
    desk.written[desk.written.findIndex((text) => desk.shown.get(tab).startsWith(text))] += "1";
  },
  async "damage an item"(desk, tab) {
    const name = `guohezu.${desk.random.pick(["program.x", "program.y", "class.x", "draft", "class"])}`;
    const text = desk.random.pick([
      '{"version":1,"text":"// cut sho',
      '{"version":1}',
      '{"version":99,"text":""}',
    ]);
    await tab.evaluate((item) => localStorage.setItem(...item), [name, text]);
    desk.damaged[name] = text;
    await tab.reload();
    for (const button of ["给教练", "写程序 · 找错"]) await press(tab, button);
    await expect(tab.locator("header .error")).toContainText("读不出来");
  },
  reload: (_, tab) => tab.reload(),
};

// WANDER_SEEDS=100 makes it a long run.
for (const seed of upTo(Number(process.env.WANDER_SEEDS ?? 3)).slice(1)) {
  test(`walk ${seed}: every count is right, and undo brings back every text`, async ({ page, open }) => {
    test.slow();
    await open();
    const walk = new Walk(page, seed);
    for (const step of upTo(stepsInAWalk - 1)) {
      const name = walk.random.pick([...Object.keys(moves), "paste", "paste", "drag", "drag"]);
      await test.step(`${step}: ${name}`, () => moves[name](walk).then(() => walk.check()));
    }
    expect(walk.past.length).toBeGreaterThan(5);
    while (walk.past.length > 0) await moves.undo(walk).then(() => walk.check());
  });

  test(`desk ${seed}: two tabs and a damaged store lose no program`, async ({ page, site, context }) => {
    const desk = new Desk([page, await context.newPage()], seed);
    for (const tab of desk.tabs) await tab.goto(site.url).then(() => press(tab, "写程序 · 找错"));
    for (const step of upTo(stepsAtADesk - 1)) {
      const name = desk.random.pick([...Object.keys(deskMoves), "paste another program"]);
      const tab = desk.random.pick(desk.tabs);
      await test.step(`${step}: ${name}`, () => deskMoves[name](desk, tab).then(() => desk.check()));
    }
    expect(desk.written.length).toBeGreaterThan(2);
  });

  test(`tour ${seed}: every problem's answer is right, and none loses its text`, async ({ page, open }) => {
    test.slow();
    await open();
    const tour = new Tour(page, seed);
    for (const step of upTo(stepsInATour - 1)) {
      const name = tour.random.pick([...Object.keys(tourMoves), "choose", "choose", "paste"]);
      await test.step(`${step}: ${name}`, () => tourMoves[name](tour).then(() => tour.check()));
    }
    expect(Object.keys(tour.accounts).length).toBeGreaterThan(3);
    for (tour.problem of Object.keys(tour.accounts)) {
      await chooseProblem(page, tour.problem);
      while (tour.account.past.length > 0) await tourMoves.undo(tour).then(() => tour.check());
    }
  });
}
