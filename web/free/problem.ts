// The problem on screen: what is kept of it, and what the core makes of its format.
import type { Catalogue } from "../judge/mistakes/catalogue";
import {
  changeOwnProblem,
  MOST_OWN_TESTS,
  type OwnProblem,
  type OwnTest,
  ownProblem,
} from "../storage/own-problems";
import { FreeCore, type FreeSetup, LONGEST_INPUT, type Sample } from "../wasm/free-core";

export class OpenProblem {
  private readonly listeners: (() => void)[] = [];
  private cached: OwnProblem;
  private proposal = { key: "", notation: "" };

  constructor(
    readonly id: string,
    private readonly catalogue: Catalogue,
  ) {
    this.cached = ownProblem(id);
  }

  get kept(): OwnProblem {
    return this.cached;
  }

  get core(): FreeCore {
    return this.catalogue.core.as(FreeCore);
  }

  /** What is in the two boxes, tidied. Null if either is too long. */
  get boxes(): Sample | null {
    const { input, expected } = this.kept;
    return Math.max(input.length, expected.length) > LONGEST_INPUT
      ? null
      : { input: this.core.tidied(input), expected: this.core.tidied(expected) };
  }

  /** The inputs that are known to be valid ones, as many as the core takes at once. */
  get samples(): string[] {
    const { tests } = this.kept;
    const typed = this.boxes?.input;
    const isNew = typed && !tests.some(({ input }) => input === typed);
    const inputs = tests.filter(({ isFound }) => !isFound).map(({ input }) => input);
    let room = LONGEST_INPUT;
    // An input that is still being typed must not spoil what whole samples show.
    return (isNew && inputs.length === 0 ? [typed] : inputs).filter(({ length }) => {
      room -= length;
      return room >= 0;
    });
  }

  setupWith(hasGenerator: boolean): FreeSetup {
    const { notation, isProposed, seconds } = this.kept;
    // A guess must not shrink what the generator was written to get right.
    return { notation: hasGenerator && isProposed ? "" : notation, hasGenerator, seconds };
  }

  /** Whether the format is at fault, or the input does not fit it. */
  rulesOut(input: string): boolean {
    const { hasFormat, fault } = this.core.openProblem(this.setupWith(false));
    const isChecked = hasFormat && input.length <= LONGEST_INPUT;
    return Boolean(fault || (isChecked && this.core.misfitOf(input).text));
  }

  /** Why the format cannot be searched by, if it cannot. Narrower bounds than a sample's are no fault. */
  lackOfFormat(hasGenerator: boolean): "bad_format" | "no_format" | "other_shape" | null {
    const { hasFormat, fault } = this.core.openProblem(this.setupWith(hasGenerator));
    if (fault || !hasFormat) {
      return fault ? "bad_format" : hasGenerator ? null : "no_format";
    }
    const misfits = this.samples.map((sample) => this.core.misfitOf(sample));
    const fitsNone = misfits.every(({ text }) => text);
    return fitsNone && misfits.some(({ isOfShape }) => isOfShape) ? "other_shape" : null;
  }

  watch(listener: () => void): void {
    this.listeners.push(listener);
    listener();
  }

  change(changes: Partial<OwnProblem>): void {
    this.cached = { ...ownProblem(this.id), ...changes };
    const proposal = this.cached.isProposed && { notation: this.propose() };
    this.cached = { ...this.cached, ...proposal };
    changeOwnProblem(this.id, this.cached);
    for (const listener of this.listeners) {
      listener();
    }
  }

  /** A test that is there already only gains its expected output. Returns how many had no room. */
  addTests(added: OwnTest[]): number {
    const { tests } = ownProblem(this.id);
    let left = 0;
    for (const test of added.filter(({ input }) => input)) {
      const known = tests.find(({ input }) => input === test.input);
      const oldestFound = tests.findIndex(({ isFound }) => isFound);
      if (known) {
        known.expected = test.expected || known.expected;
      } else if (tests.length < MOST_OWN_TESTS || oldestFound >= 0) {
        tests.splice(oldestFound, Number(tests.length === MOST_OWN_TESTS));
        tests.push(test);
      } else {
        left++;
      }
    }
    this.change({ tests });
    return left;
  }

  /** Makes a test of what is in the boxes. Returns false if there is no room for it. */
  keepBoxes(): boolean {
    const { boxes } = this;
    return boxes !== null && this.addTests([{ ...boxes, isFound: false }]) === 0;
  }

  /** What was there stays as a test. If it cannot, it stays where it is. */
  putInBoxes({ input, expected }: Sample): void {
    if (this.keepBoxes()) {
      this.change({ input, expected });
    }
  }

  /** Every keystroke asks, and few change the samples. */
  private propose(): string {
    const { samples } = this;
    const key = samples.join("\0");
    if (key !== this.proposal.key) {
      this.proposal = { key, notation: this.core.propose(samples) };
    }
    return this.proposal.notation;
  }
}
