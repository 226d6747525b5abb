// The student's code as a function of Node's module variables, as it is or for a deep stack.
import { addHooks } from "./add-hooks";
import { type DeepStack, STACK } from "./deep-stack";
import { type Listing, RECORDER, type Recorder } from "./recorder";
import { RECEIVER, rewriteRecursion } from "./rewrite-recursion";
import { parseProgram } from "./syntax-tree";
import { watchCatches } from "./watch-catches";

export const FILE = "/main.js";
const PARAMETERS = ["exports", "require", "module", "__filename", "__dirname"];

// biome-ignore lint/security/noGlobalEval: running the student's code is this worker's job
const evaluate = globalThis.eval;

const withoutShebang = (code: string): string => code.replace(/^#!/, "//");

/** On one line, so that the student's line numbers hold. */
const wrapped = (code: string): string =>
  `((${STACK},${RECORDER},${RECEIVER}) => function (${PARAMETERS}) {${withoutShebang(code)}\n})\n//# sourceURL=${FILE}`;

/** Throws the browser's SyntaxError. */
export function checkSyntax(code: string): void {
  Function(...PARAMETERS, withoutShebang(code));
}

/** The browser does not tell it. Only the wrapped code shows a clash with a parameter's name. */
export function lineOfSyntaxError(code: string): number | undefined {
  try {
    parseProgram(code);
    parseProgram(wrapped(code));
    return undefined;
  } catch (error) {
    return (error as { loc?: { line: number } }).loc?.line;
  }
}

/** The browser and the parser may each know syntax that the other does not. */
function rewrittenIfPossible(code: string, rewrite: (code: string) => string): string {
  try {
    const rewritten = rewrite(code);
    checkSyntax(rewritten);
    return rewritten;
  } catch {
    return code;
  }
}

/** A program as `compile` gives it. One that records has a listing. */
export interface Script {
  code: string;
  listing?: Listing;
}

/** Throws if the parser or the browser refuses it. */
export function recordingScript(code: string): Script {
  const script = addHooks(withoutShebang(code));
  checkSyntax(script.code);
  return script;
}

export class Program {
  private readonly code: string;
  private deepCode?: string;

  constructor(code: string) {
    this.code = rewrittenIfPossible(withoutShebang(code), watchCatches);
  }

  instantiate(stack: DeepStack, isDeep: boolean, recorder?: Recorder): () => void {
    if (isDeep) {
      this.deepCode ??= rewrittenIfPossible(this.code, rewriteRecursion);
    }
    return evaluate(wrapped(isDeep ? (this.deepCode as string) : this.code))(stack, recorder);
  }
}
