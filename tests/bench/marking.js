// A class, by the command and in the page, with the compiler already at hand.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { guohezu, inScratch } from "../support/programs.js";
import { launchChecking } from "./checking.js";
import { report, times } from "./report.js";

const printPeak =
  "--import=data:text/javascript,process.on('exit',()=>console.error('peak',process.resourceUsage().maxRSS))";
const sourcesIn = (folder) => readdirSync(folder).filter((name) => /\.(c|cpp)$/.test(name));
const secondsSince = (start) => (performance.now() - start) / 1000;

/** Thirty programs spread over all that there are, a third of them right. */
function classOfThirty() {
  const sources = sourcesIn("tests/programs");
  return Object.fromEntries(
    Array.from({ length: 30 }, (_, pupil) => {
      const name = sources[Math.floor((pupil * sources.length) / 30)];
      return [`${pupil}/zu${extname(name)}`, readFileSync(`tests/programs/${name}`)];
    }),
  );
}

/** Four problems each. In every third pupil's programs, the last loop stops one short. */
function classOfForty() {
  const files = ["pawn", "stairs", "toll", "triangle"].flatMap((problem, place) => {
    const folder = `tests/slips/right/${problem}`;
    const sources = sourcesIn(folder);
    return Array.from({ length: 40 }, (_, pupil) => {
      const name = sources[pupil % sources.length];
      const right = readFileSync(join(folder, name), "utf8");
      return [
        `${pupil}/${"abcd"[place]}${extname(name)}`,
        pupil % 3 ? right : right.replace(/(.*)<=/s, "$1<"),
      ];
    });
  });
  return Object.fromEntries(files);
}

/** What a contest's judge does: compile each with -O2 and run the ten tests, one at a time. */
function byPeer(folder, files) {
  guohezu(["pack", join(folder, "pack.zip")]);
  const pack = Object.entries(unzipSync(readFileSync(join(folder, "pack.zip"))));
  const inputs = pack.filter(([name]) => name.endsWith(".in")).map(([, bytes]) => strFromU8(bytes));
  const program = join(folder, "program");
  const start = performance.now();
  for (const file of files) {
    const compiler = extname(file) === ".c" ? "gcc" : "g++";
    const { error, status } = spawnSync(compiler, ["-O2", "-w", file, "-o", program], { cwd: folder });
    if (error) throw error;
    if (status === 0) for (const input of inputs) spawnSync(program, { input, cwd: folder, timeout: 1000 });
  }
  return secondsSince(start);
}

function byCommand(folder, files, ...options) {
  const start = performance.now();
  const { stdout, stderr } = guohezu(["mark", "--json", folder, ...options], "", {
    env: { NODE_OPTIONS: printPeak },
  });
  const seconds = secondsSince(start);
  if (JSON.parse(stdout).length !== files.length) throw new Error(stderr);
  return { seconds, megabytes: Math.round(stderr.match(/peak (\d+)\n$/)[1] / 1024) };
}

/** The most that a page's process has held, with its workers. Only Linux tells. */
async function peakOfPages(browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const peaks = processInfo
    .filter(({ type }) => type === "renderer")
    .map(({ id }) => readFileSync(`/proc/${id}/status`, "utf8").match(/VmHWM:\s*(\d+)/)[1]);
  return Math.round(Math.max(...peaks) / 1024);
}

async function inPage(server, folder, files) {
  const browser = await launchChecking();
  const page = await browser.newPage({ locale: "en" });
  await page.goto(`${server.url}dist/site/`);
  await page.getByRole("button", { name: "Coach" }).click();
  await page.getByText("The first run downloads").waitFor();
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.getByText("Choose a folder").click(),
  ]);
  await chooser.setFiles(folder);
  await page.locator("[role=status]", { hasText: /^Scoring$/ }).waitFor({ timeout: 120_000 });
  const start = performance.now();
  await page.getByRole("button", { name: "Save as CSV" }).waitFor({ timeout: 900_000 });
  const scored = secondsSince(start);
  await page.getByText(`${files.length} programs marked`).waitFor({ timeout: 900_000 });
  const seconds = secondsSince(start);
  const megabytes = process.platform === "linux" ? await peakOfPages(browser) : Number.NaN;
  await browser.close();
  return { scored, seconds, megabytes };
}

export async function benchMarking(_browser, server) {
  const thirty = classOfThirty();
  await inScratch(thirty, async (folder) => {
    const files = Object.keys(thirty);
    const ours = {
      "by the command": byCommand(folder, files),
      "in the page": await inPage(server, folder, files),
    };
    const peer = byPeer(folder, files);
    report("g++ -O2 and the ten tests, on 30 programs", `${peer.toFixed(0)} s`);
    const { scored } = ours["in the page"];
    report(
      "All their scores, in the page",
      `${scored.toFixed(0)} s, ${times(scored / peer)}`,
      "0.5×",
      2 * scored <= peer,
    );
    for (const [how, { seconds }] of Object.entries(ours))
      report(
        `Marking them, ${how}`,
        `${seconds.toFixed(0)} s, ${times(seconds / peer)}`,
        "1×",
        seconds <= peer,
      );
  });

  const forty = classOfForty();
  await inScratch(forty, async (folder) => {
    const files = Object.keys(forty);
    const ours = {
      "by the command": byCommand(folder, files, "--problem", "any"),
      "in the page": await inPage(server, folder, files),
    };
    for (const [how, { seconds, megabytes }] of Object.entries(ours))
      report(
        `40 pupils with four problems, ${how}`,
        `${megabytes} MB, ${seconds.toFixed(0)} s`,
        "1,500 MB",
        megabytes <= 1500,
      );
  });
}
