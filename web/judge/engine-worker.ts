// The C judge, off the page's thread: choosing inputs can take longer than a frame.

import { serveRpc } from "../runners/rpc-server";
import { instantiate } from "../wasm/core";
import { JudgeCore } from "../wasm/judge-core";

/** What the loop below takes on the laptop that the time limits suit. */
const USUAL_MILLISECONDS = 12;
const SLOWEST_DEVICE = 4;

let core: JudgeCore;

function timeLoop(): number {
  const start = performance.now();
  let mixed = 1;
  for (let count = 0; count < 8_000_000; count++) {
    mixed = Math.imul(mixed, 48271) ^ count;
  }
  return performance.now() - start + (mixed & 1) * Number.EPSILON;
}

const engine = {
  /** Returns how many times slower than usual this device is. */
  async load(wasm: ArrayBuffer): Promise<number> {
    core = new JudgeCore(await instantiate(wasm));
    const slowness = Math.min(timeLoop(), timeLoop(), timeLoop()) / USUAL_MILLISECONDS;
    return Math.max(1, Math.min(slowness, SLOWEST_DEVICE));
  },
  start(problem: string, milliseconds: number, ...source: [string, Language]) {
    core.inspect(problem, ...source);
    core.start(problem, milliseconds);
    return core.next();
  },
  report: (...values: Parameters<JudgeCore["report"]>) => core.report(...values),
  findings(phrases: Record<string, string>) {
    core.setPhrases(phrases);
    return core.findings("");
  },
};

type Language = Parameters<JudgeCore["inspect"]>[2];
export type Engine = typeof engine;

serveRpc(engine);
