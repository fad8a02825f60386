// From clang's dump of a syntax tree to the list of nodes that wasm/repair/tree.hpp describes.
import type { NodeKind, SyntaxNode } from "../engine/ids.ts";
import { withoutSuffix } from "./names.ts";
import type { SourceText } from "./source.ts";
import { type DumpedRange, Spans } from "./syntax-spans.ts";

/** The fields of `-ast-dump=json` that matter here. */
interface Dumped {
  readonly id?: string;
  readonly kind?: string;
  readonly loc?: DumpedRange["begin"];
  readonly range?: DumpedRange;
  readonly name?: string;
  readonly opcode?: string;
  readonly value?: string | number | boolean;
  readonly valueCategory?: string;
  readonly type?: { readonly qualType: string; readonly desugaredQualType?: string };
  readonly referencedDecl?: Dumped;
  readonly referencedMemberDecl?: string;
  readonly isImplicit?: boolean;
  readonly isUsed?: boolean;
  readonly hasInit?: boolean;
  readonly hasVar?: boolean;
  readonly inner?: readonly Dumped[];
  readonly array_filler?: readonly Dumped[];
}

// biome-ignore format: a table
const kinds: Readonly<Record<string, NodeKind>> = {
  TranslationUnitDecl: "program", FunctionDecl: "function", CXXMethodDecl: "function", ParmVarDecl: "parameter",
  CXXConstructorDecl: "function", CXXDestructorDecl: "function", CXXConversionDecl: "function",
  VarDecl: "variable", FieldDecl: "variable", DeclStmt: "declaration", CompoundStmt: "block", NullStmt: "empty",
  BreakStmt: "break", ContinueStmt: "continue", ReturnStmt: "return", IfStmt: "if", ForStmt: "for",
  WhileStmt: "while", DoStmt: "do", BinaryOperator: "binary", CompoundAssignOperator: "binary",
  UnaryOperator: "unary", ConditionalOperator: "conditional", ArraySubscriptExpr: "subscript",
  ParenExpr: "parentheses", CStyleCastExpr: "cast", CXXFunctionalCastExpr: "cast", CXXStaticCastExpr: "cast",
  DeclRefExpr: "name", MemberExpr: "member", IntegerLiteral: "number", FloatingLiteral: "number",
  CharacterLiteral: "number", CXXBoolLiteralExpr: "number", StringLiteral: "text", InitListExpr: "list",
  CXXConstructExpr: "construct", CXXTemporaryObjectExpr: "construct",
};

const addedByCompiler =
  /^(ImplicitCastExpr|ExprWithCleanups|MaterializeTemporaryExpr|CXXBindTemporaryExpr|CXXStdInitializerListExpr)$/;
/** Nothing inside these is worked out as the program runs, or is the learner's to mend. */
const closed = /Template|^(UnaryExprOrTypeTraitExpr|ConstantExpr|TypedefDecl|TypeAliasDecl|EnumDecl)$/;

/** Without the conversions and the copies that the compiler has put round it. */
function written(node: Dumped): Dumped {
  const [only, other] = node.inner ?? [];
  if (!only) return node;
  const isCopy = node.kind === "CXXConstructExpr" && !other && sameEnd(node, only);
  const conversion = node.kind === "CXXMemberCallExpr" && only.name?.startsWith("operator ");
  if (conversion && only.inner?.[0]) return written(only.inner[0]);
  return isCopy || addedByCompiler.test(node.kind ?? "") ? written(only) : node;
}

const sameEnd = (a: Dumped, b: Dumped): boolean => a.range?.end.offset === b.range?.end.offset;

interface Shape {
  readonly kind: NodeKind;
  readonly word: string;
  readonly children: readonly Dumped[];
}

function callShape({ kind, inner: [callee = {}, ...args] = [] }: Dumped): Shape {
  const { name, referencedDecl, inner = [] } = written(callee);
  const word = referencedDecl?.name ?? name ?? "";
  if (kind === "CXXMemberCallExpr") return { kind: "method", word, children: [...inner, ...args] };
  if (kind === "CallExpr") return { kind: "call", word, children: args };
  const sign = word.replace("operator", "");
  if (sign === "()")
    return { kind: "call", word: written(args[0] ?? {}).referencedDecl?.name ?? "", children: args.slice(1) };
  if (sign === "++" || sign === "--" || args.length === 1)
    return { kind: "unary", word: sign, children: args.slice(0, 1) };
  return { kind: sign === "[]" ? "subscript" : "binary", word: sign, children: args };
}

/** `holder` is the name of the variable that the node initialises, which a lambda goes by. */
function shapeOf(node: Dumped, holder: string): Shape {
  const { kind = "", inner = [], value } = node;
  if (/Call/.test(kind)) return callShape(node);
  const word = `${node.opcode ?? node.referencedDecl?.name ?? node.name ?? (typeof value === "boolean" ? Number(value) : (value ?? ""))}`;
  if (kind === "LambdaExpr") {
    const call = inner[0]?.inner?.find(({ name }) => name === "operator()");
    return { kind: "function", word: holder, children: call?.inner ?? [] };
  }
  if (closed.test(kind) || node.hasInit || node.hasVar) return { kind: "other", word, children: [] };
  if (kind === "CXXForRangeStmt") {
    const variable = { ...inner.at(-2)?.inner?.[0], kind: "ParmVarDecl", inner: [] };
    return { kind: "range-for", word, children: [variable, ...inner.slice(-1)] };
  }
  // The second of a for's five is a variable that its condition may declare.
  const children = kind === "ForStmt" ? inner.filter((_, place) => place !== 1) : inner;
  return {
    kind: kind ? (kinds[kind] ?? "other") : "absent",
    word,
    children: node.array_filler?.slice(1) ?? children,
  };
}

/** A function that is never called holds no fault. */
function isWanted({ kind, name, isImplicit, isUsed, range }: Dumped): boolean {
  const isIdle = kind === "FunctionDecl" && !isUsed && name !== "main";
  return (
    !kind || (!isImplicit && !isIdle && Object.keys(range?.begin ?? {}).length > 0 && !kind.endsWith("Attr"))
  );
}

/** `dump` is of `seen`, which is `source` as it was adapted for clang. The spans are in `source`. */
export function listNodes(dump: string, seen: SourceText, source: SourceText): SyntaxNode[] {
  const spans = new Spans(seen, source);
  const nodes: SyntaxNode[] = [];
  const places = new Map<string | undefined, number>();
  const aliases = new Map<string, string>();

  const typeOf = ({ type, kind }: Dumped, isFunction: boolean): string => {
    const spelt = (type?.desugaredQualType ?? type?.qualType ?? "").replace(/\b(const|register) /g, "");
    const resolved = spelt.replace(/\w+/g, (name) => aliases.get(name) ?? name);
    return kind === "LambdaExpr" ? "long long" : isFunction ? resolved.replace(/ ?\(.*/, "") : resolved;
  };

  const add = (outer: Dumped, parentPlace: number): void => {
    const node = written(outer);
    const { kind, word, children } = shapeOf(node, nodes[parentPlace]?.word ?? "");
    const type = typeOf(node, kind === "function");
    if (/^Type(def|Alias)Decl$/.test(node.kind ?? "")) aliases.set(word, type);
    const parentSpan = nodes[parentPlace]?.span ?? spans.whole;
    const place = nodes.length;
    places.set(node.id, place);
    nodes.push({
      ...(spans.of(node.range) ?? { span: parentSpan, isFromMacro: false }),
      kind,
      word: withoutSuffix(`${word}'`).slice(0, -1),
      nameSpan: spans.of(node.loc && { begin: node.loc, end: node.loc })?.span ?? parentSpan,
      type,
      parentPlace,
      declarationPlace: places.get(node.referencedDecl?.id ?? node.referencedMemberDecl ?? "") ?? -1,
      isRead: outer.valueCategory === "prvalue" || !!outer.type?.qualType.startsWith("const "),
    });
    for (const child of children) if (isWanted(child) && spans.isOwn(child.loc)) add(child, place);
  };
  add(JSON.parse(dump), -1);
  return nodes;
}
