// What a program writes, kept within bounds.

const MOST_CHARACTERS = 1 << 20;
const TAIL_CHARACTERS = 16 * 1024;

export class Streams {
  output = "";
  private head = "";
  private tail = "";

  get isOverLimit(): boolean {
    return this.output.length >= MOST_CHARACTERS;
  }

  get errors(): string {
    return this.head + this.tail.slice(-TAIL_CHARACTERS);
  }

  /** The runner must stop the program once it `isOverLimit`. */
  writeOutput(text: string): void {
    this.output += text.slice(0, MOST_CHARACTERS - this.output.length);
  }

  /** Debug prints are no fault, however many. Of too many, the middle is left out. */
  writeError(text: string): void {
    const room = MOST_CHARACTERS - TAIL_CHARACTERS - this.head.length;
    this.head += text.slice(0, room);
    this.tail += text.slice(room);
    if (this.tail.length > 4 * TAIL_CHARACTERS) {
      this.tail = this.tail.slice(-TAIL_CHARACTERS);
    }
  }
}

/** Each engine has its own words for it. */
export function isStackOverflow(error: unknown): boolean {
  return /call stack size|too much recursion/i.test(String(error));
}
