// Seeded class folders in the layouts that coaches meet, each with the marks that it should get.

const surnames = [..."王李张刘陈杨黄赵乔仝冼郗逯芈揭"].concat("欧阳", "司马", "诸葛");
const givenNames = [..."伟芳娜敏静磊洋勇艳杰涛明超峰光轩涵宇然怡"];
const latinNames = "Alice Bob Carol Dmitri Emre Farah Goran Hana Ivan Jun Kofi Lena Mateo Noor".split(" ");
/** Some are unknown to the product, and some start like a surname. */
const taskNames = {
  pawn: ["zu", "过河卒", "knight", "马走日", "soldier", "P1002"],
  triangle: ["tri", "数字三角形", "金字塔", "tower", "三角形", "P1216"],
  stairs: ["stairs", "数楼梯", "高精度", "lou", "台阶"],
  toll: ["toll", "最低通行费", "fee", "商人"],
};

function randomOf(seed) {
  let state = seed + 1;
  const next = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return (Math.imul(state ^ (state >>> 15), 2246822519) >>> 0) / 2 ** 32;
  };
  const below = (amount) => Math.floor(next() * amount);
  return { below, chance: (share) => next() < share, pick: (items) => items[below(items.length)] };
}

const namings = [
  ({ pick, chance }) => pick(surnames) + pick(givenNames) + (chance(0.6) ? pick(givenNames) : ""),
  ({ pick }) => pick(surnames) + pick(givenNames) + pick(givenNames),
  (_, place) => `GD-J${`${place + 1}`.padStart(3, "0")}`,
  (_, place) => `${2024_0101 + place}`,
  ({ pick }, place) => `${`${place + 1}`.padStart(2, "0")}${pick(surnames)}${pick(givenNames)}`,
  ({ pick }) => pick(latinNames),
];

/** From a pupil and a task to a path without its ending. With `hasFolders`, each pupil has one. */
const layouts = [
  { path: (pupil, task) => `source/${pupil}/${task}/${task}`, hasFolders: true, hasData: true },
  { path: (pupil, task) => `${pupil}/${task}/${task}`, hasFolders: true },
  { path: (pupil, task) => `${pupil}/${task}`, hasFolders: true },
  { path: (pupil, task) => `${pupil}/${task}/main`, hasFolders: true },
  { path: (pupil, task) => `${task}/${pupil}` },
  { path: (pupil, task) => `${task}/${pupil}/main` },
  { path: (pupil, task) => `${pupil}_${task}` },
  { path: (pupil, task) => `${task}-${pupil}` },
  { path: (pupil) => pupil, isOneTask: true },
];

/** `drops` are each a map from paths to texts, oldest file first. `truth` has each pupil's score for each problem. */
export function madeClass(seed) {
  const random = randomOf(seed);
  const { below, chance, pick } = random;
  const [layout, naming] = [pick(layouts), pick(namings)];
  const pupils = [...new Set(Array.from({ length: 5 + below(30) }, (_, place) => naming(random, place)))];
  const problems = Object.keys(taskNames).filter(
    (_, place) => place === seed % 4 || (!layout.isOneTask && chance(0.4)),
  );
  const tasks = problems.map((problem) => ({ problem, name: pick(taskNames[problem]) }));
  const root = pick(["", "三班/", "周六提高/", "作业/", "2026秋/第3周/"]);
  const truth = Object.fromEntries(pupils.map((pupil) => [pupil, {}]));
  const [first, late] = [{}, {}];
  let serial = 0;

  function program(pupil, problem, counts = true) {
    const score = chance(0.08) ? undefined : 10 * below(11);
    if (counts) truth[pupil][problem] = score ?? 0;
    return score === undefined
      ? `broken ${serial++}`
      : `${problem} ${score < 30 ? 0.5 : 1} ${score} ${serial++}`;
  }

  const latePupil = chance(0.4) && pupils.at(-1);
  for (const pupil of pupils) {
    for (const { problem, name } of tasks.filter(() => chance(0.92))) {
      const path = layout.path(pupil, name);
      const isInOwnFolder = path.endsWith(`${name}/${name}`);
      if (pupil === latePupil) {
        late[`${path.replace("source/", "")}.cpp`] = program(pupil, problem);
        continue;
      }
      first[`${root}${path}.cpp`] = program(pupil, problem);
      if (chance(0.5))
        for (const ending of ["exe", "in", "out"]) first[`${root}${path}.${ending}`] = "leftover";
      if (chance(0.05))
        first[`${root}${path}${pick(["(1)", " (2)", " - 副本"])}.cpp`] = program(
          pupil,
          problem,
          !isInOwnFolder,
        );
      else if (chance(0.04))
        first[`${root}补交/${path.replace("source/", "")}.cpp`] = program(pupil, problem);
      if (layout.hasFolders && chance(0.08)) {
        const scratch = pick(["baoli", "test", "未命名1", ...(isInOwnFolder ? ["aaa", "对拍"] : [])]);
        first[`${root}${path.replace(/[^/]*$/, scratch)}.cpp`] = `${problem} 1 40 ${serial++}`;
      }
    }
  }
  if (layout.hasData)
    for (const { problem, name } of tasks)
      for (const file of ["1.in", "1.out", "std.cpp"])
        first[`${root}data/${name}/${file}`] = `${problem} 1 100`;
  for (const stray of ["Thumbs.db", ".DS_Store", "题目.docx", "名单.xlsx"].filter(() => chance(0.3)))
    first[root + stray] = "stray";
  if (chance(0.02)) first[`${root}未命名1.cpp`] = `${problems[0]} 1 70 ${serial++}`;
  const again = chance(0.2) ? [first] : [];
  return { drops: [first, late, ...again].filter((drop) => Object.keys(drop).length > 0), truth };
}
