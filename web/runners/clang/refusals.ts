// Tells a student's mistake from something that only this toolchain lacks.
import type { Diagnostic, Gap, Source } from "../contract";
import { type Complaint, complaints } from "./diagnostics";
import { MARK } from "./like-gcc";

type Refusal = Diagnostic | { gap: Gap };

const GCC_HEADER =
  /^(?:(?:ext|bits|tr1|tr2|sys|linux|parallel|debug)\/.+|\w*intrin\.h|(?:omp|cpuid|quadmath|execinfo|termios|cxxabi|error|ucontext)\.h)$/;
const GCC_NAME = /^(?:__\w+|_[A-Z]\w+)$/;
const GLIBC_FUNCTION =
  /^(?:pthread_\w+|__\w+|m(?:un)?map|fork|signal|raise|alarm|getpid|[gs]etrlimit|tmpfile|popen|dup2?|_?(?:set|long)jmp)$/;

function gapBehind({ message, text }: Complaint): Gap | undefined {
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
  return /inline asm|in asm|not supported on this target/.test(message)
    ? { kind: "runtime", detail: message }
    : undefined;
}

export function compileFailure(messages: string, { fileName, language }: Source): Refusal {
  const errors = complaints(messages, "error", fileName);
  const gapOf = (error: Complaint): Gap | undefined =>
    language === "cpp" && error.message.startsWith("variable-sized object")
      ? { kind: "runtime", detail: error.message }
      : gapBehind(error);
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
