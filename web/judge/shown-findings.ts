// The judge's findings, as they apply to a program that ran in the page.
import type { CodeLanguage } from "../runners/contract";
import { LANGUAGES } from "../runners/languages";
import type { Findings, Remark } from "../wasm/judge-core";
import type { Catalogue } from "./mistakes/catalogue";

/** These speak of an input that was given on the command line. */
const UNSHOWN_REMARKS = ["given_passes", "borrowed"];

/** These measure against the page's longer limit, or deny that the program is slow. */
const REMARKS_ON_TIME = ["borderline", "cut_short"];

const without = (remarks: Remark[], ids: string[]): Remark[] =>
  remarks.filter(({ id }) => !ids.includes(id));

/**
 * A pass that needed the page's extra time is in doubt. Python is left out: it has advice of its
 * own, and a judge's PyPy is far quicker.
 */
export function shownFindings(
  catalogue: Catalogue,
  language: CodeLanguage,
  findings: Findings,
): Findings & { isInDoubt?: boolean } {
  const { verdict, slowest, cases } = findings;
  const remarks = without(findings.remarks, UNSHOWN_REMARKS);
  const { slowness } = LANGUAGES[language];
  const usedAllowance = slowest && slowest.milliseconds * slowness > slowest.limit;
  if (verdict !== "accepted" || language === "python" || !usedAllowance) {
    return { ...findings, remarks };
  }
  const warning = catalogue.say("remark.may_time_out", {
    milliseconds: slowest.milliseconds,
    limit: Math.round(slowest.limit / slowness),
  });
  return {
    ...findings,
    text: catalogue.say("result.may_time_out", { cases }),
    remarks: [{ id: "may_time_out", text: warning }, ...without(remarks, REMARKS_ON_TIME)],
    slowest: undefined,
    isInDoubt: true,
  };
}
