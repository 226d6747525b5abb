// A program that catches every error would hide an overflow that Node's stack would not have.
import { STACK } from "./deep-stack";
import { SourceEdits } from "./source-edits";
import { nodesIn, parseProgram } from "./syntax-tree";

/** Rewrites a program to show its DeepStack each error that a `catch` is about to get. */
export function watchCatches(code: string): string {
  if (!code.includes("try")) {
    return code;
  }
  const edits = new SourceEdits(code);
  for (const node of nodesIn(parseProgram(code))) {
    if (node.type === "TryStatement" && node.handler) {
      edits.insert(node.block.start, "{try");
      edits.insert(node.block.end, `catch(error){throw ${STACK}.notice(error)}}`);
    }
  }
  return edits.apply();
}
