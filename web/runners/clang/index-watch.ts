// Follows one run's indexes that are out of range. The program's side is in indexes.c.
import { indexAt, textOfLine } from "./source-places";

/** Reading the stack is slow, and a loop may take the same address a million times. */
const MOST_LOOKS = 100;

const BEFORE_ADDRESS = /(?:[(,=?:{]|\breturn)\s*&[\s(]*/.source;
const ADDRESS_OF_ELEMENT = new RegExp(`${BEFORE_ADDRESS}[\\w$.>-]+\\s*\\[`);
const ENDS_BEFORE_ADDRESS = new RegExp(`${BEFORE_ADDRESS}[\\w$.>-]*$`);
const START_OF_ROW = /^[\w$]+(?:\s*\[[^\]]*\])+\s*\[0\]/;

/** As in `sort(&v[0], &v[n])`, which uses no element at the end. */
function takesAddress(text: string): boolean {
  return ADDRESS_OF_ELEMENT.test(text.replace(/scanf\s*\([^;]*/g, ""));
}

export class IndexWatch {
  firstLine?: number;
  /** Which of the bad indexes, counted from 1, proved later to have been written to. */
  written?: number;
  private count = 0;

  /**
   * @param presentLine the student's line that is running, where the engine tells it
   * @param stopAt the `written` of an earlier run on the same input
   */
  constructor(
    private readonly code: string,
    private readonly presentLine: () => number | undefined,
    private readonly stopAt?: number,
  ) {}

  readonly imports = {
    outside_array: (line: number, column: number) => {
      if (!this.firstLine && !this.isArrayEnd(line, column)) {
        this.firstLine = line;
      }
    },
    outside_container: (index: number, size: number, mayGoOn: number) => {
      const isWrite = ++this.count === this.stopAt;
      if (mayGoOn && !isWrite && (this.firstLine || this.count > MOST_LOOKS)) {
        return;
      }
      const line = this.presentLine();
      const text = line ? textOfLine(this.code, line) : this.code;
      if (!isWrite && index === size && takesAddress(text)) {
        return;
      }
      if (isWrite || !mayGoOn) {
        throw new BadIndex(`index out of range: ${index}, where the size is ${size}`);
      }
      this.firstLine = line;
    },
    wrote_outside: () => {
      this.written = this.count;
      throw new BadIndex("index out of range in an earlier write");
    },
  };

  /** `grid[0] + rows * columns` and `&grid[rows][0]` only say where a whole grid ends. */
  private isArrayEnd(line: number, column: number): boolean {
    const index = indexAt(this.code, line, column);
    const [before, after] = [this.code.slice(0, index), this.code.slice(index)];
    return /^[+-]/.test(after) || (START_OF_ROW.test(after) && ENDS_BEFORE_ADDRESS.test(before));
  }
}

export class BadIndex extends Error {}
