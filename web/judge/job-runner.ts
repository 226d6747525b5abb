// Runs one job at a time, and keeps its result on screen.
import type { App } from "../app/app";
import { button, create } from "../app/dom";
import type { Builder } from "./builder";
import type { CodeCard } from "./code-card";
import type { Job, LazyResult, Result, Work } from "./job";
import type { Catalogue } from "./mistakes/catalogue";
import type { ResultCard } from "./result-card";

interface Parts {
  builder: Pick<Builder, "abandon">;
  card: CodeCard;
  results: ResultCard;
  /** Shows what stands in place of a result. */
  showIdle(): void;
  /** What else a result depends on, besides the code and the input. */
  basis?(): string;
}

export interface Press {
  work: Work;
  /** What is in the box, if the result is about that. Judging does not depend on it. */
  text?: string;
  /** Follows once the result is on screen, or with null if there is none. */
  after(result: Result | null): void;
}

export class JobRunner {
  private running: { job: Job; controller: AbortController } | null = null;
  private lazyResult: LazyResult | null = null;
  private shown: Result | null = null;
  private judged: { code: string; text?: string; basis?: string } = { code: "" };

  constructor(
    private readonly app: App,
    private readonly catalogue: Catalogue,
    private readonly parts: Parts,
  ) {}

  /** The result on screen, unless it is stale. */
  get result(): Result | null {
    return this.isStale ? null : this.shown;
  }

  private get isStale(): boolean {
    const { code, text } = this.app.state;
    return (
      this.judged.code !== code ||
      (this.judged.text ?? text) !== text ||
      this.judged.basis !== this.parts.basis?.()
    );
  }

  markStale(): void {
    this.parts.results.markStale(this.lazyResult !== null && this.isStale);
  }

  async showResult(): Promise<void> {
    const { lazyResult } = this;
    const result = await lazyResult?.();
    if (this.running || lazyResult !== this.lazyResult) {
      return;
    }
    this.shown = result ?? null;
    if (result) {
      this.parts.results.show(result);
      this.markStale();
    } else {
      this.parts.showIdle();
    }
  }

  /** A result stays as it is, with whatever was unfolded in it. */
  showIdleAgain(): void {
    if (!this.lazyResult) {
      void this.showResult();
    }
  }

  cancel(): void {
    if (this.running) {
      this.running.controller.abort();
      this.parts.builder.abandon();
    }
    this.running = this.lazyResult = this.shown = null;
    void this.showResult();
  }

  async start(press: Press): Promise<void> {
    const { catalogue } = this;
    const { card, results } = this.parts;
    this.cancel();
    const { code } = card.editor;
    const { facts } = card;
    if (!/\S/.test(code) || code.length > facts.longestCode) {
      await this.showResult();
      results.clear(catalogue.say(code.trim() ? "result.too_long" : "result.no_code"));
      return press.after(null);
    }
    const controller = new AbortController();
    const { signal } = controller;
    const onWork: Job["onWork"] = (...progress) => signal.aborted || results.showWork(...progress);
    this.running = { job: { code, facts, signal, onWork }, controller };
    this.judged = { code, text: press.text, basis: this.parts.basis?.() };
    card.editor.markError();
    // The last verdict must not stand while the first word from the job is on its way.
    onWork(catalogue.say("result.running"));
    const outcome = await press.work(this.running.job).catch((error: unknown) => ({ error }));
    if (signal.aborted) {
      return;
    }
    controller.abort();
    this.running = null;
    if (typeof outcome !== "function") {
      results.clear(
        catalogue.say("result.failed"),
        create("p", "aside", String(outcome.error)),
        button(catalogue.say("result.retry"), () => this.start(press)),
      );
      return press.after(null);
    }
    this.lazyResult = outcome;
    await this.showResult();
    if (this.lazyResult === outcome && this.shown) {
      const { line, errors, text } = this.shown;
      if (card.editor.code === code) {
        card.editor.markError(line, errors?.slice(-400) || text);
      }
      press.after(this.shown);
    }
  }
}
