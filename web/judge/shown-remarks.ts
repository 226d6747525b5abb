// The judge's remarks, as they apply to a program that ran in the page.
import type { CodeLanguage } from "../runners/contract";
import { LANGUAGES } from "../runners/languages";
import type { Findings, Remark } from "../wasm/judge-core";
import type { Catalogue } from "./mistakes/catalogue";

/** These speak of an input that was given on the command line. */
const UNSHOWN_REMARKS = ["given_passes", "borrowed"];

/** Python is left out: it has advice of its own, and a judge's PyPy is far quicker. */
export function shownRemarks(
  catalogue: Catalogue,
  language: CodeLanguage,
  { verdict, slowest, remarks }: Findings,
): Remark[] {
  const shown = remarks.filter(({ id }) => !UNSHOWN_REMARKS.includes(id));
  const { slowness } = LANGUAGES[language];
  const usedAllowance = slowest && slowest.milliseconds * slowness > slowest.limit;
  if (verdict !== "accepted" || language === "python" || !usedAllowance) {
    return shown;
  }
  const text = catalogue.say("remark.may_time_out", {
    milliseconds: slowest.milliseconds,
    limit: Math.round(slowest.limit / slowness),
  });
  return [{ id: "may_time_out", text }, ...shown.filter(({ id }) => id !== "borderline")];
}
