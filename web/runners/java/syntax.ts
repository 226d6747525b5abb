// Parses Java source with Lezer, and answers questions about the tree.
import type { SyntaxNode } from "@lezer/common";
import { parser } from "@lezer/java";

/** It takes these for keywords everywhere, and not only in a module's declaration. */
const MODULE_WORDS = /\b(exports|opens|provides|requires|to|transitive|uses|with)\b/g;
/** It may take the >> that ends nested type arguments for a shift. */
const INNER_TYPE_ARGUMENTS = /(?<=\w *)<[\p{ID_Continue}\s.,?[\]]*>(?=[ [\]]*[>,])/gu;
/** It takes `case LEFT -> {` for the start of a lambda if the block is long. */
const RULE_LABELS = /(?<=\bcase )[\p{ID_Continue} .,]+(?=->)/gu;

/** Hides from the parser what it misreads. Every offset in the tree is still that of `code`. */
export function parse(code: string): SyntaxNode {
  let text = code
    .replace(MODULE_WORDS, (word) => `_${word.slice(1)}`)
    .replace(RULE_LABELS, (labels) => "0".padEnd(labels.length));
  for (let before = ""; before !== text; ) {
    before = text;
    text = text.replace(INNER_TYPE_ARGUMENTS, (found) => found.replace(/\S/g, " "));
  }
  return parser.parse(text).topNode;
}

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
