// Takes the code in the editor through download, compilation and runs, to a result.
import type { App } from "../app/app";
import type { CodeLanguage, Limitation, Source } from "../runners/contract";
import { LANGUAGES } from "../runners/languages";
import type { Inspection } from "../wasm/judge-core";
import { JudgeClient, type Submission } from "./judge-run";
import type { Catalogue } from "./mistakes/catalogue";
import type { Result } from "./result-card";
import type { RuntimeStatus } from "./runtime-status";
import { StartFailure, Toolchain } from "./toolchain";

/** Python that takes this share of its time on one case gets a remark. */
const SLOW_SHARE = 0.2;

/** A function, so that the result can be made again in another language. */
export type LazyResult = () => Result | Promise<Result>;

export interface Job {
  code: string;
  facts: Inspection;
  signal: AbortSignal;
  onWork(words: string, share?: number): void;
}

function sourceOf(code: string, { language, fileName, mainClass, megabytes }: Inspection): Source {
  return { language, code, fileName, mainClass, megabytes };
}

export class Pipeline {
  private readonly toolchains = new Map<CodeLanguage, Toolchain>();
  private readonly judgeClient: JudgeClient;
  private job: Job | undefined;

  constructor(
    private readonly app: App,
    private readonly catalogue: Catalogue,
    private readonly runtimeStatus: RuntimeStatus,
  ) {
    this.judgeClient = new JudgeClient(catalogue.wasm);
  }

  /** Loads and compiles ahead of time. It is for a runtime that needs no download. */
  warmUp(code: string, facts: Inspection): void {
    const toolchain = this.toolchainFor(facts.language);
    const compileIfIdle = async (): Promise<void> => {
      await toolchain.load();
      if (!toolchain.isCompiling && this.job?.signal.aborted !== false) {
        await toolchain.compile(sourceOf(code, facts));
      }
    };
    // A failure here happens again in the real run, which reports it.
    compileIfIdle().catch(() => {});
  }

  abandon({ facts }: Job): void {
    const toolchain = this.toolchainFor(facts.language);
    toolchain.cancelDownload();
    toolchain.stopSoon();
  }

  async runOnce(job: Job, input: string): Promise<LazyResult> {
    const { problem } = this.app.state;
    const submission = await this.build(job);
    if (typeof submission === "function") {
      return submission;
    }
    job.onWork(this.catalogue.say("result.running"));
    const limits = await this.judgeClient.limitsFor(job.facts);
    const ran = await submission.toolchain.run(submission.program, input, limits);
    return () => {
      if (ran.limitation) {
        return this.limitationResult(job, ran.limitation);
      }
      const { output: actual, errors, line } = ran;
      const shown = { input, isOwnInput: true, actual, errors, line };
      const reading = this.catalogue.core.open(problem.id, input);
      if (reading.outcome === "outside") {
        return {
          ...shown,
          verdict: "unsupported",
          text: this.catalogue.say("result.outside"),
          expected: reading.answer,
        };
      }
      const checked = this.catalogue.core.check(ran);
      const text = this.catalogue.say(
        checked.verdict === "accepted" ? "result.matches" : `verdict.${checked.verdict}`,
      );
      return { ...checked, ...shown, text };
    };
  }

  async judge(job: Job): Promise<LazyResult> {
    const { problem } = this.app.state;
    const submission = await this.build(job);
    if (typeof submission === "function") {
      return submission;
    }
    let shownAt = 0;
    const run = await this.judgeClient.judge(
      submission,
      job.signal,
      ({ stage, cases, progress }) => {
        if (performance.now() > shownAt + 100) {
          shownAt = performance.now();
          job.onWork(this.catalogue.say(`stage.${stage}`, { cases }), progress / 1000);
        }
      },
    );
    const { milliseconds } = await this.judgeClient.limitsFor(job.facts);
    return async () => {
      if (run.limitation) {
        return this.limitationResult(job, run.limitation);
      }
      const findings = await run.findings(this.catalogue.phrasesOf(problem));
      const isSlow = findings.verdict === "time_limit" || run.slowest > SLOW_SHARE * milliseconds;
      if (job.facts.language === "python" && isSlow) {
        const id = findings.verdict === "time_limit" ? "python_timed_out" : "python_slow";
        const seconds = (run.slowest / 1000).toFixed(1);
        findings.remarks.push({ id, text: this.catalogue.say(`remark.${id}`, { seconds }) });
      }
      return { ...findings, line: run.lineOn(findings.input ?? "") };
    };
  }

  private toolchainFor(language: CodeLanguage): Toolchain {
    const onProgress = (share: number): void => {
      if (this.job?.facts.language === language) {
        this.job.onWork(
          this.sayOf(share < 1 ? "downloading" : "loading", language),
          share < 1 ? share : undefined,
        );
      }
    };
    const toolchain = this.toolchains.get(language) ?? new Toolchain(language, onProgress);
    this.toolchains.set(language, toolchain);
    return toolchain;
  }

  private sayOf(key: string, language: CodeLanguage): string {
    return this.catalogue.say(`runtime.${key}`, { language: LANGUAGES[language].title });
  }

  private unsupported({ facts }: Job, ...reasons: string[]): Result {
    return {
      verdict: "unsupported",
      text: this.catalogue.say("result.unsupported"),
      remarks: reasons.map((text) => ({ id: "reason", text })),
      command: `snakedice judge ${this.app.state.problem.id} ${facts.fileName}`,
    };
  }

  private limitationResult(job: Job, { kind, detail }: Limitation): Result {
    return this.unsupported(
      job,
      this.catalogue.say(`limitation.${kind}`, { detail: detail.slice(0, 200) }),
    );
  }

  private async build(job: Job): Promise<Submission | LazyResult> {
    const { code, facts, signal } = job;
    const problem = this.app.state.problem.id;
    const toolchain = this.toolchainFor(facts.language);
    this.job = job;
    job.onWork(this.sayOf("loading", facts.language));
    const availability = toolchain.isLoaded
      ? null
      : await this.runtimeStatus.availabilityFor(facts.language);
    if (availability && availability.state !== "ready" && availability.state !== "needed") {
      return () => this.unsupported(job, this.runtimeStatus.wordsFor(facts.language, availability));
    }
    signal.throwIfAborted();
    try {
      await toolchain.load();
    } catch (error) {
      if (error instanceof StartFailure) {
        return () => this.limitationResult(job, { kind: "runtime", detail: error.message });
      }
      throw error;
    }
    void this.runtimeStatus.show(facts.language);
    signal.throwIfAborted();
    job.onWork(this.catalogue.say("stage.compile"));
    const compiled = await toolchain.compile(sourceOf(code, facts));
    signal.throwIfAborted();
    if ("program" in compiled) {
      return { problem, code, facts, toolchain, program: compiled.program };
    }
    return () =>
      "limitation" in compiled
        ? this.limitationResult(job, compiled.limitation)
        : {
            ...compiled,
            verdict: "compile_error",
            text: this.catalogue.say("verdict.compile_error"),
          };
  }
}
