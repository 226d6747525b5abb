// Tells a student's mistake from something that only this toolchain lacks.
import type { Diagnostic, Gap, Source } from "../contract";
import { type Complaint, complaints } from "./diagnostics";
import { MARK } from "./gcc-compat";

type Refusal = Diagnostic | { gap: Gap };

const GCC_HEADER =
  /^(?:(?:ext|bits|tr1|tr2|sys|linux|parallel|debug)\/.+|\w*intrin\.h|(?:omp|cpuid|quadmath|execinfo|termios|cxxabi|error|ucontext)\.h)$/;
const GCC_NAME = /^(?:__\w+|_[A-Z]\w+)$/;
const GLIBC_FUNCTION =
  /^(?:pthread_\w+|__\w+|m(?:un)?map|fork|signal|raise|alarm|getpid|[gs]etrlimit|tmpfile|popen|dup2?|_?(?:set|long)jmp)$/;

function mayCompileInGcc({ message, text }: Complaint, { language, code }: Source): boolean {
  if (/inline asm|in asm|not supported on this target/.test(message)) {
    return true;
  }
  if (language === "c") {
    // A nested function, unless a brace is missing.
    const isBalanced = code.split("{").length === code.split("}").length;
    return isBalanced && message.startsWith("function definition is not allowed");
  }
  // size_t is an unsigned long on a judge, but does not grow with that type here.
  const mixesSizeWithLong = /conflicting types(?=.*'unsigned long')(?=.*'unsigned long long')/;
  return message.startsWith("variable-sized object") || mixesSizeWithLong.test(text);
}

function gapBehind(complaint: Complaint, source: Source): Gap | undefined {
  const { message, text } = complaint;
  const quoted = /'([^']+)'/.exec(message)?.[1] ?? "";
  if (message.includes("with exceptions disabled")) {
    return { kind: "exceptions", detail: quoted };
  }
  if (
    (message.endsWith("file not found") && GCC_HEADER.test(quoted)) ||
    (/undeclared|unknown|no \w+ named/.test(message) && GCC_NAME.test(quoted)) ||
    (/undeclared/.test(message) && GLIBC_FUNCTION.test(quoted))
  ) {
    return { kind: "library", detail: quoted };
  }
  // Headers that WASI has only to say that it lacks the feature.
  const refusing = /^\/usr\/include\/wasm32-wasip1\/(\S+?):.*\n.*#\s*error/.exec(text)?.[1];
  if (refusing) {
    return { kind: "library", detail: refusing };
  }
  return mayCompileInGcc(complaint, source) ? { kind: "runtime", detail: message } : undefined;
}

export function compileFailure(messages: string, source: Source): Refusal {
  const errors = complaints(messages, "error", source.fileName);
  const gapOf = (error: Complaint) => gapBehind(error, source);
  const [first] = errors;
  if (!first) {
    return { gap: { kind: "runtime", detail: messages.trim() } };
  }
  // Something missing brings false errors after it. A try or a throw does not.
  const telling = errors.find((error) => gapOf(error)?.kind !== "exceptions") ?? first;
  const gap = gapOf(telling);
  if (gap) {
    return { gap };
  }
  const text = errors.flatMap((error) => (gapOf(error) ? [] : error.text)).join("");
  return { errors: text.replaceAll(MARK, ""), line: telling.line };
}

/**
 * x86-64 passes each integer in a register of its own, so printf forgives %d for a long long.
 * Here one argument of the wrong width garbles itself or the next.
 */
export function formatGap(messages: string, { fileName }: Source): Refusal | undefined {
  const isWide = (type: string) => type.includes("long long");
  const garbling = complaints(messages, "warning", fileName).find(({ message, text }) => {
    const [, wanted, given] =
      /^format specifies type (.+) but the argument has (.+)/.exec(message) ?? [];
    if (!wanted || !given || /\*|double|float/.test(message) || isWide(wanted) === isWide(given)) {
      return false;
    }
    const isAlone = text.split("\n")[1]?.split("%").length === 2;
    return isWide(wanted) || !isAlone;
  });
  return (
    garbling && {
      gap: { kind: "runtime", detail: `${fileName}:${garbling.line}: ${garbling.message}` },
    }
  );
}

export function linkFailure(messages: string, { code }: Source): Refusal {
  const missing = [...messages.matchAll(/undefined symbol: (?:__wrap_)?(.+)/g)].map(
    ([, symbol = ""]) => symbol,
  );
  const own = missing.find((symbol) => !GLIBC_FUNCTION.test(symbol));
  if (own) {
    const name = /(\w+)(?:\(|$)/.exec(own)?.[1];
    const line = code.split("\n").findIndex((text) => new RegExp(`\\b${name}\\b`).test(text)) + 1;
    return {
      errors: `undefined reference to '${own.replaceAll(MARK, "")}'\n`,
      line: line || undefined,
    };
  }
  if (missing[0]) {
    return { gap: { kind: "library", detail: missing[0] } };
  }
  return { gap: { kind: "runtime", detail: messages.split("\n", 1)[0] ?? "" } };
}
