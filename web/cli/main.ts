#!/usr/bin/env node
import { parentPort, workerData } from "node:worker_threads";
import { version } from "../../package.json";
import { describeRefusal } from "../engine/causes.ts";
import type { Engine } from "../engine/engine.ts";
import { loadEngine } from "../engine/load.ts";
import { asRefused } from "../engine/refusal.ts";
import { check } from "./check.ts";
import { count } from "./count.ts";
import { explain } from "./explain.ts";
import { mark } from "./mark.ts";
import { marker, serveJobs } from "./markers.ts";
import { pack } from "./pack.ts";
import { BadUsage, cannotPrint, language, words } from "./terminal.ts";
import { searcher, serveRequests } from "./thread-pool.ts";

/** Returns the exit status. */
type Subcommand = (engine: Engine, args: string[]) => number | Promise<number>;

const subcommands = new Map<string | undefined, Subcommand>(Object.entries({ explain, check, mark, pack }));

/** Says why in one line, and returns the exit status. */
function refuse(error: unknown): number {
  const why = error instanceof BadUsage ? error.message : describeRefusal(asRefused(error).refusal, language);
  console.error(`guohezu: ${why}`);
  return 2;
}

async function main(args: string[]): Promise<number> {
  const own = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
  const asksHelp = own.includes("--help") || own.includes("-h");
  if (asksHelp || own.includes("--version")) {
    console.log(asksHelp ? words.usage : version);
    return 0;
  }
  try {
    const subcommand = subcommands.get(args[0]);
    const engine = await loadEngine();
    return await (subcommand ? subcommand(engine, args.slice(1)) : count(engine, args));
  } catch (error) {
    return refuse(error);
  }
}

// `console.log` would say nothing of a full disk or a closed pipe.
process.stdout.once("error", (error) => process.exit(refuse(cannotPrint(error))));
if (parentPort && workerData === searcher) serveRequests(parentPort);
else if (parentPort && workerData === marker) await serveJobs(parentPort);
else process.exitCode = await main(process.argv.slice(2));
