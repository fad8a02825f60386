// Makes the depth of a recursion independent of the host, whose stack holds only some thousands of calls, and
// fewer in a page than in Node. Each recursive function gets a twin that is a coroutine. Shallow calls run as
// usual; deeper ones go to the twins, which wait for each other on a stack in the program's own memory.

import runtime from "./include/recursion.ll?raw";
import { type Definition, definitions, replaceDefinitions } from "./ir.ts";
import { splitList } from "./ir-syntax.ts";
import { deepestRecursion } from "./limits.ts";

/** What all unfinished calls may hold on the host's stack, in lines of IR. A line takes at most 16 bytes. */
const mostLoad = 12_000;

const name = /[@%](?:"[^"]*"|[\w.$-]+)/.source;
const call = new RegExp(`^ +(?:(%\\S+) = )?(call (?:\\S+ )*?(\\S+) (?:\\([^()]*\\) )?(${name})\\(.*)`, "gm");
const address = /@(?:"[^"]*"|[\w.$-]+)(?![\w.$(-])/g;
const fixedLocal = /^ +%\S+ = alloca (?!.*, i32 %).*/gm;

type Graph = ReadonlyMap<string, readonly string[]>;

/** A call through a pointer, such as that of a `std::function`, may go to any function whose address is taken. */
function callGraph(ir: string, all: readonly Definition[]): Graph {
  const taken = new Set(ir.replace(/^@(?:llvm\.|__main_void).*/gm, "").match(address));
  const pointedAt = all.map(({ name }) => name).filter((name) => taken.has(name));
  const callees = (text: string): string[] =>
    Array.from(text.matchAll(call), ([, , , , callee = ""]) => (callee.startsWith("%") ? "pointer" : callee));
  return new Map([["pointer", pointedAt], ...all.map(({ name, text }) => [name, callees(text)] as const)]);
}

function reachedFrom(graph: Graph, start: string): Set<string> {
  const reached = new Set(graph.get(start));
  for (const caller of reached) for (const callee of graph.get(caller) ?? []) reached.add(callee);
  return reached;
}

/** The functions on a cycle through one of the learner's. The library's own recursions are shallow. */
function recursive(ir: string, all: readonly Definition[]): Set<string> {
  const graph = callGraph(ir, all);
  const onCycleWith = (own: string): string[] => {
    const reached = reachedFrom(graph, own);
    return reached.has(own) ? [...reached].filter((other) => reachedFrom(graph, other).has(own)) : [];
  };
  return new Set(all.filter(({ isOwn }) => isOwn).flatMap(({ name }) => onCycleWith(name)));
}

const suspend = (label: string): string => `
  %${label}.state = call i8 @llvm.coro.suspend(token none, i1 false)
  switch i8 %${label}.state, label %twin.out [i8 0, label %${label}]
${label}:`;

/** A coroutine's frame has a fixed size, so an array of variable length goes on top of it. */
function withoutStack(body: string): string {
  return body
    .replace(/= alloca i8, i32 (%[^\s,]+).*/g, "= call ptr @guohezu.take(i32 $1)")
    .replace(/call ptr @llvm\.stacksave.*/g, "load ptr, ptr @guohezu.free")
    .replace(/call void @llvm\.stackrestore\S*\((ptr \S+)\).*/g, "store $1, ptr @guohezu.free");
}

/** The body of a twin. It suspends itself at each call that may recur, and finds the result when resumed. */
function twinBody(body: string, members: ReadonlySet<string>): string {
  const lastParts = new Map<string, string>();
  let waits = 0;
  const blocks = body.split(/^(?=\S+:)/m).map((block) =>
    block.replace(call, (line, result: string | undefined, text: string, type: string, callee: string) => {
      if (callee.startsWith("@") && !members.has(callee)) return line;
      const label = `twin.${waits++}`;
      lastParts.set(block.slice(0, block.indexOf(":")), label);
      const awaited = `  store ptr ${callee}, ptr @guohezu.awaited\n`;
      if (!result) return `${awaited}  ${text}${suspend(label)}`;
      return `${awaited}  %${label}.early = ${text}
  store ${type} %${label}.early, ptr @guohezu.result${suspend(label)}
  ${result} = load ${type}, ptr @guohezu.result`;
    }),
  );
  return withoutStack(blocks.join(""))
    .replace(/(?<=^ +%\S+ = phi .*, %)\S+(?= \])/gm, (label) => lastParts.get(label) ?? label)
    .replace(/^ +ret (?:void|(.*?))(?:, !.*)?$/gm, (_, value: string | undefined) => {
      return `${value ? `  store ${value}, ptr @guohezu.result\n` : ""}  br label %twin.end`;
    });
}

function withTwin({ name, text }: Definition, id: number, members: ReadonlySet<string>): string {
  // Numbered values must come in order, so they are given names before any is moved.
  const named = text.replace(/(?<=%)\d+\b|^\d+(?=:)/gm, "value.$&");
  const [head = "", ...lines] = named.split("\n").slice(0, -1);
  const [before = "", after = ""] = head.split(` ${name}(`);
  const type = before.slice(before.lastIndexOf(" ") + 1);
  const parameters = splitList(after).join(", ").replace(" returned ", " ");
  if (parameters.endsWith("...")) return text;
  const body = lines.join("\n");
  const [plain, twin] = [`@guohezu.plain.${id}(${parameters})`, `@guohezu.twin.${id}(${parameters})`];
  const isVoid = type === "void";
  return `${head}
  %guohezu.before = load i32, ptr @guohezu.load
  %guohezu.after = add i32 %guohezu.before, ${lines.length}
  %guohezu.fits = icmp ult i32 %guohezu.after, ${mostLoad}
  br i1 %guohezu.fits, label %guohezu.shallow, label %guohezu.deep
guohezu.shallow:
  store i32 %guohezu.after, ptr @guohezu.load
  ${isVoid ? "" : "%guohezu.value = "}call ${type} ${plain}
  store i32 %guohezu.before, ptr @guohezu.load
  ret ${isVoid ? type : `${type} %guohezu.value`}
guohezu.deep:
  call void ${twin}
  call void @guohezu.finish(ptr ${name})
  ${isVoid ? "ret void" : `%guohezu.late = load ${type}, ptr @guohezu.result\n  ret ${type} %guohezu.late`}
}
define internal ${type} ${plain} alwaysinline {
${body}
}
define internal void ${twin} presplitcoroutine {
twin.push:
${body.match(fixedLocal)?.join("\n") ?? ""}
  %twin.id = call token @llvm.coro.id(i32 16, ptr null, ptr null, ptr null)
  %twin.bytes = call i32 @llvm.coro.size.i32()
  %twin.room = call ptr @guohezu.push(i32 %twin.bytes)
  %twin.frame = call ptr @llvm.coro.begin(token %twin.id, ptr %twin.room)${suspend("twin.start")}
  br label %entry
${twinBody(body.replace(fixedLocal, ""), members)}
twin.end:
  call void @guohezu.pop()
  br label %twin.out
twin.out:
  call void @llvm.coro.end(ptr %twin.frame, i1 false, token none)
  ret void
}`;
}

export function withDeepRecursion(ir: string): string {
  const members = recursive(ir, definitions(ir));
  if (members.size === 0) return ir;
  let twins = 0;
  const rewritten = replaceDefinitions(ir, (definition) =>
    members.has(definition.name) ? withTwin(definition, twins++, members) : definition.text,
  );
  return `${rewritten}\n@guohezu.deepest = internal constant i32 ${deepestRecursion}\n${runtime}`;
}
