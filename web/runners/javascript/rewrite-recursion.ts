// Rewrites a program so that its recursive functions are generators, which yield their recursive
// calls to a DeepStack. No line moves. What could change its meaning that way is left as it is.
import type { AnyNode, CallExpression, MethodDefinition } from "acorn";
import { FRAME_BYTES, STACK } from "./deep-stack";
import { findRecursiveCalls } from "./recursive-calls";
import { SourceEdits, withSemicolons } from "./source-edits";
import {
  type Callable,
  childrenOf,
  hasOptionalLink,
  isFunction,
  isLoop,
  nameOf,
  nodesIn,
  ownNodesOf,
  parentsIn,
  parseProgram,
  targetOf,
  withoutParentheses,
} from "./syntax-tree";

/** A variable that a rewritten program expects, for the object of a method call. */
export const RECEIVER = "$snakediceReceiver";
/** Ends the names of generators, which a stack trace shows. */
export const GENERATOR_SUFFIX = "$snakediceSteps";

const isArrow = (node: AnyNode) => node.type === "ArrowFunctionExpression";

/** The nodes that share a function's `this`, `arguments` and `super`. */
const scopeOf = (node: Callable) => nodesIn(node, (each) => !isFunction(each) || isArrow(each));

function canBeGenerator(node: Callable, parent: AnyNode): boolean {
  const scope = scopeOf(node);
  const names = scope.map(nameOf);
  if (
    node.async ||
    node.generator ||
    ["yield", "eval", "callee"].some((name) => names.includes(name)) ||
    scope.some(({ type }) => type === "MetaProperty" || type === "WithStatement")
  ) {
    return false;
  }
  if (parent.type === "MethodDefinition") {
    const { kind, key, computed } = parent;
    return kind === "method" && !computed && nameOf(key) !== undefined;
  }
  if (node.type === "FunctionDeclaration") {
    return parent.type === "Program" || parent.type === "BlockStatement";
  }
  return !(
    scope.some(({ type }) => type === "Super") ||
    (isArrow(node) && names.includes("arguments")) ||
    (parent.type === "Property" && parent.kind !== "init")
  );
}

/** Of optional chains, only `object?.method()` is taken apart. */
function canBeYielded({ callee, optional }: CallExpression, parent: AnyNode | undefined): boolean {
  if (optional) {
    return false;
  }
  if (callee.type === "MemberExpression" && callee.optional) {
    return parent?.type === "ChainExpression";
  }
  const hidesMember = callee.type === "ParenthesizedExpression";
  return !(
    hasOptionalLink(callee) ||
    (hidesMember && /Member|Chain/.test(withoutParentheses(callee).type))
  );
}

class Rewriter {
  private readonly edits: SourceEdits;
  private readonly program: AnyNode;
  private readonly parents: Map<AnyNode, AnyNode>;
  private readonly generators = new Set<AnyNode>();
  private readonly yielded = new Set<AnyNode>();
  /** If so, an error that leaves a `for...of` may run the program's code. */
  private readonly definesIterators: boolean;

  constructor(private readonly code: string) {
    this.edits = new SourceEdits(code);
    this.program = parseProgram(code);
    this.parents = parentsIn(this.program);
    this.definesIterators = nodesIn(this.program).some(
      (node) => (isFunction(node) && node.generator) || nameOf(node) === "iterator",
    );
    for (const [caller, calls] of findRecursiveCalls(this.program)) {
      if (canBeGenerator(caller, this.parentOf(caller))) {
        this.generators.add(caller);
        for (const call of calls.filter((each) => canBeYielded(each, this.parents.get(each)))) {
          this.yielded.add(call);
        }
      }
    }
  }

  rewrite(): string {
    this.visit(this.program);
    return this.edits.apply();
  }

  private parentOf(node: AnyNode): AnyNode {
    return this.parents.get(node) as AnyNode;
  }

  private visit(node: AnyNode): void {
    const close = this.open(node);
    for (const child of childrenOf(node)) {
      this.visit(child);
    }
    close?.();
  }

  /** Makes the edits that come before those inside the node, and gives those that come after. */
  private open(node: AnyNode): (() => void) | undefined {
    if (node.type === "CallExpression" && this.yielded.has(node)) {
      return this.openCall(node);
    }
    if (node.type === "Program" || node.type === "BlockStatement") {
      this.rewriteDeclarations(node.body);
    } else if (node.type === "ClassBody") {
      for (const member of node.body) {
        if (member.type === "MethodDefinition" && this.generators.has(member.value)) {
          this.rewriteMethod(member, node.start + 1);
        }
      }
    } else if (isFunction(node) && this.generators.has(node)) {
      const isMethod = this.parentOf(node).type === "MethodDefinition";
      if (node.type !== "FunctionDeclaration" && !isMethod) {
        return this.openExpression(node);
      }
    }
    return undefined;
  }

  /** The arguments of DeepStack's `wrap` after the generator. */
  private traitsOf(node: Callable, name = ""): string {
    const own = ownNodesOf(node);
    const hasLoop = own.some(isLoop);
    const bytes = hasLoop ? FRAME_BYTES.withLoop : FRAME_BYTES.smallest;
    const seesErrors = own.some(
      ({ type }) => type === "TryStatement" || (type === "ForOfStatement" && this.definesIterators),
    );
    const usesThis = isArrow(node) && scopeOf(node).some(({ type }) => type === "ThisExpression");
    return `${JSON.stringify(name)},${bytes},${seesErrors}${usesThis ? ",()=>this" : ""}`;
  }

  /** An empty function is hoisted in each one's place, and replaced before anything can call it. */
  private rewriteDeclarations(statements: AnyNode[]): void {
    const first = statements.find((each) => !("directive" in each)) as AnyNode;
    const byName = new Map(statements.filter(isFunction).map((each) => [each.id?.name, each]));
    const declarations = statements.filter(isFunction).filter((each) => this.generators.has(each));
    const generatorOf = ({ id }: Callable) => `${id?.name}${GENERATOR_SUFFIX}`;
    for (const node of declarations.filter((each) => byName.get(each.id?.name) === each)) {
      const traits = this.traitsOf(node, node.id?.name);
      this.edits.insert(
        first.start,
        `${node.id?.name}=${STACK}.wrap(${generatorOf(node)},${traits});`,
      );
    }
    for (const node of declarations) {
      const head = `function ${node.id?.name}(){}function*${generatorOf(node)}`;
      this.edits.replace(node.start, node.id?.end as number, head);
    }
  }

  /** It stays a method, so that `super` and private names mean the same. */
  private rewriteMethod(method: MethodDefinition, classStart: number): void {
    const name = nameOf(method.key) as string;
    const traits = this.traitsOf(method.value, name);
    if (method.key.type === "PrivateIdentifier") {
      const field = `${name}=${STACK}.wrap(this.${name}${GENERATOR_SUFFIX},${traits});`;
      this.edits.insert(classStart, method.static ? `static ${field}` : field);
      this.edits.insert(method.key.end, GENERATOR_SUFFIX);
    } else {
      const place = `${method.static ? "this" : "this.prototype"}.${name}`;
      this.edits.insert(classStart, `static{${place}=${STACK}.wrap(${place},${traits})}`);
    }
    this.edits.insert(method.key.start, "*");
  }

  private openExpression(node: Callable): () => void {
    const { edits } = this;
    const { start, end, id, params, body } = node;
    const parent = this.parentOf(node);
    const target = targetOf(node, parent);
    const name = id?.name ?? (target?.type === "MemberExpression" ? "" : nameOf(target));
    // A named function expression sees itself under that name.
    const [before, after] = id ? [`(${id.name}=>${id.name}=`, ")()"] : ["", ""];
    const colon = parent.type === "Property" && parent.method && parent.value === node ? ":" : "";
    const head = `${colon}(${before}${STACK}.wrap(function*(`;
    const isExpression = body.type !== "BlockStatement";
    const middle = isExpression ? "){return(" : ")";
    const last = params.at(-1);
    edits.replace(start, params[0]?.start ?? body.start, last ? head : head + middle);
    return () => {
      if (last) {
        edits.replace(last.end, body.start, middle);
      }
      edits.insert(end, `${isExpression ? ")}" : ""},${this.traitsOf(node, name)})${after})`);
    };
  }

  private openCall({ start, end, callee, arguments: [first] }: CallExpression): () => void {
    const { edits } = this;
    const member = callee.type === "MemberExpression" ? callee : undefined;
    const call = `yield ${STACK}.start(`;
    let [head, afterObject] = [`(${call}void 0,`, ""];
    if (member?.object.type === "Super") {
      head = `(${call}this,`;
    } else if (member?.optional) {
      [head, afterObject] = [`((${RECEIVER}=`, `)==null?void 0:${call}${RECEIVER},${RECEIVER}`];
    } else if (member) {
      [head, afterObject] = [`(${call}${RECEIVER}=`, `,${RECEIVER}`];
    }
    edits.insert(start, head);
    return () => {
      if (member) {
        edits.insert(member.object.end, afterObject);
      }
      const name = this.code.slice(callee.start, callee.end).replace(/\s+/g, " ");
      edits.replace(callee.end, first?.start ?? end - 1, ",[");
      edits.replace(end - 1, end, `],${JSON.stringify(name)}))`);
    };
  }
}

export const rewriteRecursion = (code: string): string =>
  new Rewriter(withSemicolons(code)).rewrite();
