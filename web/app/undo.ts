// One problem's past texts, and what each step did to the drafts. The browser's own undo is cleared
// when a script sets the text.
import { type DraftChange, keepDraft, revertDrafts } from "../storage/drafts";

export interface Version {
  text: string;
  pick: number;
  step: number;
  title: string;
}

/** How the user came to a version. */
export interface Origin {
  /** Their own work, to be kept as a draft: a change to the text, a new text, or a whole paste. */
  authored?: "changed" | "new" | "pasted";
  /** Changes in a row with the same group, such as one burst of typing, are undone together. */
  undoGroup?: unknown;
  /** The step that a steered move led to. A move is undone even if it left the text as it was. */
  movedTo?: number;
}

interface Entry extends Origin {
  version: Version;
  change?: DraftChange;
}

const MOST_VERSIONS = 300;
/** @public The tests import it through a bundle, which Knip cannot follow. */
export const MOST_CHARACTERS = 8_000_000;

export class UndoHistory {
  private readonly past: Entry[] = [];
  private future: Entry[] = [];
  private present: Entry | undefined;

  constructor(private readonly problem: string) {}

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  get version(): Version | undefined {
    return this.present?.version;
  }

  /** The same object whenever undo or redo returns to this step, and at no other with its text. */
  get place(): unknown {
    return this.present;
  }

  /** Whether the user put in the present text as a whole, and has not edited or undone since. */
  get isWholeText(): boolean {
    const authored = this.present?.authored;
    return !this.canRedo && (authored === "new" || authored === "pasted");
  }

  get movedTo(): number | undefined {
    return this.present?.movedTo;
  }

  /** Saves the pick, step and title of the present text, for undo to restore. */
  leave({ pick, step, title }: Omit<Version, "text">): void {
    if (this.present) {
      this.present.version = { text: this.present.version.text, pick, step, title };
    }
  }

  record(text: string, { authored, undoGroup, movedTo }: Origin): void {
    const before = this.present;
    if (before?.version.text === text && movedTo === undefined) {
      return;
    }
    const continues = undoGroup !== undefined && undoGroup === before?.undoGroup;
    // A text that only happens to equal an older draft does not replace that draft.
    const owned = before?.change ? before.change.added?.text : before?.version.text;
    let change = authored && this.keep(text, authored, authored === "changed" ? owned : undefined);
    if (continues && change && before.change) {
      const { replaced, dropped } = before.change;
      change = { added: change.added, replaced, dropped: [...change.dropped, ...dropped] };
    }
    if (before && !continues) {
      this.past.push(before);
    }
    const version = { text, pick: 1, step: 0, title: "" };
    authored = continues ? before.authored : authored;
    this.present = { version, authored, undoGroup, movedTo, change };
    this.future = [];
    if (this.past.length > MOST_VERSIONS) {
      this.past.shift();
    }
  }

  /** All problems share one limit. The largest history gives way, but each keeps its last undo. */
  static trim(histories: UndoHistory[]): void {
    while (histories.reduce((sum, each) => sum + each.characters, 0) > MOST_CHARACTERS) {
      const [largest] = histories
        .filter(({ past }) => past[1])
        .sort((first, second) => second.characters - first.characters);
      if (!largest?.past.shift()) {
        return;
      }
    }
  }

  private get characters(): number {
    return [...this.past, ...this.future]
      .flatMap(({ version, change }) => [version, change?.replaced, ...(change?.dropped ?? [])])
      .reduce((sum, kept) => sum + (kept?.text.length ?? 0), 0);
  }

  /** `authored` is that of the step which was crossed. */
  moveInHistory(direction: "undo" | "redo"): (Version & Pick<Origin, "authored">) | undefined {
    const [from, to] = direction === "undo" ? [this.past, this.future] : [this.future, this.past];
    const [left, reached] = [this.present, from.pop()];
    if (!left || !reached) {
      return undefined;
    }
    to.push(left);
    this.present = reached;
    left.undoGroup = reached.undoGroup = undefined;
    if (direction === "undo" && left.change) {
      revertDrafts(this.problem, left.change);
    } else if (direction === "redo" && reached.authored) {
      const { version, authored, change } = reached;
      reached.change = this.keep(version.text, authored, change?.replaced?.text);
    }
    return { ...reached.version, authored: (direction === "undo" ? left : reached).authored };
  }

  private keep(text: string, authored: Origin["authored"], replaces?: string): DraftChange {
    return keepDraft(this.problem, { text, isPasted: authored === "pasted" }, replaces);
  }
}
