// The page's state, and every way to change it. Panels call these methods and watch the state.
import type { Core, Reading, Slots } from "./core";
import { COMMON_PHRASES, type Language, rememberLanguage } from "./language";
import type { Example, Problem } from "./problems/problem";
import { Replay } from "./replay";
import { Store } from "./store";

export type LinkFault = "cut" | "damaged" | "newer" | "unknown";

export interface State {
  language: Language;
  problem: Problem;
  text: string;
  /** Null while there is no text. */
  reading: Reading | null;
  replay: Replay | null;
  linkFault: LinkFault | null;
  step: number;
  playing: boolean;
  speed: number;
  /** Counts the times that `step` was jumped to, with nothing to animate. */
  jumps: number;
  /** Counts the choices of a problem or an example: each gets a history entry. */
  visits: number;
}

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 16, 64];

/** A long run starts at the lowest speed that plays it in about this many ordinary steps' time. */
const STEPS_WORTH_WAITING_FOR = 160;

interface Opening {
  step?: number;
  play?: boolean;
  isVisit?: boolean;
  linkFault?: LinkFault;
}

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export class App extends Store<State> {
  private readonly drafts = new Map<string, string>();
  private chosenSpeed: number | null = null;

  constructor(
    readonly core: Core,
    readonly problems: [Problem, ...Problem[]],
    language: Language,
  ) {
    super({
      language,
      problem: problems[0],
      text: "",
      reading: null,
      replay: null,
      linkFault: null,
      step: 0,
      playing: false,
      speed: 1,
      jumps: 0,
      visits: 0,
    });
    this.loadPhrases(problems[0], language);
  }

  /** A sentence of the page's own. */
  say(id: string, slots?: Slots): string {
    return this.core.say(`ui.${id}`, slots);
  }

  /** A phrase with no slots from the files of a problem. */
  phrase(key: string, problem = this.state.problem): string {
    return problem.phrases[this.state.language][key] ?? "";
  }

  findProblem(id: string | null): Problem | undefined {
    return this.problems.find((problem) => problem.id === id);
  }

  open(problem: Problem, text: string, opening: Opening = {}): void {
    if (problem !== this.state.problem) {
      this.loadPhrases(problem, this.state.language);
    }
    if (text) {
      this.drafts.set(problem.id, text);
    }
    const read = this.read(problem, text);
    const steps = read.replay?.solved.steps ?? 0;
    const fitting = SPEEDS.find((speed) => speed >= 1 && steps <= speed * STEPS_WORTH_WAITING_FOR);
    this.update({
      ...read,
      problem,
      text,
      linkFault: opening.linkFault ?? null,
      step: Math.min(opening.step ?? 0, steps),
      playing: Boolean(opening.play) && steps > 0 && !prefersStillness(),
      speed: this.chosenSpeed ?? fitting ?? 1,
      jumps: this.state.jumps + 1,
      visits: this.state.visits + Number(Boolean(opening.isVisit)),
    });
  }

  /** Opens what was last in the box for this problem, or else its first example. */
  openProblem(problem: Problem, opening: Opening): void {
    this.open(problem, this.drafts.get(problem.id) ?? problem.examples[0].input, opening);
  }

  chooseExample(example: Example): void {
    this.open(this.state.problem, example.input, { play: true, isVisit: true });
  }

  setLanguage(language: Language): void {
    rememberLanguage(language);
    this.loadPhrases(this.state.problem, language);
    this.update({ language, ...this.read(this.state.problem, this.state.text) });
  }

  setSpeed(speed: number): void {
    this.chosenSpeed = speed;
    this.update({ speed });
  }

  togglePlaying(): void {
    const { playing, step, replay } = this.state;
    if (!playing && step === replay?.solved.steps) {
      this.jumpTo(0);
    }
    this.update({ playing: !playing && replay !== null });
  }

  stepBy(count: number): void {
    this.update({ playing: false, step: this.withinRun(this.state.step + count) });
  }

  jumpTo(step: number): void {
    this.update({ playing: false, step: this.withinRun(step), jumps: this.state.jumps + 1 });
  }

  private withinRun(step: number): number {
    return Math.max(0, Math.min(step, this.state.replay?.solved.steps ?? 0));
  }

  private loadPhrases(problem: Problem, language: Language): void {
    this.core.setPhrases({ ...COMMON_PHRASES[language], ...problem.phrases[language] });
  }

  private read(problem: Problem, text: string): Pick<State, "reading" | "replay"> {
    const reading = /\S/.test(text) ? this.core.open(problem.id, text) : null;
    const isSolved = reading !== null && reading.outcome !== "unreadable";
    return { reading, replay: isSolved ? new Replay(this.core, problem, reading) : null };
  }
}
