// Questions about the tree that Lezer makes of Java source.
import type { SyntaxNode } from "@lezer/common";

export function childrenOf(node: SyntaxNode): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = node.firstChild; child; child = child.nextSibling) {
    if (!child.name.endsWith("Comment")) {
      children.push(child);
    }
  }
  return children;
}

/** For a child that the grammar requires. */
export const childOf = (node: SyntaxNode, name: string) => node.getChild(name) as SyntaxNode;

/** Counts from the end if `index` is negative. */
export const childAt = (node: SyntaxNode, index: number) =>
  childrenOf(node).at(index) as SyntaxNode;

export function contains(node: SyntaxNode, isWanted: (inner: SyntaxNode) => boolean): boolean {
  return isWanted(node) || childrenOf(node).some((child) => contains(child, isWanted));
}

export const hasError = (node: SyntaxNode): boolean => contains(node, ({ type }) => type.isError);

export const isStatic = (member: SyntaxNode): boolean =>
  Boolean(member.getChild("Modifiers")?.getChild("static"));

export function withoutParentheses(node: SyntaxNode): SyntaxNode {
  return node.name === "ParenthesizedExpression" ? withoutParentheses(childAt(node, 1)) : node;
}

/** The names of a method's or a lambda's parameters. */
export function parametersOf(node: SyntaxNode): SyntaxNode[] {
  const list = node.getChild("FormalParameters") ?? node.getChild("InferredParameters");
  const named = (each: SyntaxNode): SyntaxNode[] =>
    each.name === "Definition" ? [each] : childrenOf(each).flatMap(named);
  return named(list ?? childAt(node, 0));
}

/** A constructor that only copies values into fields. Its caller's line says more than its own. */
export function onlyCopies(body: SyntaxNode): boolean {
  const copying =
    /^([{}();.,]|this|super|null|Identifier|\w+Literal|FieldAccess|AssignOp|ArgumentList|AssignmentExpression|ExpressionStatement|ExplicitConstructorInvocation|ConstructorBody)$/;
  return !contains(body, ({ name }) => !copying.test(name));
}

export const returnsValue = (body: SyntaxNode): boolean =>
  contains(body, (node) => node.name === "ReturnStatement" && childrenOf(node).length > 2);
