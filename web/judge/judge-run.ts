// Runs a compiled program on one input, or on all that the judge asks for.
import engineScript from "build:engine-worker";
import type { Limitation, Limits, RunResult } from "../runners/contract";
import { LANGUAGES } from "../runners/languages";
import type { Findings, Inspection, Progress } from "../wasm/judge-core";
import type { Engine } from "./engine-worker";
import { RpcClient } from "./rpc-client";
import type { Toolchain } from "./toolchain";

/** A case that cannot be judged here is skipped, since a later one may still fail. */
const MOST_LIMITATIONS = 12;

export interface Submission {
  problem: string;
  code: string;
  facts: Inspection;
  program: unknown;
  toolchain: Toolchain;
}

export interface JudgeRun {
  /** In the language of the phrases. It is valid until the next run starts. */
  findings(phrases: Record<string, string>): Promise<Findings>;
  /** Set if no failure was found, and some case could not be judged. */
  limitation?: Limitation;
  lineOn(input: string): number | undefined;
  slowest: number;
}

export class JudgeClient {
  private readonly engine: RpcClient<Engine>;
  private readonly deviceSlowness: Promise<number>;

  constructor(wasm: ArrayBuffer) {
    const { port1, port2 } = new MessageChannel();
    const script = new Blob([engineScript], { type: "text/javascript" });
    new Worker(URL.createObjectURL(script)).postMessage(null, [port2]);
    this.engine = new RpcClient(port1);
    this.deviceSlowness = this.engine.call("load", wasm);
  }

  async limitsFor({ language, milliseconds, megabytes }: Inspection): Promise<Limits> {
    const slowness = LANGUAGES[language].slowness * (await this.deviceSlowness);
    return { milliseconds: Math.round(milliseconds * slowness), megabytes };
  }

  async judge(
    { problem, code, facts, program, toolchain }: Submission,
    signal: AbortSignal,
    onProgress: (progress: Progress) => void,
  ): Promise<JudgeRun> {
    const { milliseconds, megabytes } = await this.limitsFor(facts);
    const lines = new Map<string, number | undefined>();
    const limitations: Limitation[] = [];
    let slowest = 0;
    await toolchain.prepare(program);
    signal.throwIfAborted();
    let progress = await this.engine.call("start", problem, milliseconds, code, facts.language);
    let hasFailed = false;
    while (progress.trial) {
      const { ticket, input, expected, milliseconds: allowed } = progress.trial;
      onProgress(progress);
      await toolchain.prepare(program);
      signal.throwIfAborted();
      const start = performance.now();
      let ran: RunResult = await toolchain.run(program, input, {
        milliseconds: allowed,
        megabytes,
      });
      const spent = Math.min(performance.now() - start, allowed);
      signal.throwIfAborted();
      hasFailed = progress.stage !== "find";
      if (ran.limitation) {
        if (limitations.push(ran.limitation) >= MOST_LIMITATIONS && !hasFailed) {
          break;
        }
        ran = { ending: "accepted", output: expected, errors: "", status: 0 };
      } else if (ran.ending === "accepted") {
        slowest = Math.max(slowest, spent);
      } else {
        lines.set(input, ran.line);
      }
      progress = await this.engine.call("report", ticket, ran, spent);
    }
    return {
      findings: (phrases) => this.engine.call("findings", phrases),
      limitation: hasFailed ? undefined : limitations[0],
      lineOn: (input) => lines.get(input),
      slowest,
    };
  }
}
