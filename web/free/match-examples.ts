// Records both programs on small inputs, from which the core learns which arrays are pairs.
import type { Subject } from "../debugger/host";
import type { RunResult } from "../runners/contract";
import type { Both, MatchExample } from "../wasm/free-core";

const WANTED = { passing: 10, failing: 4 };
const MOST_TRIED = 150;
const LONGEST_INPUT = 1500;
const MOST_WORDS = 400_000;
const RUN_MILLISECONDS = 1500;
const PHASE_MILLISECONDS = 4000;

interface Sources {
  subjects: Both<Subject>;
  /** Undefined when there are no more. */
  inputAt(index: number): Promise<string | undefined>;
  passes(reference: RunResult, ran: RunResult): boolean;
}

const hasEnded = (ran: RunResult): boolean => ran.ending === "accepted" && !ran.limitation;

/** All the plain runs come first, because a change of program can cost a new sandbox. */
async function chooseInputs({ subjects: [student, reference], inputAt, passes }: Sources) {
  const chosen = { passing: new Set<string>(), failing: new Set<string>() };
  const deadline = performance.now() + PHASE_MILLISECONDS;
  for (let index = 0; index < MOST_TRIED && chosen.passing.size < WANTED.passing; index++) {
    const input = performance.now() < deadline ? await inputAt(index) : undefined;
    if (input === undefined) {
      break;
    }
    const answered =
      input && input.length <= LONGEST_INPUT && (await reference.run(input, RUN_MILLISECONDS));
    const ran = answered && hasEnded(answered) && (await student.run(input, RUN_MILLISECONDS));
    if (answered && ran && hasEnded(ran)) {
      chosen[passes(answered, ran) ? "passing" : "failing"].add(input);
    }
  }
  return [
    ...[...chosen.passing].map((input) => ({ input, passes: true })),
    ...[...chosen.failing].slice(0, WANTED.failing).map((input) => ({ input, passes: false })),
  ];
}

export async function recordExamples(sources: Sources): Promise<MatchExample[]> {
  const [student, reference] = sources.subjects;
  const inputs = await chooseInputs(sources);
  const examples: MatchExample[] = [];
  const deadline = performance.now() + 2 * PHASE_MILLISECONDS;
  for (const { input, passes } of inputs) {
    if (performance.now() > deadline) {
      break;
    }
    const own = (await student.record(input, MOST_WORDS, RUN_MILLISECONDS)).recording;
    const other = (await reference.record(input, MOST_WORDS, RUN_MILLISECONDS)).recording;
    if (own?.length && other?.length) {
      examples.push({ recordings: [own, other], passes });
    }
  }
  return examples;
}
