// Clang's errors about C do not say which header is missing. gcc's do.
import type { ClangMessage } from "./diagnostics";
import { gccNames, headerNote } from "./gcc-names";

const UNKNOWN = /^(?:use of undeclared identifier|unknown type name) '(\w+)'/;
const IN_C_TOO = /^c(assert|float|limits|math|stddef|stdint|stdio)$/;

function headerOf(name: string): string | undefined {
  if (["bool", "true", "false"].includes(name)) {
    return "stdbool.h";
  }
  // The rest are functions, which C calls without a declaration: here they are misspelt variables.
  const isMacroOrType = /^[A-Z]|_t$|^std/.test(name);
  const stem = IN_C_TOO.exec(gccNames([]).get(name)?.home ?? "")?.[1];
  return isMacroOrType && stem ? `${stem}.h` : undefined;
}

export function withHeaderNote({ message, text }: ClangMessage): string {
  const name = UNKNOWN.exec(message)?.[1] ?? "";
  const header = headerOf(name);
  const place = text.split(" ", 1)[0];
  return header
    ? text.replace(/^(?:.*\n)(?: .*\n)*/, `$&${place} ${headerNote(name, header)}\n`)
    : text;
}
