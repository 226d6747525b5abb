// Every way to change the input and the player. Panels call these methods and watch the state.

import type { Listing, Problem } from "../problems/problem";
import { Replay } from "../scene/replay";
import { WHOLE_BOARD } from "../scene/viewport";
import { draftsOf, keepDraft } from "../storage/drafts";
import { type Language, type Phrases, rememberLanguage } from "../text/language";
import type { Reading, Slots } from "../wasm/core";
import type { Engine } from "../wasm/engine";
import { languageChunk, loadedChunk, noticeOf } from "./lazy-chunks";
import { loadLanguage, type ProblemRegistry } from "./problem-registry";
import { openSeparateView, separateViewOf } from "./separate-views";
import { type Divergence, initialState, type LinkFault, SPEEDS, type State } from "./state";
import { Store } from "./store";
import { type Origin, UndoHistory } from "./undo";

/** A long run starts at the lowest speed that plays it in about this many ordinary steps' time. */
const TARGET_PLAY_STEPS = 160;

interface OpenOptions extends Origin {
  step?: number;
  pick?: number;
  title?: string;
  play?: boolean;
  isVisit?: boolean;
  linkFault?: LinkFault;
  view?: State["view"];
  divergence?: Divergence;
  linkedCode?: string;
  linkedAddress?: string;
  /** The other problem in whose box the text was pasted. */
  pastedIn?: Problem;
  /** Of the text, if the core has it open already. */
  reading?: Reading;
}

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export function prefersReducedMotion(): boolean {
  return reducedMotion.matches;
}

export class App extends Store<State> {
  private readonly histories = new Map<Problem, UndoHistory>();
  /** The paste that led here from another problem, where undoing it leads back. */
  private pasteSwitch: { from: Problem; to: Problem; place: unknown } | null = null;
  private choices = 0;
  private addedPhrases: Partial<Record<Language, Phrases>> = {};
  /** Those of the open problem and of the page, in the user's language. */
  phrases: Phrases = {};
  /** The judge sets it, once it has loaded. */
  writeJudgeLink?: () => ReturnType<Engine["writeLink"]> & { whenCopied?: string };
  private chosenSpeed: number | null = null;

  constructor(
    readonly core: Engine,
    readonly registry: ProblemRegistry,
    language: Language,
  ) {
    super(initialState(registry.first, language));
    this.loadPhrases(registry.first, language);
  }

  get history(): UndoHistory | undefined {
    return this.histories.get(this.state.problem);
  }

  get canUndo(): boolean {
    return Boolean(this.problemToReturnTo() ?? this.history?.canUndo);
  }

  get holdsExample(): boolean {
    return this.state.problem.examples.some(({ input }) => input === this.state.text);
  }

  get shift(): number {
    return this.state.shift;
  }

  /** A sentence of the page's own. */
  say(id: string, slots?: Slots): string {
    return this.core.say(`ui.${id}`, slots);
  }

  /** A phrase with no slots from the files of a problem, or that problems share. */
  phrase(key: string): string {
    return this.phrases[key] ?? "";
  }

  addPhrases(phrases: Record<Language, Phrases>): void {
    for (const language of ["en", "ko"] as const) {
      this.addedPhrases[language] = { ...this.addedPhrases[language], ...phrases[language] };
    }
    this.loadPhrases(this.state.problem, this.state.language);
  }

  titleOf({ id, titles }: Listing, separator = " "): string {
    return id + separator + titles[this.state.language];
  }

  /** Acts at once, unless the problem has yet to load. A later choice then overrules this one. */
  withProblem(id: string | null, act: (problem: Problem | undefined) => void): void {
    const [listing, choice] = [this.registry.listed(id), ++this.choices];
    if (!listing || this.registry.find(id)) {
      act(this.registry.find(id));
      return;
    }
    this.registry.load(listing).then(
      (problem) => choice === this.choices && act(problem),
      (error) => {
        // The picker would cover the notice.
        const view = this.state.view === "gallery" ? "playground" : this.state.view;
        return choice === this.choices && this.update({ view, notice: noticeOf(error) });
      },
    );
  }

  /**
   * For a problem that may have yet to load. The returned function runs `open`, and moves there any
   * whole input that was put in meanwhile, as if the problem had opened at once.
   */
  beginOpening(): (open: () => void) => void {
    const [history, place] = [this.history, this.history?.place];
    return (open) => {
      const { text } = this.state;
      const isPutIn = history === this.history && history?.place !== place && history?.isWholeText;
      if (isPutIn) {
        this.takeBackPaste();
      }
      open();
      if (isPutIn) {
        this.open(this.state.problem, text, { play: true, authored: "pasted" });
      }
    };
  }

  /** Puts `text` in the box. What was there can be had back with undo. */
  open(problem: Problem, text: string, options: OpenOptions = {}): void {
    const history = this.histories.get(problem) ?? new UndoHistory(problem.id);
    this.history?.leave(this.state);
    this.histories.set(problem, history);
    history.record(text, options);
    UndoHistory.trim([...this.histories.values()]);
    if (options.pastedIn) {
      this.pasteSwitch = { from: options.pastedIn, to: problem, place: history.place };
    } else if (problem !== this.pasteSwitch?.to) {
      this.pasteSwitch = null;
    }
    this.show(problem, text, options);
  }

  /** The core holds one input at a time. This reopens the one in the box, after another was read. */
  reopen(): void {
    const { problem, text, pick } = this.state;
    this.core.open(problem.id, text, pick);
  }

  /** Opens what was last in the box for this problem, else its draft, else its first example. */
  openProblem(problem: Problem, options: OpenOptions): void {
    this.history?.leave(this.state);
    const last = this.histories.get(problem)?.version;
    const text = last?.text || (draftsOf(problem.id)[0] ?? problem.examples[0].input);
    this.open(problem, text, { ...options, pick: last?.pick, title: last?.text && last.title });
  }

  /** Returns what is wrong with the link, if it opened nothing. */
  openLink(address: string, options: OpenOptions): LinkFault | null {
    const {
      status,
      problem: id,
      example: exampleId,
      input,
      step,
      title,
      code,
      view,
    } = this.core.readLink(address);
    const problem = this.registry.find(id);
    const example = problem?.examples.find((each) => each.id === exampleId);
    if (status !== "problem" && status !== "example" && status !== "input") {
      return status === "empty" ? "damaged" : status;
    }
    if (!problem || (status === "example" && !example)) {
      return "unknown";
    }
    if (status === "input") {
      this.open(problem, input, {
        ...options,
        step,
        title,
        linkedCode: code,
        linkedAddress: address,
        ...((code || view === "judge") && { view: "judge" }),
      });
    } else if (example) {
      this.open(problem, example.input, { ...options, play: true });
    } else {
      this.openProblem(problem, { ...options, play: true });
    }
    return null;
  }

  openPastedLink(address: string): void {
    if (separateViewOf(address)) {
      openSeparateView(address.slice(address.indexOf("#")).trim());
      return;
    }
    const { status, problem } = this.core.readLink(address);
    this.withProblem(problem, () => {
      if (["input", "problem", "example"].includes(status) && problem) {
        this.takeBackPaste();
      }
      const fault = this.openLink(address, { isVisit: true });
      if (fault) {
        this.update({ notice: { id: `link_${fault}` } });
      }
    });
  }

  moveTextTo(problem: Problem): void {
    const { problem: from, text } = this.state;
    this.takeBackPaste();
    this.open(problem, text, { play: true, isVisit: true, authored: "pasted", pastedIn: from });
  }

  moveInHistory(direction: "undo" | "redo"): void {
    const problem = direction === "undo" && this.problemToReturnTo();
    if (problem) {
      this.openProblem(problem, { isVisit: true });
    } else {
      this.moveInProblemHistory(direction);
    }
  }

  async setLanguage(language: Language): Promise<void> {
    try {
      await loadLanguage(language);
    } catch (error) {
      return this.update({ notice: noticeOf(error) });
    }
    const { problem, text, pick } = this.state;
    rememberLanguage(language);
    this.loadPhrases(problem, language);
    this.update({ language, ...this.read(problem, text, pick) });
  }

  setFirstIndex(firstIndex: State["firstIndex"]): void {
    const { problem, text, pick } = this.state;
    this.update({ firstIndex, divergence: null, ...this.read(problem, text, pick, firstIndex) });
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

  /** To the nearest marked step before or after this one, or else to that end of the run. */
  jumpToEvent(way: -1 | 1): void {
    const { replay, step } = this.state;
    const beyond = replay?.solved.marks.filter((mark) => way * (mark.step - step) > 0);
    this.jumpTo(beyond?.at(way > 0 ? 0 : -1)?.step ?? way * Number.POSITIVE_INFINITY);
  }

  private problemToReturnTo(): Problem | undefined {
    return this.pasteSwitch?.place === this.history?.place ? this.pasteSwitch?.from : undefined;
  }

  private moveInProblemHistory(direction: "undo" | "redo"): void {
    this.history?.leave(this.state);
    const version = this.history?.moveInHistory(direction);
    if (version) {
      // A title that was given after an edit stays when the edit is undone.
      const title = version.authored === "changed" ? this.state.title : version.title;
      this.show(this.state.problem, version.text, { ...version, title });
    }
  }

  /** Text that belongs elsewhere must not stay behind as this problem's draft. */
  private takeBackPaste(): void {
    const { problem, text } = this.state;
    this.moveInProblemHistory("undo");
    keepDraft(problem.id, { text: "", isPasted: true }, text);
  }

  /** Like `open`, but undo does not learn of it. */
  show(problem: Problem, text: string, options: OpenOptions): void {
    const isSameProblem = problem === this.state.problem;
    if (!isSameProblem) {
      this.loadPhrases(problem, this.state.language);
    }
    // A student's trace uses the statement's numbering, so the board does too.
    const firstIndex = options.divergence ? null : this.state.firstIndex;
    const read = this.read(problem, text, options.pick ?? 1, firstIndex, options.reading);
    const steps = read.replay?.solved.steps ?? 0;
    const step = Math.min(options.step ?? 0, steps);
    const fitting = SPEEDS.find((speed) => speed >= 1 && steps <= speed * TARGET_PLAY_STEPS);
    const building = this.state.building && isSameProblem;
    const view = options.view ?? this.state.view;
    const isWatched = view !== "judge" && !building;
    this.update({
      ...read,
      problem,
      text,
      building,
      step,
      linkFault: options.linkFault ?? null,
      title: options.title ?? (options.authored === "changed" ? this.state.title : ""),
      camera: options.authored === "changed" || building ? this.state.camera : WHOLE_BOARD,
      view,
      divergence: options.divergence ?? null,
      linkedCode: options.linkedCode ?? "",
      linkedAddress: options.linkedAddress ?? "",
      compared: null,
      loop: null,
      notice: null,
      pointed: null,
      playing: Boolean(options.play) && steps > 0 && isWatched && !prefersReducedMotion(),
      speed: this.chosenSpeed ?? fitting ?? Math.max(...SPEEDS),
      jumps: this.state.jumps + 1,
      visits: this.state.visits + Number(Boolean(options.isVisit)),
    });
    void this.readAgainWithOthers();
  }

  /** Whether the text is another problem's input can only be told once that problem has loaded. */
  async readAgainWithOthers(): Promise<void> {
    const { problem, text, pick, reading } = this.state;
    const isLoaded = reading?.unloaded && (await this.registry.loadAll(reading.unloaded));
    if (isLoaded && reading === this.state.reading) {
      this.update({ reading: this.core.open(problem.id, text, pick) });
    }
  }

  private withinRun(step: number): number {
    return Math.max(0, Math.min(step, this.state.replay?.solved.steps ?? 0));
  }

  private loadPhrases(problem: Problem, language: Language): void {
    this.phrases = {
      ...loadedChunk(languageChunk(language))?.common,
      ...this.addedPhrases[language],
      ...problem.phrases[language],
    };
    this.core.setPhrases(this.phrases);
  }

  private read(
    problem: Problem,
    text: string,
    pick: number,
    firstIndex = this.state.divergence ? null : this.state.firstIndex,
    known?: Reading,
  ): Pick<State, "reading" | "replay" | "pick" | "shift"> {
    const reading = /\S/.test(text) ? (known ?? this.core.open(problem.id, text, pick)) : null;
    // The input that was picked may just have been deleted.
    if (pick > (reading?.inputs?.length ?? 1)) {
      return this.read(problem, text, 1, firstIndex);
    }
    if (reading === null || reading.outcome === "unreadable") {
      return { reading, pick, replay: null, shift: this.state.shift };
    }
    const grid = firstIndex === null ? null : problem.scene(reading.setup, this.core.seek(0)).grid;
    const shift = grid?.numbered ? Number(firstIndex) - grid.first : 0;
    this.core.setShift(shift);
    return { reading, pick, shift, replay: new Replay(this.core, problem, reading) };
  }
}
