// Adds calls of Recorder.java to a copy of the source, for its functions, statements and locals.
// No line moves. Writes to objects and static fields are left to record-classes.ts.
import type { SyntaxNode } from "@lezer/common";
import { SourceEdits } from "../javascript/source-edits";
import { siteOf } from "../recording-writer";
import { nameIn, type Plan } from "./plan";
import { RECORDER, RecordedBody, type Rewriting } from "./record-statements";
import {
  childAt,
  childrenOf,
  hasError,
  isStatic,
  onlyCopies,
  parametersOf,
  parse,
  returnsValue,
} from "./syntax";

/** The library calls these many times, in the middle of its own work. */
const CALLBACKS = /^(compare|compareTo|equals|hashCode|toString)$/;

class SourceRewriter implements Rewriting {
  readonly edits: SourceEdits;
  private readonly lineStarts: number[];
  private functions = 0;

  constructor(
    private readonly code: string,
    readonly plan: Plan,
  ) {
    this.edits = new SourceEdits(code);
    this.lineStarts = [0, ...Array.from(code.matchAll(/\n/g), ({ index }) => index + 1)];
  }

  textOf({ from, to }: SyntaxNode): string {
    return this.code.slice(from, to);
  }

  siteAt(offset: number): number {
    const line = this.lineStarts.filter((start) => start <= offset).length - 1;
    return siteOf(line + 1, offset - (this.lineStarts[line] as number));
  }

  findFunctions(node: SyntaxNode): void {
    if (node.name === "LambdaExpression") {
      this.lambda(node);
    } else if (/^(Method|Constructor)Declaration$/.test(node.name)) {
      this.method(node);
    } else if (/^(ClassBody|RecordBody|EnumBodyDeclarations)$/.test(node.name)) {
      this.members(node);
    } else {
      this.findInside(node);
    }
  }

  private findInside(node: SyntaxNode): void {
    for (const child of childrenOf(node)) {
      this.findFunctions(child);
    }
  }

  private method(node: SyntaxNode): void {
    const [body, definition] = [childAt(node, -1), node.getChild("Definition")];
    if (!definition || hasError(node)) {
      return;
    }
    const name = this.textOf(definition);
    const isCallback = CALLBACKS.test(name) && !isStatic(node);
    if (body.name === ";" || isCallback || onlyCopies(body)) {
      this.findInside(node);
    } else {
      this.function(node, name, !isStatic(node));
    }
  }

  private lambda(node: SyntaxNode): void {
    const body = childAt(node, -1);
    const mayCompare = parametersOf(node).length === 2 && returnsValue(body);
    if (body.name !== "Block" || mayCompare || hasError(node)) {
      this.findInside(node);
    } else {
      this.function(node, "lambda", false);
    }
  }

  /** record-classes.ts adds the returns. */
  private function(node: SyntaxNode, name: string, hasThis: boolean): void {
    const block = childAt(node, -1);
    const depth = `depth$${this.functions++}`;
    const body = new RecordedBody(this, depth);
    const parameters = parametersOf(node).map((each) => this.textOf(each));
    const reports = [...(hasThis ? ["this"] : []), ...parameters].map((each) =>
      body.declareAssigned(each, node),
    );
    const opening = block.getChild("ExplicitConstructorInvocation") ?? childAt(block, 0);
    const enter = `int ${depth} = ${RECORDER}.enter(${nameIn(this.plan, name)});`;
    this.edits.insert(opening.to, enter + reports.join(""));
    body.statements(block, opening.to);
  }

  /** A class's static initialisers together are one function, which has the class's name. */
  private members(node: SyntaxNode): void {
    const members = childrenOf(node);
    const isStaticField = (member: SyntaxNode) =>
      member.name === "FieldDeclaration" && isStatic(member);
    let isEntered = false;
    for (const member of members) {
      if ((!isStaticField(member) && member.name !== "StaticInitializer") || hasError(member)) {
        this.findFunctions(member);
        continue;
      }
      if (!isEntered) {
        const owner = (node.name === "EnumBodyDeclarations" ? node.parent : node)?.parent;
        const definition = owner?.getChild("Definition");
        const name = nameIn(this.plan, definition ? this.textOf(definition) : "static");
        this.edits.insert(member.from, `static { ${RECORDER}.enter(${name}); }`);
        isEntered = true;
      }
      const body = new RecordedBody(this, "0");
      if (member.name === "StaticInitializer") {
        body.statements(childAt(member, -1));
      } else if (
        member.getChildren("VariableDeclarator").some((each) => each.getChild("AssignOp"))
      ) {
        this.edits.insert(member.from, `static { ${body.line(member.from)}; }`);
        this.findInside(member);
      }
    }
  }
}

/** A function in which the parser finds an error is left as it is. */
export function recordSource(source: string, plan: Plan): string {
  const code = source.replace(/\r\n?/g, "\n");
  const rewriter = new SourceRewriter(code, plan);
  rewriter.findFunctions(parse(code));
  return rewriter.edits.apply();
}
