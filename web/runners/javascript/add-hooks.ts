// Adds a Recorder's calls to a program. No line moves.
import type { AnyNode, ForStatement, VariableDeclaration } from "acorn";
import { siteOf } from "../recording-writer";
import { ChangeHooks } from "./change-hooks";
import { type Listing, RECORDER } from "./recorder";
import { withSemicolons } from "./source-edits";
import {
  type Callable,
  isFunction,
  isLoop,
  nameOf,
  nodesIn,
  ownNodesOf,
  targetOf,
} from "./syntax-tree";

/** These run nothing that a student would step to, or have a loop's head for that. */
const SILENT = /^(Block|Empty|Try|Labeled|While|DoWhile|Function|Class)/;
const HOLDS_A_LIST = /^(Program|BlockStatement|StaticBlock|SwitchCase)$/;

const isDirective = (node: AnyNode) => "directive" in node;

const isStatement = (node: AnyNode) => /(Statement|Declaration)$/.test(node.type);

const startOf = ({ loc }: AnyNode, shift = 0) =>
  siteOf(loc?.start.line ?? 0, (loc?.start.column ?? 0) + shift);

class StatementHooks extends ChangeHooks {
  private readonly functions: string[] = [];
  private readonly loops: Listing["loops"] = [];

  rewrite(): { code: string; listing: Listing } {
    // A parameter's default runs before its function has a frame.
    const isEntered = (node: AnyNode) => {
      const parent = this.parentOf(node);
      return !isFunction(parent) || parent.body === node;
    };
    for (const node of nodesIn(this.program, isEntered)) {
      this.hook(node);
    }
    this.applyWrappers(this.program);
    const variables = this.scopes.bindings.map(({ name, globalName, isKept }) => ({
      name,
      globalName,
      isKept,
    }));
    const { functions, loops } = this;
    return { code: this.edits.apply(), listing: { functions, variables, loops } };
  }

  private parentOf(node: AnyNode): AnyNode {
    return this.scopes.parents.get(node) as AnyNode;
  }

  private hook(node: AnyNode): void {
    const owner = this.scopes.ownerOf(node);
    const frame = owner && this.frameOf(owner);
    if (frame && isStatement(node)) {
      this.hookStatement(node, frame);
    }
    if (frame && isFunction(node)) {
      this.hookFunction(node, frame);
    } else if (frame && isLoop(node)) {
      this.hookLoop(node, frame);
    } else if (frame && node.type === "ReturnStatement") {
      // A callback that is shown as a loop has no frame to return from.
      if (node.argument && this.scopes.closest(node, isFunction) === owner) {
        this.wrap(node.argument, ` ${RECORDER}.result((`, "))");
      }
    } else if (node.type === "VariableDeclaration") {
      this.hookDeclaration(node);
    } else if (frame && (node.type === "YieldExpression" || node.type === "AwaitExpression")) {
      const site = startOf(this.scopes.closest(node, isStatement), 2);
      this.wrap(node, `${RECORDER}.line(${frame},${site},`, ")");
      if (node.argument) {
        this.wrap(node.argument, `${RECORDER}.pause(${frame},`, ")");
      }
    } else {
      this.hookChanges(node);
    }
  }

  private line(frame: string, site: number): string {
    return `${RECORDER}.line(${frame},${site})`;
  }

  private reports(patterns: AnyNode[]): string[] {
    const places = patterns.flatMap((each) => this.variablesIn(each));
    return places.map((place) => `${RECORDER}.variable(0,${place})`);
  }

  /** Puts statements around one, and outside its labels. */
  private surround(node: AnyNode, before: string, after = ""): void {
    const parent = this.parentOf(node);
    if (parent.type === "LabeledStatement") {
      this.surround(parent, before, after);
    } else if (HOLDS_A_LIST.test(parent.type)) {
      this.wrap(node, before, after);
    } else {
      this.wrap(node, `{${before}`, `${after}}`);
    }
  }

  private hookStatement(node: AnyNode, frame: string): void {
    const parent = this.parentOf(node);
    const isSilent =
      SILENT.test(node.type) ||
      isDirective(node) ||
      (node.type === "VariableDeclaration" &&
        ((isLoop(parent) && "body" in parent && parent.body !== node) ||
          node.declarations.every(({ init }) => init && isFunction(init))));
    if (!isSilent) {
      this.surround(node, `${this.line(frame, startOf(node))};`);
    }
  }

  /** An empty pattern declares nothing, so its value can be any calls. */
  private hookDeclaration(node: VariableDeclaration): void {
    const parent = this.parentOf(node);
    if ("left" in parent && parent.left === node) {
      return;
    }
    for (const declarator of node.declarations) {
      const reports = this.reports([declarator.id]);
      if (reports.length > 0 && !(declarator.init && isFunction(declarator.init))) {
        this.wrap(declarator, "", `,{}=[${reports}]`);
      }
    }
  }

  /** Gives the call that visits its head. */
  private addLoop(node: AnyNode, frame: string): string {
    const { scopes } = this;
    const head = startOf(node, 1);
    this.loops.push([head, siteOf(node.loc?.end.line ?? 0, (node.loc?.end.column ?? 1) - 1)]);
    const endsScopes = (each: AnyNode) => isLoop(each) || isFunction(each);
    const inner = scopes.bindings.filter(({ scope }) => scopes.closest(scope, endsScopes) === node);
    const statement = isFunction(node) ? this.parentOf(this.parentOf(node)) : node;
    if (inner.length > 0 && (statement === node || statement.type === "ExpressionStatement")) {
      const numbers = inner.map(({ number }) => number);
      this.surround(statement, "", `${RECORDER}.forget(${frame},${numbers});`);
    }
    return this.line(frame, head);
  }

  private hookLoop(node: AnyNode, frame: string): void {
    const head = this.addLoop(node, frame);
    if (node.type === "ForStatement") {
      this.hookFor(node, head);
    } else if (node.type === "WhileStatement") {
      this.wrap(node.test, `${head},`);
    } else if (node.type === "DoWhileStatement") {
      this.wrap(node.body, `{${head};`, "}");
      this.wrap(node.test, `${this.line(frame, startOf(node.test))},`);
    } else if (node.type === "ForOfStatement" || node.type === "ForInStatement") {
      this.wrap(node.body, `{${[head, ...this.reports([node.left])].join(";")};`, "}");
    }
  }

  /** The update belongs to the head, so the head comes before it and after the start. */
  private hookFor(node: ForStatement, head: string): void {
    const { init, test, update, body } = node;
    if (update) {
      this.wrap(update, `${head},`);
      if (init?.type === "VariableDeclaration") {
        this.wrap(init, "", `,{}=[${head}]`);
      } else if (init) {
        this.wrap(init, "", `,${head}`);
      } else {
        this.surround(node, `${head};`);
      }
    } else if (test) {
      this.wrap(test, `${head},`);
    } else {
      this.wrap(body, `{${head};`, "}");
    }
  }

  private hookFunction(node: Callable, frame: string): void {
    const parameters = this.reports(node.params);
    if (this.scopes.roleOf(node) === "loop") {
      this.wrapBody(node, frame, `${[this.addLoop(node, frame), ...parameters].join(";")};`, "");
      return;
    }
    const parent = this.parentOf(node);
    const name = nameOf(node.id ?? targetOf(node, parent)) ?? this.scopes.methodGiven(node);
    const hasFrame = (each: AnyNode) => isFunction(each) && this.scopes.roleOf(each) === "frame";
    const outer = this.frameOf(this.scopes.closest(parent, hasFrame));
    const types = ownNodesOf(node).map(({ type }) => type);
    // Before `super()` there is no `this`.
    const hasThis = types.includes("ThisExpression") && !types.includes("Super");
    if (hasThis && node.type !== "ArrowFunctionExpression") {
      const { number } = this.scopes.declare(node, "this");
      parameters.unshift(`${RECORDER}.variable(0,${frame},${number},this)`);
    }
    const number = this.functions.push(name ?? "function") - 1;
    this.wrapBody(
      node,
      frame,
      `const ${frame}=${RECORDER}.enter(${number},${outer});${parameters.join(";")};try{`,
      `}catch(error){throw ${RECORDER}.fail(error)}finally{${RECORDER}.leave(${frame})}`,
    );
  }

  private wrapBody(node: Callable, frame: string, before: string, after: string): void {
    const { body } = node;
    if (body.type !== "BlockStatement") {
      const line = this.line(frame, startOf(body));
      const report = this.scopes.roleOf(node) === "loop" ? "" : `${RECORDER}.result`;
      this.wrap(body, `{${before}${line};return ${report}((`, `))${after}}`);
      return;
    }
    const [first, last] = [body.body.find((each) => !isDirective(each)), body.body.at(-1)];
    if (first && last) {
      this.wrap(first, before);
      this.wrap(last, "", after);
    }
  }
}

export const addHooks = (code: string) => new StatementHooks(withSemicolons(code)).rewrite();
