// Takes the code in the editor through download and compilation, or says why it cannot run.
import type { CodeLanguage, Limitation, Source } from "../runners/contract";
import { LANGUAGES } from "../runners/languages";
import { FREE_PROBLEM } from "../wasm/free-core";
import type { Inspection } from "../wasm/judge-core";
import type { Job, LazyResult, Result } from "./job";
import type { Submission } from "./judge-run";
import type { Catalogue } from "./mistakes/catalogue";
import type { RuntimeStatus } from "./runtime-status";
import { StartFailure, Toolchain } from "./toolchain";

export function sourceOf(
  code: string,
  { language, fileName, mainClass, megabytes }: Inspection,
): Source {
  return { language, code, fileName, mainClass, megabytes };
}

export class Builder {
  private readonly toolchains = new Map<CodeLanguage, Toolchain>();
  private job: Job | undefined;

  constructor(
    private readonly problemId: () => string,
    private readonly catalogue: Catalogue,
    private readonly runtimeStatus: RuntimeStatus,
    /** One whose compilers it shares. */
    private readonly lender?: Builder,
  ) {}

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

  abandon(): void {
    for (const toolchain of this.toolchains.values()) {
      toolchain.cancelDownload();
      toolchain.stopSoon();
    }
  }

  async build(job: Job): Promise<Submission | LazyResult> {
    const { code, facts, signal } = job;
    const problem = this.problemId();
    const toolchain = this.toolchainFor(facts.language);
    this.job = job;
    if (this.lender) {
      this.lender.job = job;
    }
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
            remarks: this.catalogue.core.checkBuild(compiled.errors),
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
    const lender = LANGUAGES[language].runsAlone ? this.lender?.toolchainFor(language) : undefined;
    const toolchain = this.toolchains.get(language) ?? new Toolchain(language, onProgress, lender);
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
      command:
        this.problemId() === FREE_PROBLEM
          ? `snakedice stress ${facts.fileName} --reference FILE --format FILE`
          : `snakedice judge ${this.problemId()} ${facts.fileName}`,
    };
  }

  limitationResult(job: Job, { kind, detail }: Limitation): Result {
    return this.unsupported(
      job,
      this.catalogue.say(`limitation.${kind}`, { detail: detail.slice(0, 200) }),
    );
  }
}
