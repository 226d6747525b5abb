// Finds the calls that may lead back to the function that makes them. It goes by names alone:
// a call too many only costs time, and a call too few only uses the browser's stack.
import type { AnyNode, CallExpression } from "acorn";
import { CALLBACK_METHODS } from "./deep-built-ins";
import {
  type Callable,
  isFunction,
  nameOf,
  nodesIn,
  ownNodesOf,
  parentsIn,
  targetOf,
  withoutParentheses,
} from "./syntax-tree";

/** The names that may hold any function, such as parameters and the results of calls. */
function variableNames(nodes: AnyNode[], parents: Map<AnyNode, AnyNode>): Set<string | undefined> {
  const targets = nodes.flatMap((node) => {
    if (isFunction(node)) {
      return node.params;
    }
    if (node.type === "ForOfStatement") {
      return node.left;
    }
    return targetOf(node, parents.get(node)) ?? [];
  });
  const isPattern = (node: AnyNode) => node.type !== "MemberExpression";
  const parts = targets.flatMap((each) => (isPattern(each) ? nodesIn(each, isPattern) : each));
  return new Set(parts.map(nameOf));
}

function calleeFinder(program: AnyNode): (callee: AnyNode) => Callable[] {
  const [nodes, parents] = [nodesIn(program), parentsIn(program)];
  const functions = nodes.filter(isFunction);
  const variables = variableNames(nodes, parents);
  return (callee) => {
    const node = withoutParentheses(callee);
    const name = nameOf(node);
    if (isFunction(node)) {
      return [node];
    }
    if (name === undefined || variables.has(name)) {
      return functions;
    }
    return functions.filter((each) =>
      [each.id, targetOf(each, parents.get(each))].map(nameOf).includes(name),
    );
  };
}

/** What a call runs, by itself or through a built-in method. */
function calleesOf({ callee, arguments: [first] }: CallExpression): AnyNode[] {
  const method = (callee.type === "MemberExpression" && nameOf(callee)) || "";
  if (callee.type === "MemberExpression" && ["call", "apply"].includes(method)) {
    return [callee, callee.object];
  }
  return first && CALLBACK_METHODS.includes(method) ? [callee, first] : [callee];
}

export function findRecursiveCalls(program: AnyNode): Map<Callable, CallExpression[]> {
  const find = calleeFinder(program);
  const functions = nodesIn(program).filter(isFunction);
  const callsIn = (caller: Callable) =>
    ownNodesOf(caller)
      .filter((node) => node.type === "CallExpression")
      .map((call) => ({ call, callees: calleesOf(call).flatMap(find) }));
  const calls = new Map(functions.map((caller) => [caller, callsIn(caller)]));

  const callers = new Map(functions.map((callee) => [callee, new Set<Callable>()]));
  for (const [caller, made] of calls) {
    for (const callee of made.flatMap(({ callees }) => callees)) {
      callers.get(callee)?.add(caller);
    }
  }

  const found = new Map<Callable, CallExpression[]>();
  for (const [caller, made] of calls) {
    const leadBack = new Set([caller]);
    for (const each of leadBack) {
      for (const earlier of callers.get(each) ?? []) {
        leadBack.add(earlier);
      }
    }
    const recursive = made.filter(({ callees }) => callees.some((each) => leadBack.has(each)));
    if (recursive.length > 0) {
      found.set(
        caller,
        recursive.map(({ call }) => call),
      );
    }
  }
  return found;
}
