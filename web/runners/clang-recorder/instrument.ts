// Adds the recorder's calls to a program in LLVM's text form. Working there, and not on the
// source, it has clang's own reading of every macro, type, scope and loop.
import { MARK } from "../clang/code-parts";
import { siteOf } from "../recording-writer";
import { attachment, type Call, callIn, DESTRUCTOR, hook, NAME, pointerIn } from "./instructions";
import { loopsIn, placeOfLocation, pointsIn } from "./line-hooks";
import { type Fields, Metadata } from "./metadata";
import { type Plan, SIGNATURES, type Type, type Variable } from "./plan";
import { Statements } from "./statements";
import { pointerTo, Types } from "./types";
import { afterCall, afterStore, type Module } from "./write-hooks";

const SYMBOL = new RegExp(`@${NAME}`);
const DECLARATION = /#dbg_declare\((ptr .+?), (!\d+), !DIExpression\((.*?)\)/;
const CALLS_STD_FUNCTION = /^@"?_ZNKSt3__28functionI.*clE/;
const SPLICES = /^@"?_ZNSt3__26vectorI[^b].*(?:5erase|6insert|7emplace)[BEI]/;
const RETURNS_INT = /^ {2}ret i32 ([^,]+)/;
const EXITS = /^@(?:exit|_Exit|quick_exit)$/;

interface Definition {
  symbol: string;
  subprogram: Fields;
  /** The index of its first line. */
  at: number;
  body: string[];
}

const symbolIn = (line: string): string => SYMBOL.exec(line)?.[0] ?? "";
const asWritten = (name = ""): string => name.replaceAll(MARK, "");

function functionName({ name = "", scope }: Fields, metadata: Metadata): string {
  if (name.startsWith("operator")) {
    return name.startsWith("operator()") && !metadata.get(scope).name ? "lambda" : name;
  }
  return asWritten(name.replace(/<.*/, ""));
}

class Instrumenter {
  readonly plan: Plan = { functions: [], variables: [], points: [], loops: [] };
  private readonly metadata: Metadata;
  private readonly types: Types;
  private readonly definitions: Definition[] = [];
  private readonly module: Module = { defined: new Set(), literals: new Map() };
  /** The functions that the student wrote. */
  private readonly written = new Set<string>();
  private readonly statements: Statements;

  constructor(
    private readonly lines: string[],
    code: string,
  ) {
    const metadata = new Metadata(lines);
    this.metadata = metadata;
    this.types = new Types(metadata);
    lines.forEach((line, at) => {
      if (line.startsWith("@.str")) {
        this.module.literals.set(symbolIn(line), line);
      } else if (line.startsWith("define ")) {
        const [symbol, subprogram] = [symbolIn(line), metadata.get(attachment(line, "dbg"))];
        const body = lines.slice(at + 1, lines.indexOf("}", at));
        this.definitions.push({ symbol, subprogram, at, body });
        this.module.defined.add(symbol);
        if (metadata.isStudents(subprogram) && !subprogram.flags?.includes("Artificial")) {
          this.written.add(symbol);
        }
      }
    });
    const loops = this.definitions
      .filter(({ symbol }) => this.written.has(symbol))
      .flatMap(({ body }) => loopsIn(body, metadata));
    this.statements = new Statements(
      code,
      new Set(loops.map(({ start }) => placeOfLocation(start))),
    );
  }

  text(): string {
    const lines = [...this.lines];
    for (const definition of this.definitions) {
      const { symbol, at, body } = definition;
      const edited = this.written.has(symbol) ? this.inStudents(definition) : this.inLibrary(body);
      edited.forEach((parts, index) => {
        lines[at + 1 + index] = parts.filter((part) => !part.startsWith("    #dbg_")).join("\n");
      });
    }
    const imports = Object.entries(SIGNATURES).map(
      ([name, types]) =>
        `declare void @record.${name}(${types}) "wasm-import-module"="record" "wasm-import-name"="${name}"`,
    );
    return [...lines, ...imports].join("\n");
  }

  private inLibrary(body: string[]): string[][] {
    const own = new Set(
      body.flatMap((line) => /^ {2}(\S+) = alloca /.exec(line)?.[1] ?? []).map((at) => `ptr ${at}`),
    );
    return body.map((line) => {
      const call = callIn(line);
      const stores = line.startsWith("  store ") ? afterStore(line, false, own) : [];
      return [line, ...(call ? afterCall(call, this.module) : stores)];
    });
  }

  private inStudents({ subprogram, body }: Definition): string[][] {
    const { metadata, plan } = this;
    const points = pointsIn(body, metadata, this.statements, plan.loops);
    const edited = body.map((line, index) => [
      ...(points.get(index) ?? []).map((point) => hook("line", plan.points.push(point) - 1)),
      ...this.withHooks(line, subprogram),
    ]);
    const name = functionName(subprogram, metadata);
    const isMain = name === "main" && !subprogram.linkageName?.startsWith("_Z");
    const start = body.findIndex((line, index) => index > 0 && !line.includes(" = alloca "));
    edited[start]?.unshift(
      ...(isMain ? this.declareGlobals() : []),
      hook("enter", plan.functions.push(name) - 1),
    );
    return edited;
  }

  private withHooks(line: string, subprogram: Fields): string[] {
    const call = callIn(line);
    if (call) {
      return this.aroundCall(line, call);
    }
    if (line.startsWith("  store ")) {
      return [line, ...afterStore(line, true, new Set())];
    }
    if (line.startsWith("  ret ")) {
      const value = RETURNS_INT.exec(line)?.[1];
      return [...(value ? [hook("result", value)] : []), hook("leave"), line];
    }
    const [, address, id, expression = ""] = DECLARATION.exec(line) ?? [];
    return address
      ? this.declareLocal(this.metadata.get(id), address, expression, subprogram)
      : [line];
  }

  private aroundCall(line: string, call: Call): string[] {
    const { callee } = call;
    if (this.written.has(callee) || callee.startsWith("%") || CALLS_STD_FUNCTION.test(callee)) {
      return [hook("calls"), line];
    }
    if (DESTRUCTOR.test(callee)) {
      return [hook("destroys"), line, hook("destroyed")];
    }
    const position = SPLICES.test(callee) && pointerIn(call.operands[1]);
    if (position) {
      return [hook("splices", position), line];
    }
    return EXITS.test(callee) ? [hook("exits"), line] : [line, ...afterCall(call, this.module)];
  }

  private declareLocal(node: Fields, address: string, expression: string, owner: Fields): string[] {
    const { name = "", arg, flags } = node;
    const offset = Number(/plus_uconst, (\d+)/.exec(expression)?.[1] ?? 0);
    const type = this.types.get(node.type);
    const role = arg ? "parameter" : "local";
    if (name.startsWith("__vla_expr")) {
      return this.declare(node, address, { type, role: "count" });
    }
    if (flags?.includes("Artificial") && name !== "this") {
      return [];
    }
    // The variable that is returned is built in the caller's memory.
    if (address === "ptr %result.ptr") {
      return this.declare(node, "ptr %agg.result", { type, role });
    }
    if (expression.includes("deref")) {
      return this.declare(node, address, { type: pointerTo(type, "reference", offset), role });
    }
    const used = arg ? this.asParameter(type, name, owner) : type;
    return this.declare(node, address, { type: used, role, offset });
  }

  private asParameter(type: Type, name: string, owner: Fields): Type {
    if (type.kind !== "pointer" || type.use === "reference") {
      return type;
    }
    // A constructor's object may still hold anything.
    const isWhole = !/C[12][EI]/.test(owner.linkageName ?? "");
    return { ...type, use: name !== "this" ? "parameter" : isWhole ? "reference" : "other" };
  }

  /** Static locals are among them. One whose name is taken has its function's before it. */
  private declareGlobals(): string[] {
    const { metadata } = this;
    const globals = this.lines
      .filter((line) => line.startsWith("@"))
      .map((line) => ({ line, node: metadata.get(metadata.get(attachment(line, "dbg")).var) }))
      .filter(({ node }) => metadata.isStudents(node))
      .sort((one, other) => Number(one.node.line) - Number(other.node.line));
    return globals.flatMap(({ line, node }) => {
      const owner = metadata.get(node.scope).name;
      const isTaken = globals.some((each) => each.node !== node && each.node.name === node.name);
      const name = owner && isTaken ? `${owner}::${node.name}` : node.name;
      return this.declare({ ...node, name }, `ptr ${symbolIn(line)}`, {
        type: this.types.get(node.type),
        role: "global",
        site: siteOf(Number(node.line), 0),
      });
    });
  }

  private declare(
    { id = "", name, scope = "" }: Fields,
    address: string,
    facts: Pick<Variable, "type" | "role"> & Partial<Variable>,
  ): string[] {
    if (!name || name.endsWith(`_zeroed${MARK}`) || facts.type.kind === "hidden") {
      return [];
    }
    const variable = { id, name: asWritten(name), scope, offset: 0, ...facts };
    return [hook("declare", this.plan.variables.push(variable) - 1, address)];
  }
}

/** `code` is the source of `module`, from its line 1. */
export function instrument(module: string, code: string): { module: string; plan: Plan } {
  const instrumenter = new Instrumenter(module.split("\n"), code);
  // Only the lines are still needed, for crashes.
  const edited = instrumenter
    .text()
    .replace("emissionKind: FullDebug", "emissionKind: LineTablesOnly");
  return { module: edited, plan: instrumenter.plan };
}
