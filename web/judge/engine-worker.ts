// The C judge, off the page's thread: choosing inputs can take longer than a frame.

import type { TimedRun } from "../runners/contract";
import { serveRpc } from "../runners/rpc-server";
import { instantiate } from "../wasm/core";
import { FreeCore, type FreeSetup } from "../wasm/free-core";
import { JudgeCore } from "../wasm/judge-core";
import { TrialQueue } from "./trial-queue";

/** What the loop below takes on the laptop that the time limits suit. */
const USUAL_MILLISECONDS = 6;
const SLOWEST_DEVICE = 4;
const HEAVIEST_LOAD = 16;

/** Long enough to be interrupted, if other work is waiting for the processor. */
const LOAD_SAMPLE_MILLISECONDS = 50;

let core: JudgeCore;
let trials: TrialQueue;

function timeLoop(): number {
  const start = performance.now();
  let mixed = 1;
  for (let count = 0; count < 4_000_000; count++) {
    mixed = Math.imul(mixed, 48271) ^ count;
  }
  return performance.now() - start + (mixed & 1) * Number.EPSILON;
}

/** How many times longer work takes than on an idle machine. A gap in the clock is a wait. */
function measureLoad(): number {
  const COARSEST_TICK = 1.5;
  const start = performance.now();
  let [last, running] = [start, 0];
  while (running < LOAD_SAMPLE_MILLISECONDS && last - start < 4 * LOAD_SAMPLE_MILLISECONDS) {
    const now = performance.now();
    running += now - last < COARSEST_TICK ? now - last : 0;
    last = now;
  }
  // A clock that a privacy setting has made coarser tells nothing.
  return running > 0 ? Math.min((last - start) / running, HEAVIEST_LOAD) : 1;
}

const engine = {
  /** Returns how many times slower than usual this device is. */
  async load(wasm: ArrayBuffer): Promise<number> {
    core = new JudgeCore(await instantiate(wasm));
    trials = new TrialQueue(core);
    // The best of several, so that a busy machine is not taken for a slow one.
    const slowness = Math.min(...Array.from({ length: 10 }, timeLoop)) / USUAL_MILLISECONDS;
    return Math.max(1, Math.min(slowness, SLOWEST_DEVICE));
  },
  measureLoad,
  start({ problem, limit, realLimit, code, language, first, setup, otherLimits }: Start) {
    if (setup) {
      core.as(FreeCore).openProblem(setup);
    }
    core.inspect(problem, code, language);
    core.start(problem, limit, first);
    core.limitOthers(otherLimits);
    core.setRealLimit(realLimit);
    return trials.first();
  },
  match: (...values: Parameters<FreeCore["match"]>) => core.as(FreeCore).match(...values),
  goOn() {
    core.goOn();
    return trials.first();
  },
  report: (runs: TimedRun[]) => trials.report(runs),
  findings(phrases: Record<string, string>) {
    core.setPhrases(phrases);
    return core.next().stage === "done" ? core.findings("") : null;
  },
};

interface Start {
  problem: string;
  /** In milliseconds: the student's, with and without extra time, and the other programs'. */
  limit: number;
  realLimit: number;
  otherLimits: number[];
  code: string;
  language: Parameters<JudgeCore["inspect"]>[2];
  first?: string;
  setup?: FreeSetup;
}

export type Engine = typeof engine;

serveRpc(engine);
