// The calls that report what an instruction does to memory, in the library's templates too.
import { type Call, DESTRUCTOR, hook, numberIn, operandsOf, pointerIn } from "./instructions";

const ALLOCATES = /^@(?:malloc|_Zn[wa]m\w*)$/;
const FREES = /^@(?:free|_Zd[la]Pv\w*)$/;
const COPIES = /^@llvm\.mem(?:cpy|move|set)\./;
const CHANGES_NOTHING = /^@(?:llvm\.|__ubsan|__judge|__cxa|f?printf$|puts$|strn?(?:len|cmp)$)/;
const READS_WITH_FORMAT = /^@[fs]?scanf$/;
const READS_FROM_STREAM = /^@_ZNSt3__2(?:13basic_istream\w+rsER|rs)/;
const SIZES: Record<string, number> = { ptr: 4, float: 4, double: 8 };
const LARGEST_STORE = 16;

export interface Module {
  /** The functions whose bodies it has. */
  defined: Set<string>;
  /** Its string literals, by name. */
  literals: Map<string, string>;
}

/** `ignored` are the places of a library function's own variables. */
export function afterStore(line: string, isStudents: boolean, ignored: Set<string>): string[] {
  const [value = "", target = ""] = operandsOf(line.replace(/^ {2}store (?:volatile )?/, ""));
  const [type = ""] = value.split(" ");
  const size = SIZES[type] ?? (Math.ceil(Number(type.slice(1)) / 8) || LARGEST_STORE);
  const isPlain = /^ptr \S+$|\)$/.test(target) && !ignored.has(target);
  return isPlain ? [hook(isStudents ? "stored" : "touched", target, size)] : [];
}

function afterAllocation({ result, callee, operands }: Call): string[] | undefined {
  const [first = "", second = ""] = operands;
  const block = `ptr ${result}`;
  if (FREES.test(callee)) {
    return [hook("freed", pointerIn(first) ?? "ptr null")];
  }
  if (ALLOCATES.test(callee) && /^i32 /.test(first)) {
    return [hook("allocated", block, numberIn(first))];
  }
  if (callee === "@realloc" && /^i32 /.test(second)) {
    return [
      hook("freed", pointerIn(first) ?? "ptr null"),
      hook("allocated", block, numberIn(second)),
    ];
  }
  if (callee === "@calloc" && /^i32 /.test(first) && /^i32 /.test(second)) {
    const size = `%size.of.${result?.slice(1)}`;
    const product = `  ${size} = mul i32 ${numberIn(first)}, ${numberIn(second)}`;
    return [product, hook("allocated", block, size)];
  }
  return undefined;
}

/** What is read from the input counts as written, even if the same value was there. */
function afterInput({ callee, operands }: Call, { literals }: Module): string[] {
  const targets = operands.slice(1).flatMap((operand) => pointerIn(operand) ?? []);
  if (READS_FROM_STREAM.test(callee)) {
    return targets.map((target) => hook("stored", target, 1));
  }
  const format = operands
    .map((operand) => literals.get(numberIn(operand)))
    .filter(Boolean)
    .at(-1);
  const readsText = /%\d*[s[]|%\d+c/.test(format ?? "%s");
  return targets.flatMap((target) => [
    hook("stored", target, 1),
    ...(readsText ? [hook("touched", target, -1)] : []),
  ]);
}

/** A function that is already compiled reports nothing, so it may have changed all it was given. */
export function afterCall(call: Call, module: Module): string[] {
  const { callee, operands } = call;
  if (COPIES.test(callee)) {
    return [hook("touched", pointerIn(operands[0]) ?? "ptr null", numberIn(operands[2]))];
  }
  if (READS_WITH_FORMAT.test(callee) || READS_FROM_STREAM.test(callee)) {
    return afterInput(call, module);
  }
  // It goes on in the text of an earlier call.
  if (callee === "@strtok") {
    return [hook("touched", `ptr ${call.result}`, -1)];
  }
  const reportsItself = callee.startsWith("%") || module.defined.has(callee);
  if (reportsItself || CHANGES_NOTHING.test(callee) || DESTRUCTOR.test(callee)) {
    return [];
  }
  return (
    afterAllocation(call) ??
    operands.flatMap((operand) => {
      const pointer = pointerIn(operand);
      const size = /dereferenceable\((\d+)\)/.exec(operand)?.[1] ?? -1;
      return pointer && !module.literals.has(numberIn(operand))
        ? [hook("touched", pointer, size)]
        : [];
    })
  );
}
