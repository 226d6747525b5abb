// How a job is put to the judge, and whether what comes back counts.
import type { Limitation } from "../runners/contract";
import type { Findings } from "../wasm/judge-core";
import type { Job } from "./job";
import type { Judging, Observed, Submission } from "./judge-run";
import type { Catalogue } from "./mistakes/catalogue";

export function judgingOf(
  catalogue: Catalogue,
  job: Job,
  submission: Submission,
  observed: Observed = { limitations: [], lines: new Map() },
): Judging {
  let shownAt = 0;
  return {
    submission,
    observed,
    signal: job.signal,
    onProgress: ({ stage, cases, progress }) => {
      if (performance.now() > shownAt + 100) {
        shownAt = performance.now();
        job.onWork(catalogue.say(`stage.${stage}`, { cases }), progress / 1000);
      }
    },
  };
}

/** A pass does not count if some case could not be run here. */
export const isConclusive = (findings: Findings | null, observed: Observed): findings is Findings =>
  findings !== null && (Boolean(findings.input) || observed.limitations.length === 0);

export const limitationOf = ({ limitations: [first] }: Observed): Limitation =>
  first ?? { kind: "runtime", detail: "" };
