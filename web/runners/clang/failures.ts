// Tells a student's mistake from something that only this toolchain lacks.
import type { Diagnostic, Limitation, Source } from "../contract";
import { withHeaderNote } from "./c-header-notes";
import { MARK } from "./code-parts";
import { type ClangMessage, parseMessages } from "./diagnostics";

type Failure = Diagnostic | { limitation: Limitation };

const GCC_HEADER =
  /^(?:(?:ext|bits|tr1|tr2|sys|linux|parallel|debug)\/.+|\w*intrin\.h|(?:omp|cpuid|quadmath|execinfo|termios|cxxabi|error|ucontext)\.h)$/;
const GCC_NAME = /^(?:__\w+|_[A-Z]\w+)$/;
const GLIBC_FUNCTION =
  /^(?:pthread_\w+|__\w+|m(?:un)?map|fork|signal|raise|alarm|getpid|[gs]etrlimit|tmpfile|popen|dup2?|_?(?:set|long)jmp)$/;

function mayCompileInGcc({ message, text }: ClangMessage, { language, code }: Source): boolean {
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

function limitationBehind(error: ClangMessage, source: Source): Limitation | undefined {
  const { message, text } = error;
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
  const stubHeader = /^\/usr\/include\/wasm32-wasip1\/(\S+?):.*\n.*#\s*error/.exec(text)?.[1];
  if (stubHeader) {
    return { kind: "library", detail: stubHeader };
  }
  return mayCompileInGcc(error, source) ? { kind: "runtime", detail: message } : undefined;
}

export function compileFailure(messages: string, source: Source): Failure {
  const errors = parseMessages(messages, "error", source.fileName);
  const limitationOf = (error: ClangMessage) => limitationBehind(error, source);
  const [first] = errors;
  if (!first) {
    return { limitation: { kind: "runtime", detail: messages.trim() } };
  }
  // Something missing brings false errors after it. A try or a throw does not.
  const decisive = errors.find((error) => limitationOf(error)?.kind !== "exceptions") ?? first;
  const limitation = limitationOf(decisive);
  if (limitation) {
    return { limitation };
  }
  const text = errors
    .filter((error) => !limitationOf(error))
    .map((error) => (source.language === "c" ? withHeaderNote(error) : error.text))
    .join("");
  return { errors: text.replaceAll(MARK, ""), line: decisive.line };
}

export function formatLimitation({ line, message }: ClangMessage, { fileName }: Source): Failure {
  return { limitation: { kind: "runtime", detail: `${fileName}:${line}: ${message}` } };
}

export function linkFailure(messages: string, { code }: Source): Failure {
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
    return { limitation: { kind: "library", detail: missing[0] } };
  }
  return { limitation: { kind: "runtime", detail: messages.split("\n", 1)[0] ?? "" } };
}
