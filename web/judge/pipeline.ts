// Runs a built program on one input, on the student's tests, or under the judge, to a result.
import type { App } from "../app/app";
import type { RunResult } from "../runners/contract";
import type { Findings, Remark } from "../wasm/judge-core";
import type { Builder } from "./builder";
import { fails, type Job, type LazyResult, type Result } from "./job";
import { JudgeClient, type Judging, type Submission } from "./judge-run";
import { isConclusive, judgingOf, limitationOf } from "./judging";
import type { Catalogue } from "./mistakes/catalogue";
import type { TestList } from "./test-list";

/** Python that takes this share of its time on one case gets a remark. */
const SLOW_SHARE = 0.2;

/** Before judging, a test that takes longer is left to the judge, which then waits in full. */
export const TEST_WAIT_MILLISECONDS = 1000;

interface Tried {
  input: string;
  ran: RunResult;
  submission: Submission;
  verdict: Result["verdict"];
}

export const isSameProgram = (first: Job, second: Job): boolean =>
  first.code === second.code && first.facts.language === second.facts.language;

export class Pipeline {
  readonly client: JudgeClient;

  constructor(
    private readonly app: App,
    private readonly catalogue: Catalogue,
    private readonly builder: Builder,
    private readonly tests: TestList,
  ) {
    this.client = new JudgeClient(catalogue.wasm);
  }

  async runOnce(job: Job, input: string): Promise<LazyResult> {
    const submission = await this.builder.build(job);
    if (typeof submission === "function") {
      return submission;
    }
    job.onWork(this.catalogue.say("result.running"));
    if (this.isValid(input)) {
      this.tests.add({ input, isFound: false });
    }
    const tried = await this.tryInput(job, submission, input);
    return () => ({ ...this.resultOf(job, tried), isOwnInput: true });
  }

  /** In an exam they are the problem's examples, and otherwise the student's own. */
  async runTests(job: Job, kind: "tests" | "exam"): Promise<LazyResult> {
    const submission = await this.builder.build(job);
    if (typeof submission === "function") {
      return submission;
    }
    const examples = this.app.state.problem.examples.map(({ input }) => input);
    const all = await this.tryTests(
      job,
      submission,
      kind === "exam" ? examples : this.tests.inputs,
    );
    const shown = all.find(fails) ?? all.find(({ verdict }) => verdict !== "accepted");
    const passed = all.filter(({ verdict }) => verdict === "accepted").length;
    return () => {
      const result = shown && this.resultOf(job, shown);
      const counts = { passed, count: all.length, result: result?.text ?? "" };
      const text = this.catalogue.say(`${kind}.${result ? "some_fail" : "all_pass"}`, counts);
      return { verdict: "accepted", ...result, text, isTest: true };
    };
  }

  async judge(job: Job): Promise<LazyResult> {
    const submission = await this.builder.build(job);
    if (typeof submission === "function") {
      return submission;
    }
    const tried = await this.tryTests(job, submission, this.tests.inputs, TEST_WAIT_MILLISECONDS);
    const first = tried.find(fails);
    const judging = judgingOf(this.catalogue, job, submission);
    await this.client.judge(judging, first?.input);
    return this.conclude(job, judging);
  }

  private async conclude(job: Job, { submission, observed }: Judging): Promise<LazyResult> {
    const findingsNow = () => this.client.findings(this.catalogue.phrases);
    const found = await findingsNow();
    job.signal.throwIfAborted();
    if (found?.input) {
      this.tests.add({ input: found.input, isFound: true });
      this.tests.mark(found.input, found.verdict);
    }
    const keepTesting = async (next: Job): Promise<LazyResult> => {
      if (!isSameProgram(next, job)) {
        return this.judge(next);
      }
      const judging = judgingOf(this.catalogue, next, submission, observed);
      await this.client.judgeFurther(judging);
      return this.conclude(next, judging);
    };
    return async () => {
      const findings = await findingsNow();
      if (!isConclusive(findings, observed)) {
        return this.builder.limitationResult(job, limitationOf(observed));
      }
      const remarks = [
        ...findings.remarks,
        ...this.remarksOnPython(job, findings),
        ...this.remarksOnArrays(observed),
      ];
      const line = observed.lines.get(findings.input ?? "");
      return { ...findings, remarks, line, ...(findings.input ? { submission } : { keepTesting }) };
    };
  }

  private remark(id: string, slots?: Record<string, string | number>): Remark[] {
    return [{ id, text: this.catalogue.say(`remark.${id}`, slots) }];
  }

  private remarksOnPython({ facts }: Job, { verdict, slowest }: Findings): Remark[] {
    if (facts.language === "python" && verdict === "time_limit") {
      return this.remark("python_timed_out");
    }
    const isSlow = slowest && slowest.milliseconds > SLOW_SHARE * slowest.limit;
    return facts.language === "python" && isSlow ? this.remark("python_slow") : [];
  }

  private remarksOnArrays({ lineOutsideArray: line }: { lineOutsideArray?: number }): Remark[] {
    return line ? this.remark("outside_array", { line }) : [];
  }

  /** It leaves the input open in the core. */
  private isValid(input: string): boolean {
    return this.catalogue.core.open(this.app.state.problem.id, input).outcome === "valid";
  }

  private async tryInput(job: Job, submission: Submission, input: string, wait?: number) {
    const limit = await this.client.timeLimitFor(job.facts);
    const ran = await this.client.run(
      submission,
      input,
      Math.min(wait ?? limit, limit),
      job.signal,
    );
    const isJudged = !ran.limitation && this.isValid(input);
    const verdict = isJudged ? this.catalogue.core.check(ran).verdict : "unsupported";
    if (wait === undefined || verdict !== "time_limit") {
      this.tests.mark(input, verdict);
    }
    return { input, ran, verdict, submission } satisfies Tried;
  }

  /** With a `wait` in place of the limit, it stops at the first test that outlasts that. */
  private async tryTests(job: Job, submission: Submission, inputs: string[], wait?: number) {
    const all: Tried[] = [];
    this.tests.forgetResults();
    for (const input of inputs) {
      job.onWork(this.catalogue.say("tests.running"), all.length / inputs.length);
      all.push(await this.tryInput(job, submission, input, wait));
      if (wait !== undefined && all.at(-1)?.verdict === "time_limit") {
        break;
      }
    }
    return all;
  }

  private resultOf(job: Job, { input, ran, submission }: Tried): Result {
    const { catalogue } = this;
    if (ran.limitation) {
      return this.builder.limitationResult(job, ran.limitation);
    }
    const shown = { input, actual: ran.output, errors: ran.errors, line: ran.line, submission };
    const reading = catalogue.core.open(this.app.state.problem.id, input);
    if (reading.outcome !== "valid") {
      const expected = "answer" in reading ? reading.answer : undefined;
      return { ...shown, verdict: "unsupported", text: catalogue.say("result.outside"), expected };
    }
    const checked = catalogue.core.check(ran);
    const key = checked.verdict === "accepted" ? "result.matches" : `verdict.${checked.verdict}`;
    const remarks = [...checked.remarks, ...this.remarksOnArrays(ran)];
    return { ...checked, ...shown, remarks, text: catalogue.say(key) };
  }
}
