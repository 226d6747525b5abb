// Judges a program on any problem, apart from the editor: for the mock exam and the study group.
import type { Problem } from "../problems/problem";
import type { Builder } from "./builder";
import type { Job, Result } from "./job";
import type { JudgeClient } from "./judge-run";
import { isConclusive, judgingOf, limitationOf } from "./judging";
import type { Catalogue } from "./mistakes/catalogue";

export interface JudgeParts {
  catalogue: Catalogue;
  builder: Builder;
  client: JudgeClient;
}

export async function judgePlainly(parts: JudgeParts, problem: Problem, job: Job): Promise<Result> {
  const { catalogue, builder, client } = parts;
  const built = await builder.build(job);
  if (typeof built === "function") {
    return built();
  }
  const judging = judgingOf(catalogue, job, { ...built, problem: problem.id });
  await client.judge(judging);
  const findings = await client.findings(catalogue.phrasesOf(problem));
  job.signal.throwIfAborted();
  return isConclusive(findings, judging.observed)
    ? findings
    : builder.limitationResult(job, limitationOf(judging.observed));
}
