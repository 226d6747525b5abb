// Changes to a program's text that leave everything else on its line.
import { parseProgram } from "./syntax-tree";

export class SourceEdits {
  private readonly edits: { start: number; end: number; text: string }[] = [];

  constructor(private readonly code: string) {}

  /** Edits at one place appear in the order in which they were made. */
  insert(place: number, text: string): void {
    this.replace(place, place, text);
  }

  replace(start: number, end: number, text: string): void {
    const lineBreaks = this.code.slice(start, end).replace(/[^\n\r\u2028\u2029]/g, "");
    this.edits.push({ start, end, text: text + lineBreaks });
  }

  apply(): string {
    let [result, copied] = ["", 0];
    for (const { start, end, text } of this.edits.sort((one, other) => one.start - other.start)) {
      result += this.code.slice(copied, start) + text;
      copied = Math.max(copied, end);
    }
    return result + this.code.slice(copied);
  }
}

/** A rewritten text has parentheses that would otherwise join one line to the next. */
export function withSemicolons(code: string): string {
  const edits = new SourceEdits(code);
  parseProgram(code, { onInsertedSemicolon: (place) => edits.insert(place, ";") });
  return edits.apply();
}
