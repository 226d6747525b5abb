// Reads a program into a tree, and finds things in it.
import { type AnyNode, type Function as FunctionNode, type Options, parse } from "acorn";

export type Callable = AnyNode & FunctionNode;

export const parseProgram = (code: string, options?: Partial<Options>): AnyNode =>
  parse(code, {
    ecmaVersion: "latest",
    sourceType: "commonjs",
    preserveParens: true,
    ...options,
  });

export const isFunction = (node: AnyNode): node is Callable => "params" in node;

export const isLoop = (node: AnyNode): boolean => /^(For|While|DoWhile)/.test(node.type);

export const hasOptionalLink = (node: AnyNode): boolean =>
  (node.type === "MemberExpression" && (node.optional || hasOptionalLink(node.object))) ||
  (node.type === "CallExpression" && (node.optional || hasOptionalLink(node.callee)));

export function childrenOf(node: AnyNode): AnyNode[] {
  return Object.values(node)
    .flat()
    .filter((value) => typeof value?.type === "string");
}

/** The node and all under it, without entering those under it that `isEntered` refuses. */
export function nodesIn(root: AnyNode, isEntered = (_: AnyNode) => true): AnyNode[] {
  const nodes = [root];
  for (const node of nodes) {
    for (const child of node === root || isEntered(node) ? childrenOf(node) : []) {
      nodes.push(child);
    }
  }
  return nodes;
}

export function parentsIn(root: AnyNode): Map<AnyNode, AnyNode> {
  return new Map(nodesIn(root).flatMap((node) => childrenOf(node).map((child) => [child, node])));
}

export function withoutParentheses(node: AnyNode): AnyNode {
  return node.type === "ParenthesizedExpression" ? withoutParentheses(node.expression) : node;
}

/** Of a variable, or of the property in `object.property`. */
export function nameOf(node: AnyNode | null | undefined): string | undefined {
  if (node?.type === "MemberExpression") {
    return node.computed ? undefined : nameOf(node.property);
  }
  if (node?.type === "PrivateIdentifier") {
    return `#${node.name}`;
  }
  return node?.type === "Identifier" ? node.name : undefined;
}

/** The variable or property that a node is the value of. */
export function targetOf(node: AnyNode, parent: AnyNode | undefined): AnyNode | undefined {
  switch (parent?.type) {
    case "VariableDeclarator":
      return parent.init === node ? parent.id : undefined;
    case "AssignmentExpression":
    case "AssignmentPattern":
      return parent.right === node ? parent.left : undefined;
    case "Property":
    case "PropertyDefinition":
    case "MethodDefinition":
      return parent.value === node && !parent.computed ? parent.key : undefined;
    default:
      return undefined;
  }
}

/** What a function runs as statements of its own: not its parameters, nor inner functions. */
export function ownNodesOf({ body }: Callable): AnyNode[] {
  const isOwn = (node: AnyNode) => !isFunction(node) && node.type !== "ClassBody";
  return isOwn(body) ? nodesIn(body, isOwn) : [];
}
