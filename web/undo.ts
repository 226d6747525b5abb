export interface Version {
  text: string;
  pick: number;
  step: number;
  /** The user wrote it, and did not get it from a link or an example. */
  wasDraft: boolean;
}

const MOST_VERSIONS = 300;
const MOST_CHARACTERS = 8_000_000;

/** One problem's past texts. The browser's own undo forgets all when a script sets the text. */
export class UndoHistory {
  private readonly past: Version[] = [];
  private future: Version[] = [];
  private lastGroup: unknown;

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Changes in a row with the same `group`, such as one burst of typing, are undone together. */
  record(before: Version, group?: unknown): void {
    if (group === undefined || group !== this.lastGroup) {
      this.past.push(before);
    }
    this.lastGroup = group;
    this.future = [];
    let characters = this.past.reduce((sum, { text }) => sum + text.length, 0);
    while (this.past.length > MOST_VERSIONS || (characters > MOST_CHARACTERS && this.past[1])) {
      characters -= this.past.shift()?.text.length ?? 0;
    }
  }

  travel(direction: "undo" | "redo", present: Version): Version | undefined {
    const [from, to] = direction === "undo" ? [this.past, this.future] : [this.future, this.past];
    const version = from.pop();
    if (version) {
      to.push(present);
    }
    this.lastGroup = undefined;
    return version;
  }
}
