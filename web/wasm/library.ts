// The npm package: the core, for other sites and scripts. docs/library.md is its manual.
import phrases from "build:all-phrases";
import wasm from "build:wasm";
import { Core } from "./core";
import { gunzip } from "./gunzip";
import type { Frame, Note, Reading, Size } from "./replies.js";

export type { Note, Size };

export interface Listing {
  /** The judge's number. */
  id: string;
  name: string;
  title: string;
}

export interface Checked {
  problem: string;
  outcome: "valid" | "outside" | "unreadable";
  messages: Note[];
  moreMessages: number;
  /** Only where the text holds several inputs. */
  inputs?: { line: number; offset: number; length: number }[];
  picked?: number;
}

export type Solution =
  | (Checked & { outcome: "valid" | "outside"; answer: string; steps: number })
  | (Checked & { outcome: "unreadable"; answer?: undefined; steps?: undefined });

export interface Step<State = unknown, Setup = unknown> extends Frame<State> {
  /** The number of the last step. */
  steps: number;
  /** The facts that never change. */
  setup: Setup;
}

export interface ReadOptions {
  /** Which input to read, from 1, where the text holds several. */
  pick?: number;
}

export interface Snakedice {
  problems: Listing[];
  check(problem: string | number, input: string, options?: ReadOptions): Checked;
  solve(problem: string | number, input: string, options?: ReadOptions): Solution;
  /** Throws if the input is unreadable, or has no such step. Step 0 is the start. */
  step<State = unknown, Setup = unknown>(
    problem: string | number,
    input: string,
    step: number,
    options?: ReadOptions,
  ): Step<State, Setup>;
  /** The same seed and size always give the same input. */
  generate(problem: string | number, options?: { seed?: number; size?: Size }): string;
}

const LARGEST_SEED = 2 ** 32 - 1;

function requireWhole(name: string, value: number, least: number, most: number): void {
  if (!Number.isInteger(value) || value < least || value > most) {
    throw new RangeError(`${name} must be a whole number from ${least} to ${most}, not ${value}.`);
  }
}

function requireAmong(name: string, value: string, choices: string[]): void {
  if (!choices.includes(value)) {
    throw new RangeError(`${name} must be one of ${choices.join(", ")}, not “${value}”.`);
  }
}

/** `language` is that of messages and narration. */
export async function load({
  language = "en",
}: {
  language?: "en" | "ko";
} = {}): Promise<Snakedice> {
  requireAmong("language", language, ["en", "ko"]);
  const core = await Core.load(await gunzip(wasm));
  const problems = core
    .problems()
    .map(({ id, name }) => ({ id, name, title: phrases[name]?.[language].title ?? "" }));
  const find = (problem: string | number): Listing => {
    requireAmong(
      "problem",
      String(problem),
      problems.map(({ id }) => id),
    );
    return problems.find(({ id }) => id === String(problem)) as Listing;
  };

  // The core holds the last input, so stepping through a run reads it only once.
  let held: { id: string; input: string; pick?: number; reading: Reading } | undefined;
  const read = (problem: string | number, input: string, { pick }: ReadOptions = {}): Reading => {
    const { id, name } = find(problem);
    if (typeof input !== "string") {
      throw new TypeError("input must be a string.");
    }
    requireWhole("pick", pick ?? 1, 1, 100);
    if (held?.id !== id) {
      core.setPhrases({ ...phrases.common?.[language], ...phrases[name]?.[language] });
    }
    if (held?.id !== id || held.input !== input || held.pick !== pick) {
      held = { id, input, pick, reading: core.open(id, input, pick) };
    }
    return held.reading;
  };

  const check: Snakedice["check"] = (problem, input, options) => {
    const { outcome, messages, moreMessages, inputs, picked } = read(problem, input, options);
    const checked = { outcome, messages, moreMessages, ...(inputs && { inputs, picked }) };
    return structuredClone({ problem: String(problem), ...checked });
  };

  return {
    problems,
    check,
    solve(problem, input, options) {
      const reading = read(problem, input, options);
      const checked = check(problem, input, options);
      return reading.outcome === "unreadable"
        ? { ...checked, outcome: reading.outcome }
        : { ...checked, outcome: reading.outcome, steps: reading.steps, answer: reading.answer };
    },
    step<State, Setup>(
      problem: string | number,
      input: string,
      step: number,
      options?: ReadOptions,
    ) {
      const reading = read(problem, input, options);
      if (reading.outcome === "unreadable") {
        const [{ line, column, text }] = reading.messages as [Note];
        throw new SyntaxError(line ? `${line}:${column}: ${text}` : text);
      }
      requireWhole("step", step, 0, reading.steps);
      return {
        ...(core.seek(step) as Frame<State>),
        steps: reading.steps,
        setup: reading.setup as Setup,
      };
    },
    generate(problem, { seed = Math.floor(Math.random() * LARGEST_SEED), size = "mid" } = {}) {
      requireWhole("seed", seed, 0, LARGEST_SEED);
      requireAmong("size", size, ["tiny", "mid", "max"]);
      return core.generate(find(problem).id, size, seed);
    },
  };
}
