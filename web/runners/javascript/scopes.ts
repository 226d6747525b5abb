// Finds the declaration that each name in a program refers to, and the frame that shows it.
import type { AnyNode, Identifier } from "acorn";
import type { Variable } from "./recorder";
import {
  type Callable,
  isFunction,
  isLoop,
  nameOf,
  nodesIn,
  ownNodesOf,
  parentsIn,
  withoutParentheses,
} from "./syntax-tree";

interface Binding extends Variable {
  number: number;
  /** The program, or a function. Without one it is not recorded. */
  owner?: AnyNode;
  scope: AnyNode;
}

/** The variables and members that a pattern writes. */
export function targetsOf(pattern: AnyNode | null | undefined): AnyNode[] {
  const node = pattern && withoutParentheses(pattern);
  switch (node?.type) {
    case "ArrayPattern":
      return node.elements.flatMap(targetsOf);
    case "ObjectPattern":
      return node.properties.flatMap(targetsOf);
    case "VariableDeclaration":
      return node.declarations.flatMap(({ id }) => targetsOf(id));
    case "Property":
      return targetsOf(node.value);
    case "AssignmentPattern":
      return targetsOf(node.left);
    case "RestElement":
      return targetsOf(node.argument);
    default:
      return node ? [node] : [];
  }
}

export class Scopes {
  readonly bindings: Binding[] = [];
  readonly parents: Map<AnyNode, AnyNode>;
  private readonly declared = new Map<AnyNode, Map<string, Binding>>();
  private readonly roles = new Map<AnyNode, "frame" | "loop" | "unrecorded">();

  constructor(private readonly program: AnyNode) {
    this.parents = parentsIn(program);
    const nodes = nodesIn(program);
    const comparators = new Set(
      nodes.filter((node) => this.methodGiven(node) === "sort").map(nameOf),
    );
    for (const node of nodes.filter(isFunction)) {
      this.roles.set(node, this.chooseRole(node, comparators));
    }
    for (const node of nodes) {
      this.declareIn(node);
    }
    for (const binding of this.bindings) {
      this.renameIfHiding(binding);
    }
    for (const node of nodes) {
      this.noteCapture(node);
    }
  }

  /** A callback of `forEach` is shown as a loop of its caller, and has no frame. */
  roleOf(node: Callable): string | undefined {
    return this.roles.get(node);
  }

  /** The program or the function in whose frame the node runs, if that is recorded. */
  ownerOf(node: AnyNode): AnyNode | undefined {
    const owner = this.closest(node, (each) => isFunction(each) && this.roleOf(each) !== "loop");
    return this.roles.get(owner) === "unrecorded" ? undefined : owner;
  }

  /** From the node itself outwards. At last it is the program. */
  closest(node: AnyNode, isWanted: (node: AnyNode) => boolean): AnyNode {
    const parent = this.parents.get(node);
    return !parent || isWanted(node) ? node : this.closest(parent, isWanted);
  }

  /** A sloppy program may assign to a global that it never declared. */
  bindingOf(node: Identifier): Binding {
    return this.find(node, node.name) ?? this.declare(this.program, node.name);
  }

  declare(scope: AnyNode, name: string): Binding {
    const names = this.declared.get(scope) ?? new Map<string, Binding>();
    this.declared.set(scope, names);
    if (!names.has(name)) {
      const owner = this.ownerOf(scope);
      const isKept = Boolean(owner && isFunction(owner) && (owner.async || owner.generator));
      const binding = { name, number: this.bindings.length, owner, scope, isKept };
      names.set(name, binding);
      this.bindings.push(binding);
    }
    return names.get(name) as Binding;
  }

  /** The name of the method that the node is an argument of. */
  methodGiven(node: AnyNode): string | undefined {
    const call = this.parents.get(node);
    const isGiven = call?.type === "CallExpression" && call.callee !== node;
    return isGiven && call.callee.type === "MemberExpression" ? nameOf(call.callee) : undefined;
  }

  private chooseRole(node: Callable, comparators: Set<unknown>): "frame" | "loop" | "unrecorded" {
    const parent = this.parents.get(node) as AnyNode;
    const method = this.methodGiven(node);
    if (method === "forEach" && !node.async && !node.generator && this.ownerOf(parent)) {
      return "loop";
    }
    const name = nameOf(parent.type === "VariableDeclarator" ? parent.id : node.id);
    const isComparator = method === "sort" || (name && comparators.has(name));
    const isBrief = node.expression && /^(Call|New|Arrow)/.test(parent.type) && method !== "on";
    return (isComparator || isBrief) && !ownNodesOf(node).some(isLoop) ? "unrecorded" : "frame";
  }

  private find(from: AnyNode, name: string): Binding | undefined {
    const scope = this.closest(from, (each) => Boolean(this.declared.get(each)?.has(name)));
    return this.declared.get(scope)?.get(name);
  }

  private declareIn(node: AnyNode): void {
    const declareAll = (scope: AnyNode, patterns: (AnyNode | null | undefined)[]) => {
      for (const target of patterns.flatMap(targetsOf)) {
        this.declare(scope, nameOf(target) as string);
      }
    };
    const isBlock = (each: AnyNode) => /^(Block|For|SwitchStatement|Static)/.test(each.type);
    if (node.type === "VariableDeclaration") {
      declareAll(this.closest(node, node.kind === "var" ? isFunction : isBlock), [node]);
    } else if (node.type === "CatchClause") {
      declareAll(node, [node.param]);
    } else if (isFunction(node)) {
      declareAll(node, node.params);
    }
  }

  /** A frame has one place for each name. */
  private renameIfHiding(binding: Binding): void {
    const { scope, name, owner } = binding;
    const outer = this.parents.get(scope);
    if (outer && this.find(outer, name)?.owner === owner) {
      binding.name = `${name}@${scope.loc?.start.line}`;
    }
  }

  private noteCapture(node: AnyNode): void {
    const binding = node.type === "Identifier" && this.find(node, node.name);
    if (binding && binding.owner !== this.program && binding.owner !== this.ownerOf(node)) {
      const isTaken = this.declared.get(this.program)?.has(binding.name);
      binding.globalName = binding.name + (isTaken ? `@${binding.scope.loc?.start.line}` : "");
      binding.isKept = true;
    }
  }
}
