// Adds the calls for the statements and the locals of one function. A local is read only where it
// has just been assigned, and no condition loses its constant value, so javac's rules on definite
// assignment and on reachability give the same answers as before.
import type { SyntaxNode } from "@lezer/common";
import type { SourceEdits } from "../javascript/source-edits";
import { nameIn, type Plan } from "./plan";
import { childAt, childOf, childrenOf, contains, withoutParentheses } from "./syntax";

export const RECORDER = "snakedice.Recorder";

export interface Rewriting {
  plan: Plan;
  edits: SourceEdits;
  textOf(node: SyntaxNode): string;
  siteAt(offset: number): number;
  /** Records the lambdas and methods in code that is not itself recorded. */
  findFunctions(node: SyntaxNode): void;
}

interface Loop {
  labels: string[];
  /** What a `continue` must do first. */
  beforeContinue: string;
}

const LOOP = /^(While|Do|For|EnhancedFor)Statement$/;
const isStatement = ({ name }: SyntaxNode) =>
  /Statement$|^(Block|LocalVariableDeclaration)$/.test(name);

export class RecordedBody {
  /** Indexes in the plan's locals. These and the loops are kept with the innermost first. */
  private readonly locals: number[] = [];
  private readonly loops: Loop[] = [];
  private readonly edits: SourceEdits;

  /** @param depth the variable that holds its frame's depth */
  constructor(
    private readonly file: Rewriting,
    private readonly depth: string,
  ) {
    this.edits = file.edits;
  }

  /** The call that says that the statement at `offset` is about to run. */
  line(offset: number): string {
    const place = this.file.plan.places.push({ site: this.file.siteAt(offset), offset }) - 1;
    return `${RECORDER}.line(${this.depth}, ${place})`;
  }

  /** Returns the statement that reports its value. */
  declareAssigned(name: string, { from, to }: { from: number; to: number }): string {
    const { plan } = this.file;
    const local = plan.locals.push({ name: nameIn(plan, name), from, to }) - 1;
    this.locals.unshift(local);
    return `${RECORDER}.local(${name}, ${local});`;
  }

  statements(block: SyntaxNode, start = block.from): void {
    for (const child of childrenOf(block).filter(({ from }) => from >= start)) {
      if (isStatement(child)) {
        this.statement(child);
      } else {
        this.visit(child);
      }
    }
  }

  private braced(node: SyntaxNode, before = "", after = ""): void {
    this.edits.insert(node.from, `{${before}`);
    this.statement(node);
    this.edits.insert(node.to, `${after}}`);
  }

  private statement(whole: SyntaxNode): void {
    const labels: string[] = [];
    let node = whole;
    for (; node.name === "LabeledStatement"; node = childAt(node, -1)) {
      labels.push(this.file.textOf(childOf(node, "Label")));
    }
    if (LOOP.test(node.name)) {
      this.loop(node, whole.from, labels);
    } else if (node.name === "Block") {
      this.statements(node);
    } else if (node.name !== ";") {
      const line = node.name === "TryStatement" ? "" : `${this.line(node.from)};`;
      const next = node.name === "ContinueStatement" ? this.targetOf(node)?.beforeContinue : "";
      this.edits.insert(whole.from, line + (next ?? ""));
      this.visit(node);
    }
  }

  private targetOf(jump: SyntaxNode): Loop | undefined {
    const label = jump.getChild("Label");
    return this.loops.find(({ labels }) => !label || labels.includes(this.file.textOf(label)));
  }

  /** @param start that of its labels, which must stay next to it */
  private loop(node: SyntaxNode, start: number, labels: string[]): void {
    const { edits, file } = this;
    const [opening, body] = [childAt(node, 1), childAt(node, -1)];
    // One past the keyword's start, which is the site of what runs only once.
    const head = this.line(node.from + 1);
    file.plan.loops.push({ head: file.siteAt(node.from + 1), end: file.siteAt(node.to - 1) });
    const isEnhanced = node.name === "EnhancedForStatement";
    this.loops.unshift({ labels, beforeContinue: isEnhanced ? `${head};` : "" });
    if (node.name === "WhileStatement") {
      edits.replace(node.from, opening.from + 1, `for (${head};`);
      this.visit(opening);
      edits.insert(opening.to - 1, `; ${head}`);
      this.braced(body);
    } else if (node.name === "DoStatement") {
      this.braced(opening, `${head};`);
      this.lastTest(childAt(childAt(node, -2), 1));
    } else if (isEnhanced) {
      edits.insert(start, `${head};`);
      this.visit(childAt(opening, -2));
      const report = this.declareAssigned(file.textOf(childOf(opening, "Definition")), node);
      // The `if` keeps the head reachable after a body that always leaves.
      this.braced(body, `${report} if (true) {`, `} ${head};`);
    } else {
      this.countingLoop(node, start, labels, head);
    }
    this.loops.shift();
  }

  private lastTest(condition: SyntaxNode): void {
    if (contains(condition, ({ name }) => name === "Identifier")) {
      this.edits.insert(condition.from, `${this.line(condition.from)} || (`);
      this.visit(condition);
      this.edits.insert(condition.to, ")");
    }
  }

  private countingLoop(node: SyntaxNode, start: number, labels: string[], head: string): void {
    const { edits } = this;
    const parts = childrenOf(childAt(node, 1)).slice(1, -1);
    const isDeclaring = parts[0]?.name === "LocalVariableDeclaration";
    const ends = parts.filter(({ name }) => /^(;|LocalVariableDeclaration)$/.test(name));
    const [first, second] = ends as [SyntaxNode, SyntaxNode];
    const isEmpty = !isDeclaring && parts[0] === first;
    const once = isEmpty ? "" : this.line(node.from);
    if (isDeclaring) {
      // The declaration goes before the loop, so that calls can follow it.
      edits.replace(start, first.from, `{${once};`);
    } else if (!isEmpty) {
      edits.insert((parts[0] as SyntaxNode).from, `${once}, `);
    }
    for (const part of parts) {
      this.visit(part);
      if (part === first && isDeclaring) {
        edits.insert(part.to, `${labels.map((label) => `${label}: `).join("")}for (${head};`);
      } else if (part === first) {
        edits.insert(part.from, isEmpty ? head : `, ${head}`);
      } else if (part === second) {
        edits.insert(part.to, part === parts.at(-1) ? head : `${head}, `);
      }
    }
    this.braced(childAt(node, -1), "", isDeclaring ? "}" : "");
  }

  /** What is inside a statement. */
  private visit(node: SyntaxNode): void {
    if (/^(LambdaExpression|\w*(Class|Enum|Record|Interface)(Body|Declaration))$/.test(node.name)) {
      this.file.findFunctions(node);
    } else if (node.name === "Block" || node.name === "SwitchBlock") {
      this.statements(node);
    } else if (node.name === "LocalVariableDeclaration") {
      this.declaration(node);
    } else if (node.name === "AssignmentExpression" || node.name === "UpdateExpression") {
      this.assignment(node);
    } else if (node.name === "CatchClause") {
      const block = childAt(node, -1);
      this.edits.insert(block.from + 1, `${this.line(node.from)};`);
      this.statements(block);
    } else {
      this.visitChildren(node);
    }
  }

  private visitChildren(node: SyntaxNode): void {
    const givesValue =
      node.name === "SwitchRule" && node.parent?.parent?.name !== "SwitchStatement";
    for (const child of childrenOf(node)) {
      if (isStatement(child) && child.name !== "Block" && !givesValue) {
        this.braced(child);
      } else {
        this.visit(child);
      }
    }
  }

  private declaration(node: SyntaxNode): void {
    const holder = node.parent as SyntaxNode;
    const { to } = holder.name === "ForSpec" ? (holder.parent as SyntaxNode) : holder;
    const from = holder.name === "ForSpec" ? (holder.parent as SyntaxNode).from + 1 : node.from + 1;
    const reports = node.getChildren("VariableDeclarator").map((declarator) => {
      const report = this.declareAssigned(this.file.textOf(childAt(declarator, 0)), { from, to });
      this.visitChildren(declarator);
      return declarator.getChild("AssignOp") ? report : "";
    });
    this.edits.insert(node.to, reports.join(""));
  }

  private localAt(node: SyntaxNode): number | undefined {
    const { names, locals } = this.file.plan;
    const name = node.name === "Identifier" ? names.indexOf(this.file.textOf(node)) : -1;
    return this.locals.find((index) => {
      const local = locals[index];
      return local?.name === name && local.from <= node.from && node.from < local.to;
    });
  }

  private assignment(node: SyntaxNode): void {
    const isPrefix = childAt(node, 0).name === "UpdateOp";
    const target = withoutParentheses(childAt(node, isPrefix ? 1 : 0));
    const local = this.localAt(target);
    const isPostfix = node.name === "UpdateExpression" && !isPrefix;
    if (local !== undefined) {
      this.edits.insert(node.from, ` ${RECORDER}.${isPostfix ? "first" : "local"}(`);
    }
    this.visitChildren(node);
    if (local !== undefined) {
      const report = `${RECORDER}.local(${this.file.textOf(target)}, ${local})`;
      this.edits.insert(node.to, `, ${isPostfix ? report : local})`);
    }
  }
}
