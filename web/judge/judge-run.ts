// Runs a compiled program on one input, or on all that the judge asks for.
import engineScript from "build:engine-worker";
import type { Limitation, Role, TimedRun } from "../runners/contract";
import { LANGUAGES } from "../runners/languages";
import type { FreeSetup, Match, MatchExample } from "../wasm/free-core";
import type { Findings, Inspection, Progress } from "../wasm/judge-core";
import type { Engine } from "./engine-worker";
import { RpcClient } from "./rpc-client";
import { shownFindings } from "./shown-findings";
import type { Toolchain } from "./toolchain";
import type { Series } from "./trial-queue";

/** A case that cannot be judged here is skipped, since a later one may still fail. */
const MOST_LIMITATIONS = 12;

/** A browser lets a stopped worker run on for two seconds, which must not be taken for load. */
const LOAD_LASTS_MILLISECONDS = 2500;

/** A long time-out does not count if the machine has become this much busier during the run. */
const LOAD_RISE = 1.5;

export interface Submission {
  problem: string;
  code: string;
  facts: Inspection;
  program: unknown;
  toolchain: Toolchain;
  /** Of a program that records. */
  mostWords?: number;
}

/** What the runs have shown that the judge is not told. */
export interface Observed {
  limitations: Limitation[];
  /** By input. */
  lines: Map<string, number | undefined>;
  lineOutsideArray?: number;
}

export interface Judging {
  submission: Submission;
  signal: AbortSignal;
  onProgress(progress: Progress): void;
  observed: Observed;
  /** For a problem that is not built in. */
  others?: Partial<Record<Role, Submission>>;
  setup?: FreeSetup;
}

export class JudgeClient {
  private readonly engine: RpcClient<Engine>;
  private readonly deviceSlowness: Promise<number>;
  /** A browser has only the clock, so times are divided by how much other work stretches them. */
  private load = { factor: 1, holdsUntil: 0 };

  constructor(wasm: ArrayBuffer) {
    const { port1, port2 } = new MessageChannel();
    const script = new Blob([engineScript], { type: "text/javascript" });
    new Worker(URL.createObjectURL(script)).postMessage(null, [port2]);
    this.engine = new RpcClient(port1);
    this.deviceSlowness = this.engine.call("load", wasm);
  }

  async timeLimitFor({ language, milliseconds }: Inspection): Promise<number> {
    return Math.round(milliseconds * LANGUAGES[language].slowness * (await this.deviceSlowness));
  }

  /** Both `allowed` and the `milliseconds` that it returns are as on an idle machine. */
  async run(
    submission: Submission,
    input: string,
    allowed: number,
    signal: AbortSignal,
  ): Promise<TimedRun> {
    return (await this.runSome(submission, [input], allowed, signal))[0] as TimedRun;
  }

  /** `first` is a valid input to begin with. */
  async judge(judging: Judging, first?: string): Promise<void> {
    const { problem, code, facts } = judging.submission;
    const limit = await this.timeLimitFor(facts);
    const { reference, generator } = judging.others ?? {};
    const otherLimits = await Promise.all(
      [reference, generator].map((other) => (other ? this.timeLimitFor(other.facts) : limit)),
    );
    const { language } = facts;
    const limits = {
      limit,
      realLimit: Math.round(limit / LANGUAGES[language].slowness),
      otherLimits,
    };
    const start = { problem, code, language, first, setup: judging.setup, ...limits };
    await this.runTrials(judging, await this.engine.call("start", start));
  }

  /** Goes on from the pass that was the last result. */
  async judgeFurther(judging: Judging): Promise<void> {
    await this.runTrials(judging, await this.engine.call("goOn"));
  }

  /** In the language of the phrases. Null if the judge was stopped before its end. */
  async findings(phrases: Record<string, string>): Promise<Findings | null> {
    const found = await this.engine.call("findings", phrases);
    return found && shownFindings(found);
  }

  match(examples: MatchExample[], examined: MatchExample): Promise<Match> {
    return this.engine.call("match", examples, examined);
  }

  private async measureLoad(): Promise<number> {
    const factor = await this.engine.call("measureLoad");
    this.load = { factor, holdsUntil: performance.now() + LOAD_LASTS_MILLISECONDS };
    return factor;
  }

  /** On the first few inputs: at least one. */
  private async runSome(
    submission: Submission,
    inputs: string[],
    allowed: number,
    signal: AbortSignal,
    mayBeWarm = false,
  ): Promise<TimedRun[]> {
    const { toolchain, program, facts, mostWords } = submission;
    await toolchain.settled();
    signal.throwIfAborted();
    await toolchain.prepare(program);
    if (performance.now() > this.load.holdsUntil) {
      await this.measureLoad();
    }
    signal.throwIfAborted();
    const { factor } = this.load;
    const limits = {
      milliseconds: Math.round(allowed * factor),
      megabytes: facts.megabytes,
      mostWords,
      mayBeWarm,
    };
    const runs = await toolchain.run(program, inputs, limits);
    signal.throwIfAborted();
    if (runs.at(-1)?.ending === "time_limit") {
      this.load.holdsUntil = performance.now() + LOAD_LASTS_MILLISECONDS;
      if (allowed > LOAD_LASTS_MILLISECONDS && (await this.measureLoad()) > LOAD_RISE * factor) {
        return this.runSome(submission, inputs, allowed, signal);
      }
    }
    return runs.map((ran) => ({
      ...ran,
      milliseconds: Math.min(Math.round(ran.milliseconds / factor), allowed),
    }));
  }

  private async runTrials(judging: Judging, first: Series): Promise<void> {
    const { submission, signal, observed } = judging;
    for (let series = first; series.trials[0]; ) {
      const { program, milliseconds, mustBeFresh } = series.trials[0];
      const inputs = series.trials.map(({ input }) => input);
      judging.onProgress(series);
      const runs = await this.runSome(
        judging.others?.[program] ?? submission,
        inputs,
        milliseconds,
        signal,
        // Only the student's failures are tried again, and only quick runs gain.
        program === "student" && !mustBeFresh && inputs.length > 1,
      );
      for (const [index, ran] of program === "student" ? runs.entries() : []) {
        observed.lineOutsideArray ??= ran.lineOutsideArray;
        if (ran.limitation) {
          observed.limitations.push(ran.limitation);
        } else if (ran.ending !== "accepted") {
          observed.lines.set(inputs[index] as string, ran.line);
        }
      }
      series = await this.engine.call("report", runs);
      const isLimited = observed.limitations.length >= MOST_LIMITATIONS;
      if (isLimited && series.stage === "find" && runs.some(({ limitation }) => limitation)) {
        return;
      }
    }
  }
}
