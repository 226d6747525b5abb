// Runs the student's program on one input, on the tests, or under the judge, to a result.
import { fails, type Job, type LazyResult, type Result } from "../judge/job";
import { JudgeClient, type Judging, type Submission } from "../judge/judge-run";
import { isConclusive, judgingOf, limitationOf } from "../judge/judging";
import type { Catalogue } from "../judge/mistakes/catalogue";
import { isSameProgram, TEST_WAIT_MILLISECONDS } from "../judge/pipeline";
import type { RunResult } from "../runners/contract";
import { FREE_PROBLEM, type Sample } from "../wasm/free-core";
import type { Remark } from "../wasm/judge-core";
import type { OpenProblem } from "./problem";
import type { Built, Programs } from "./programs";
import type { TestsCard } from "./tests-card";

interface Tried {
  sample: Sample;
  ran: RunResult;
  /** The sample's own, or else the reference's. */
  expected?: string;
  verdict: Result["verdict"];
  /** The reference's run, if it failed or disagreed with the sample. */
  badReference?: RunResult;
}

/** The reference disagrees with an answer that is known, so nothing that it says can be used. */
const isRefuted = ({ badReference, sample }: Tried): boolean =>
  Boolean(badReference && (sample.expected || badReference.limitation));

export class FreePipeline {
  readonly client: JudgeClient;
  /** What the last job built. */
  built: Built | null = null;

  constructor(
    private readonly catalogue: Catalogue,
    private readonly problem: OpenProblem,
    private readonly programs: Programs,
    private readonly tests: TestsCard,
  ) {
    this.client = new JudgeClient(catalogue.wasm);
  }

  runOnce(job: Job, sample: Sample): Promise<LazyResult> {
    return this.withPrograms(job, false, async (built) => {
      job.onWork(this.catalogue.say("result.running"));
      const tried = await this.trySample(job, built, sample);
      return () => ({ ...this.resultOf(job, built, tried), isOwnInput: true });
    });
  }

  runTests(job: Job): Promise<LazyResult> {
    return this.withPrograms(job, false, async (built) =>
      this.resultOfTests(job, built, await this.tryTests(job, built)),
    );
  }

  judge(job: Job): Promise<LazyResult> {
    return this.withPrograms(job, true, async (built) => {
      const setup = this.problem.setupWith(Boolean(built.generator));
      const lack = this.problem.lackOfFormat(setup.hasGenerator);
      const wait = built.reference && !lack ? TEST_WAIT_MILLISECONDS : undefined;
      const all = await this.tryTests(job, built, wait);
      if (!built.reference || lack || all.some(isRefuted)) {
        const advice = built.reference ? lack : "no_reference";
        return this.resultOfTests(job, built, all, advice ? [advice] : []);
      }
      const judging = { ...judgingOf(this.catalogue, job, built.student), others: built, setup };
      const failing = all.find(fails);
      await this.client.judge(judging, failing?.sample.input);
      const isCertain =
        failing && failing.verdict !== "time_limit" && !this.isGuessed(failing.sample.input);
      return this.conclude(
        job,
        judging,
        isCertain ? this.resultOfTests(job, built, all) : undefined,
      );
    });
  }

  /** Whether the output is right, where the reference's run gave one. */
  passes(reference: RunResult, ran: RunResult): boolean {
    return this.problem.core.checkOutput(reference.output, ran).verdict === "accepted";
  }

  private async withPrograms(
    job: Job,
    needsGenerator: boolean,
    work: (built: Built) => Promise<LazyResult>,
  ): Promise<LazyResult> {
    const built = await this.programs.build(job, [
      "reference",
      ...(needsGenerator ? (["generator"] as const) : []),
    ]);
    this.built = typeof built === "function" ? null : built;
    return typeof built === "function" ? built : work(built);
  }

  private async conclude(job: Job, judging: Judging, ofTests?: LazyResult): Promise<LazyResult> {
    const { catalogue, problem } = this;
    const { submission, observed, setup } = judging;
    const isGuess = problem.kept.isProposed && !setup?.hasGenerator;
    const findingsNow = () => this.client.findings(catalogue.phrases);
    const found = await findingsNow();
    job.signal.throwIfAborted();
    const known = problem.kept.tests.find(({ input }) => input === found?.input);
    if (found?.input) {
      const test = known ?? { input: found.input, expected: "", isFound: true };
      problem.addTests([test]);
      this.tests.mark(test, found.verdict);
    } else if (ofTests) {
      // A test that has failed outweighs a search that found nothing.
      return ofTests;
    }
    const { basis } = this;
    const keepTesting = async (next: Job): Promise<LazyResult> => {
      if (this.basis !== basis || !isSameProgram(next, job)) {
        return this.judge(next);
      }
      const further = { ...judging, ...judgingOf(catalogue, next, submission, observed) };
      await this.client.judgeFurther(further);
      return this.conclude(next, further);
    };
    return async () => {
      const findings = await findingsNow();
      if (!isConclusive(findings, observed)) {
        return this.programs.builders.student.limitationResult(job, limitationOf(observed));
      }
      const { verdict, input, setAside } = findings;
      const doubts = isGuess && verdict && known?.isFound !== false;
      const remarks = [
        ...(doubts ? [this.remark(input ? "guessed_failure" : "guessed_pass")] : []),
        ...findings.remarks.filter(({ id }) => !(doubts && id.endsWith("_rests_on"))),
      ];
      if (!verdict) {
        return { verdict: "unsupported", text: findings.text, remarks, setAside };
      }
      const line = observed.lines.get(input ?? "");
      // Where a sample fails too, the code is wrong whatever the format.
      const doubted = doubts && !ofTests && this.inDoubt(verdict, findings.cases);
      return {
        ...findings,
        ...doubted,
        remarks,
        line,
        ...(input ? { submission } : { keepTesting }),
      };
    };
  }

  /** All but the student's code that a result depends on. */
  get basis(): string {
    const { reference, generator } = this.programs.cards;
    const { notation, seconds } = this.problem.kept;
    const programs = [reference, generator].map(({ editor, facts }) => [
      editor.code,
      facts.language,
    ]);
    return JSON.stringify([programs, notation, seconds]);
  }

  /** Whether only a guessed format says that the input is a valid one. */
  private isGuessed(input: string): boolean {
    const { tests, isProposed } = this.problem.kept;
    const isFound = tests.some((test) => test.isFound && test.input === input);
    return isFound && isProposed && !this.programs.has("generator");
  }

  private inDoubt(verdict: Result["verdict"], cases = 0): Pick<Result, "text" | "isInDoubt"> {
    const kind = verdict === "accepted" || verdict === "wrong_answer" ? verdict : "other";
    const slots = { cases, verdict: this.catalogue.say(`verdict.${verdict}`) };
    return { text: this.catalogue.say(`free.in_doubt.${kind}`, slots), isInDoubt: true };
  }

  private remark(id: string): Remark {
    return { id, text: this.catalogue.say(`free.remark.${id}`) };
  }

  private async run(
    job: Job,
    submission: Submission,
    input: string,
    wait = Infinity,
  ): Promise<RunResult> {
    const limit = await this.client.timeLimitFor(submission.facts);
    return this.client.run(submission, input, Math.min(wait, limit), job.signal);
  }

  private async trySample(job: Job, built: Built, sample: Sample, wait?: number): Promise<Tried> {
    const { core } = this.problem;
    const answered = built.reference && (await this.run(job, built.reference, sample.input));
    const isSound =
      answered &&
      !answered.limitation &&
      /\S/.test(answered.output) &&
      core.checkOutput(sample.expected || answered.output, answered).verdict === "accepted";
    const expected = sample.expected || (isSound ? answered.output : undefined);
    const ran = await this.run(job, built.student, sample.input, wait);
    // Where the reference fails too, the input may be one that the statement rules out.
    const isJudged = expected !== undefined || (!answered && ran.ending !== "accepted");
    const verdict =
      isJudged && !ran.limitation ? core.checkOutput(expected ?? "", ran).verdict : "unsupported";
    if (wait === undefined || verdict !== "time_limit") {
      this.tests.mark(sample, verdict);
    }
    return { sample, ran, expected, verdict, badReference: isSound ? undefined : answered };
  }

  /** With a `wait`, a test that outlasts it is left to the judge. */
  private async tryTests(job: Job, built: Built, wait?: number): Promise<Tried[]> {
    const { tests } = this.problem.kept;
    const all: Tried[] = [];
    this.tests.forgetResults();
    for (const test of tests) {
      job.onWork(this.catalogue.say("tests.running"), all.length / tests.length);
      // One that was found under another format may be no valid input now.
      if (test.isFound && !this.programs.has("generator") && this.problem.rulesOut(test.input)) {
        this.tests.mark(test, "ruled_out");
      } else {
        all.push(await this.trySample(job, built, test, wait));
      }
      // Each further one might take as long.
      if ([all.at(-1)?.verdict, all.at(-1)?.badReference?.ending].includes("time_limit")) {
        break;
      }
    }
    return all;
  }

  private resultOfTests(job: Job, built: Built, all: Tried[], advice: string[] = []): LazyResult {
    const shown =
      all.find(isRefuted) ?? all.find(fails) ?? all.find(({ verdict }) => verdict !== "accepted");
    const passed = all.filter(({ verdict }) => verdict === "accepted").length;
    return () => {
      const result = shown && this.resultOf(job, built, shown);
      const counts = { passed, count: all.length, result: result?.text ?? "" };
      const isOfReference = shown && isRefuted(shown);
      const key = result ? "tests.some_fail" : passed > 0 ? "free.tests_pass" : "free.no_tests";
      const remarks = [
        ...(isOfReference ? [] : advice.map((id) => this.remark(id))),
        ...(result?.remarks ?? []),
      ];
      const isPlain = result && (isOfReference || (passed === 0 && !fails(shown)));
      return {
        verdict: passed > 0 ? "accepted" : "unsupported",
        ...result,
        text: isPlain ? result.text : this.catalogue.say(key, counts),
        remarks,
        isTest: true,
      };
    };
  }

  private resultOf(job: Job, built: Built, tried: Tried): Result {
    const { catalogue } = this;
    const { sample, ran, expected, verdict, badReference } = tried;
    const { input } = sample;
    if (badReference?.limitation) {
      const result = this.programs.builders.reference.limitationResult(
        job,
        badReference.limitation,
      );
      return { ...result, text: catalogue.say("free.reference.unsupported") };
    }
    if (badReference && isRefuted(tried)) {
      const { output: actual, errors } = badReference;
      const text = catalogue.say("free.reference.disagrees");
      return { verdict: "unsupported", text, input, expected, actual, errors, isOfReference: true };
    }
    if (ran.limitation) {
      return this.programs.builders.student.limitationResult(job, ran.limitation);
    }
    const { output: actual, errors, line } = ran;
    const shown = { input, expected, actual, errors, line, submission: built.student };
    if (verdict === "unsupported") {
      const text = catalogue.say(badReference ? "free.reference.fails_here" : "free.ran");
      return { ...shown, verdict, text };
    }
    // The remarks are about the code that was inspected last.
    catalogue.core.inspect(FREE_PROBLEM, job.code, job.facts.language);
    const checked = this.problem.core.checkOutput(expected ?? "", ran);
    const key = verdict === "accepted" ? "result.matches" : `verdict.${verdict}`;
    const doubted = fails(tried) && this.isGuessed(input) && this.inDoubt(verdict);
    return { ...checked, ...shown, text: catalogue.say(key), ...doubted };
  }
}
