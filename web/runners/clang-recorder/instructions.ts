// Reads single instructions of LLVM's text form, as clang writes them without optimising.

export const NAME = /(?:[\w$.-]+|"[^"]*")/.source;
const CALL = new RegExp(`^  (?:(%${NAME}) = )?(?:tail )?call .*?([@%]${NAME})\\(`);
const ATTRIBUTES =
  /^ptr (?:(?:[a-z_]+\((?:[^()"]|"[^"]*")*\)|align \d+|(?!getelementptr|inttoptr|null)[a-z_]+) )*/;

export const DESTRUCTOR = /D[012](?:B\w+)?Ev"?$/;

export interface Call {
  result?: string;
  /** It starts with % if the call is through a pointer. */
  callee: string;
  /** Each with its type and attributes. */
  operands: string[];
}

/** The parts between commas, up to the end or to a bracket that was opened before. */
export function operandsOf(text: string): string[] {
  const operands = [""];
  let depth = 0;
  for (const part of text.match(/"[^"]*"|[^"()[\]{},]+|./g) ?? []) {
    depth += "([{".includes(part) ? 1 : ")]}".includes(part) ? -1 : 0;
    if (depth < 0) {
      break;
    }
    operands.push(part === "," && depth === 0 ? "" : operands.pop() + part);
  }
  return operands.map((operand) => operand.trim());
}

export function callIn(line: string): Call | undefined {
  const [start, result, callee] = CALL.exec(line) ?? [];
  return start && callee
    ? { result, callee, operands: operandsOf(line.slice(start.length)) }
    : undefined;
}

/** Without its attributes. Nothing if it is no pointer. */
export function pointerIn(operand = ""): string | undefined {
  return operand.startsWith("ptr ") ? operand.replace(ATTRIBUTES, "ptr ") : undefined;
}

export const numberIn = (operand = ""): string => operand.slice(operand.lastIndexOf(" ") + 1);

/** The node that a line is marked with, such as its "dbg". */
export function attachment(line: string, name: string): string | undefined {
  const at = line.lastIndexOf(` !${name} !`);
  return at < 0 ? undefined : /!\d+/.exec(line.slice(at))?.[0];
}

export function labelIn(line: string): string | undefined {
  return /^([^\s:]+):/.exec(line)?.[1];
}

/** A call of one of the recorder's `Hooks`. An operand is a pointer with its type, or a number. */
export function hook(name: string, ...operands: (string | number)[]): string {
  const typed = operands.map((each) => (String(each).startsWith("ptr ") ? each : `i32 ${each}`));
  return `  call void @record.${name}(${typed.join(", ")})`;
}
