// Finds the place in a program that clang means by a line and a column.

/** Ends what is put before a program, so that the program's lines keep their numbers. */
export const END_OF_PRELUDE = "\n#line 1\n";

export function withoutPrelude(code: string): string {
  return code.split(END_OF_PRELUDE).at(-1) ?? "";
}

/** An index into `code`. Clang counts from 1, and its columns are bytes. */
export function indexAt(code: string, line: number, column: number): number {
  const lines = code.split(/(?<=\n)/);
  const before = new TextEncoder().encode(lines[line - 1]).subarray(0, column - 1);
  return lines.slice(0, line - 1).join("").length + new TextDecoder().decode(before).length;
}

export function textOfLine(code: string, line: number): string {
  return code.split("\n")[line - 1] ?? "";
}
