// How well one report of the command mends the programs in a folder. docs/performance.md describes the figures.
// The programs are run natively, with no sandbox, so they must be ones that somebody has read.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { ruledOutFailureOf } from "../support/native-judge.js";
import { faultOf, faultText, figures, findingsText, score, tally, withRepairs } from "../support/scoring.js";
import { problems } from "../support/seeded-inputs.js";
import { percentile } from "./report.js";

const usage = `Usage: npm run bench -- repairs FOLDER [--cli FILE] [--only PATTERN] [--save FOLDER]
  FOLDER holds PROBLEM/NAME.cpp or .c, each with an optional label NAME.json.
  --cli   Another build's cli.js.
  --only  A regular expression for PROBLEM/NAME.
  --save  Writes each report, as JSON and in English, and the diff of its repairs. It must be outside the checkout.`;

const checkout = resolve(fileURLToPath(import.meta.url), "../../..");
/** npm runs a script in the checkout, wherever it was typed. */
const typed = (path) => resolve(process.env.INIT_CWD ?? ".", path);
const { values: options, positionals } = parseArgs({
  options: { cli: { type: "string" }, only: { type: "string" }, save: { type: "string" } },
  allowPositionals: true,
});
const cli = options.cli ? typed(options.cli) : join(checkout, "dist/package/cli.js");
if (positionals.length !== 1 || (options.save && `${typed(options.save)}${sep}`.startsWith(checkout + sep))) {
  console.error(usage);
  process.exit(2);
}

function programsIn(folder) {
  const present = readdirSync(folder);
  return problems
    .filter((problem) => present.includes(problem))
    .flatMap((problem) =>
      readdirSync(join(folder, problem))
        .sort()
        .map((file) => ({ problem, name: `${problem}/${file}` })),
    )
    .filter(({ name }) => /\.(c|cpp)$/.test(name) && new RegExp(options.only ?? "").test(name))
    .map(({ problem, name }) => {
      const file = join(folder, name);
      const labelFile = file.replace(/\.\w+$/, ".json");
      const label = existsSync(labelFile) ? JSON.parse(readFileSync(labelFile, "utf8")) : undefined;
      return { problem, name, file, source: readFileSync(file), label };
    });
}

function check({ problem, file }, ...flags) {
  const start = performance.now();
  const { stdout, stderr } = spawnSync(
    process.execPath,
    [cli, "check", ...flags, "--problem", problem, file],
    {
      encoding: "utf8",
      env: { ...process.env, LC_ALL: "C" },
      maxBuffer: 2 ** 28,
      timeout: 600_000,
    },
  );
  return { stdout, stderr, seconds: (performance.now() - start) / 1000 };
}

/** A command that breaks down has found nothing, and is scored so. */
function reportOn(program) {
  const { stdout, stderr, seconds } = check(program, "--json");
  if (stdout.startsWith("{")) return { report: JSON.parse(stdout), seconds };
  console.error(`${program.name}: the command gave no report. ${stderr}`);
  return { report: { verdict: "NO-REPORT", findings: [] }, seconds };
}

function save(program, report) {
  const path = join(typed(options.save), program.name);
  const input = withRepairs(program, report).source;
  const { stdout, stderr } = check(program);
  mkdirSync(join(path, ".."), { recursive: true });
  writeFileSync(`${path}.json`, `${JSON.stringify(report, null, 2)}\n`);
  writeFileSync(`${path}.txt`, stdout + stderr);
  writeFileSync(`${path}.diff`, spawnSync("diff", ["-au", program.file, "-"], { input }).stdout);
}

/** Only the group "faulty" is scored. */
function groupOf(program) {
  const fault = faultOf(program);
  if (fault) return fault.verdict === "compile-error" ? "not compiled by g++" : "faulty";
  if (ruledOutFailureOf(program)) return "faulty only on ruled-out inputs";
  const { faulty = [], method } = program.label ?? {};
  return faulty.length > 0 || method ? "labelled faulty, but right and clean here" : "right and clean";
}

function scoreText(each) {
  const { label } = each;
  const remarks = [
    label && !each.isFirst && "NOT-FIRST",
    each.hasInnocentFinding ? "INNOCENT" : each.hasUnlabelledLine && "unlabelled-line",
    each.hasFalseMethod && "FALSE-METHOD",
  ];
  return [
    [each.isMended ? "mended" : label?.method ? "method" : "UNMENDED", ...remarks].filter(Boolean).join(" "),
    `${each.fault.verdict} -> ${faultText(each.left)}`,
    label ? `label ${[...(label.faulty ?? []), label.method ?? []].flat().join(",")}` : "no label",
  ].join(" | ");
}

function measure(program) {
  const { name, problem, label } = program;
  const group = groupOf(program);
  const { report, seconds } = reportOn(program);
  const scored = group === "faulty" ? score(program, report, label) : undefined;
  const outcome = scored ? scoreText(scored) : group;
  console.log(
    `${name} | ${outcome} | ${report.verdict}: ${findingsText(report.findings)} | ${seconds.toFixed(1)} s`,
  );
  if (options.save) save(program, report);
  return { name, problem, group, seconds, findings: report.findings, ...scored };
}

const medianSeconds = (results) =>
  percentile(
    results.map(({ seconds }) => seconds),
    0.5,
  ).toFixed(1);

function printFigures(scores) {
  const shown = problems.filter((problem) => scores.some((each) => each.problem === problem));
  const columns = [scores, ...shown.map((problem) => scores.filter((each) => each.problem === problem))];
  const row = (name, cellOf) => console.log(`| ${name} | ${columns.map(cellOf).join(" | ")} |`);
  console.log(`\n| | all | ${shown.join(" | ")} |\n|${"---|".repeat(columns.length + 1)}`);
  row("faulty programs", (column) => column.length);
  row("of which only stray", (column) => column.filter(({ fault }) => fault.verdict === "stray").length);
  row("of which need another method", (column) => column.filter(({ label }) => label?.method).length);
  for (const figure of figures) row(figure.name, (column) => tally(column, figure).text);
  row("median seconds", medianSeconds);
}

function printApart(group, results) {
  const found = results.filter(({ findings }) => findings.length > 0);
  console.log(
    `\nApart, ${group}: ${results.length}, of which ${found.length} got a finding; median ${medianSeconds(results)} s`,
  );
  for (const { name, findings } of results) console.log(`  ${name}: ${findingsText(findings)}`);
}

const results = programsIn(typed(positionals[0])).map(measure);
const inGroup = (group) => results.filter((each) => each.group === group);
if (results.length === 0) console.error(usage);
if (inGroup("faulty").length > 0) printFigures(inGroup("faulty"));
for (const group of new Set(results.map((each) => each.group)))
  if (group !== "faulty") printApart(group, inGroup(group));
