// The judge's findings, as they apply to a program that ran in the page.
import type { Findings } from "../wasm/judge-core";

/** These speak of an input that was given on the command line. */
const UNSHOWN_REMARKS = ["given_passes", "borrowed"];

export function shownFindings(findings: Findings): Findings {
  const remarks = findings.remarks.filter(({ id }) => !UNSHOWN_REMARKS.includes(id));
  return { ...findings, remarks };
}
