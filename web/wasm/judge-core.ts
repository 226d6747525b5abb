// The exports that judge.wasm adds to the core's. The replies are described in docs/formats.md.

import type { CodeLanguage, Ending, Role, RunResult } from "../runners/contract";
import { Core, type Exports, type Frame, type Solved } from "./core";
import type { Format, ShownType } from "./descriptions";
import { MOST_ERRORS, runText } from "./run-text";

export type Verdict = Ending | "wrong_answer" | "compile_error";

export interface Comparison extends Pick<Solved, "steps" | "answer" | "setup"> {
  fate: "answers" | "crashes" | "strays" | "exhausts" | "overflows" | "unknown";
  /** The first step at which the two runs differ, or -1. */
  parting: number;
}

export interface MistakenFrame extends Frame {
  load?: { right: number; mistaken: number };
}

export interface Inspection {
  language: CodeLanguage;
  fileName: string;
  mainClass: string;
  milliseconds: number;
  megabytes: number;
  longestCode: number;
  traceStatement: string;
}

export interface Remark {
  id: string;
  text: string;
}

export interface Checked {
  verdict: Verdict;
  remarks: Remark[];
  expected?: string;
  /** The first value that differs, from 0. */
  difference?: number;
  divergence?: { kind: string; step: number; text: string; actual?: Record<string, number> };
}

/** An inconclusive judge gives null in place of the verdict. */
export interface Findings extends Checked {
  text: string;
  cases: number;
  input?: string;
  actual?: string;
  errors: string;
  diagnosis?: string;
  help?: { id: string; variant: number; name: string; hint: string; why: string }[];
  /** The part of the output that was judged, where the rest is debug prints. */
  answer?: { actual: string; difference?: number };
  description?: Remark[];
  nearest?: { input: string; expected: string; changes: { offset: number; length: number }[] };
  /** The shortest input on which the reference or the generator failed. */
  setAside?: { program?: Role; input?: string; errors?: string };
  coverage?: { text: string };
  /** A pass that needed the page's extra time. */
  isInDoubt?: boolean;
  slowest?: { milliseconds: number; limit: number; text: string };
}

export interface Trial {
  ticket: number;
  program: Role;
  input: string;
  expected: string;
  milliseconds: number;
  mustBeFresh: boolean;
}

export interface Progress {
  stage: "find" | "shrink" | "confirm" | "diagnose" | "done";
  /** Of the stage, in thousandths. */
  progress: number;
  cases: number;
  trial?: Trial;
}

interface JudgeExports extends Exports {
  snakedice_format(problem: number): number;
  snakedice_layer_types(step: number): number;
  snakedice_mistakes(problem: number): number;
  snakedice_solve(problem: number, length: number): number;
  snakedice_compare(variant: number, length: number): number;
  snakedice_compare_seek(step: number): number;
  snakedice_inspect(problem: number, length: number): number;
  snakedice_check_run(errorLength: number, length: number): number;
  snakedice_judge_start(problem: number, milliseconds: number, now: number): number;
  snakedice_check_build(length: number): number;
  snakedice_judge_limit_others(...milliseconds: number[]): number;
  snakedice_judge_real_limit(milliseconds: number): number;
  snakedice_judge_give(length: number): number;
  snakedice_judge_continue(now: number): number;
  snakedice_judge_next(now: number): number;
  snakedice_judge_awaits(ticket: number): number;
  snakedice_judge_report(...numbers: number[]): number;
  snakedice_judge_findings(length: number): number;
}

export class JudgeCore extends Core<JudgeExports> {
  format(problem: string): Format {
    return this.reply(this.wasm.snakedice_format(Number(problem)));
  }

  /** Of the input that is open. */
  layerTypes(step: number): { setup?: ShownType; state: ShownType } {
    return this.reply(this.wasm.snakedice_layer_types(step));
  }

  mistakes(problem: string): { id: string; input: string }[] {
    type Reply = { mistakes: { id: string; input: string }[] };
    return this.reply<Reply>(this.wasm.snakedice_mistakes(Number(problem))).mistakes;
  }

  /** It throws unless the input is valid and tidy. */
  solve(problem: string, input: string): string {
    return this.reply<{ answer: string }>(
      this.wasm.snakedice_solve(Number(problem), this.request(input)),
    ).answer;
  }

  /** On the input that is open. */
  compare(mistake: string, variant: number): Comparison {
    return this.reply(this.wasm.snakedice_compare(variant, this.request(mistake)));
  }

  seekMistaken(step: number): MistakenFrame {
    return this.reply(this.wasm.snakedice_compare_seek(step));
  }

  /** With no language, it is detected from the code. */
  inspect(problem: string, code: string, language: CodeLanguage | ""): Inspection {
    const length = this.request(`${language}\n${code}`);
    return this.reply(this.wasm.snakedice_inspect(Number(problem), length));
  }

  /** A run on the input that is open. */
  check(ran: RunResult): Checked {
    return this.reply(this.wasm.snakedice_check_run(...this.requestRun(ran)));
  }

  checkBuild(errors: string): Remark[] {
    const length = this.request(errors.slice(0, MOST_ERRORS));
    return this.reply<{ remarks: Remark[] }>(this.wasm.snakedice_check_build(length)).remarks;
  }

  /** `first` must be valid. */
  start(problem: string, milliseconds: number, first?: string): void {
    this.reply(this.wasm.snakedice_judge_start(Number(problem), milliseconds, performance.now()));
    if (first !== undefined) {
      this.reply(this.wasm.snakedice_judge_give(this.request(first)));
    }
  }

  /** The reference's and the generator's, straight after the start. */
  limitOthers(milliseconds: number[]): void {
    this.reply(this.wasm.snakedice_judge_limit_others(...milliseconds));
  }

  /** The student's limit without the page's extra time. */
  setRealLimit(milliseconds: number): void {
    this.reply(this.wasm.snakedice_judge_real_limit(milliseconds));
  }

  /** After a pass. */
  goOn(): void {
    this.reply(this.wasm.snakedice_judge_continue(performance.now()));
  }

  next(): Progress {
    return this.reply(this.wasm.snakedice_judge_next(performance.now()));
  }

  /** If not, an earlier result has made the trial needless. */
  awaits(ticket: number): boolean {
    return this.wasm.snakedice_judge_awaits(ticket) === 1;
  }

  report(ticket: number, ran: RunResult, milliseconds: number): void {
    const lengths = this.requestRun(ran);
    const now = performance.now();
    this.reply(this.wasm.snakedice_judge_report(ticket, ran.status, milliseconds, now, ...lengths));
  }

  findings(base: string): Findings {
    return this.reply(this.wasm.snakedice_judge_findings(this.request(base)));
  }

  private requestRun(ran: RunResult): [errorLength: number, length: number] {
    const { text, errorLength } = runText(ran);
    return [errorLength, this.request(text)];
  }
}
