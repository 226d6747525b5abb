// The programs of ../shared/programs, each with its true verdict. They are read in place.
import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { shared, testedProblems } from "./project.mjs";

const folder = join(shared, "programs");

/** What the student must be told, as our own sentences put it. */
const TOLD = {
  "vector_read_before_bounds.cpp": /index (is )?out of range/,
  "scanf_after_unsync.cpp": /beside cin, after sync_with_stdio/,
  "leftover_freopen.cpp": /names the file “input.txt”/,
  "missing_include.cpp": /“memset” needs #include <cstring>/,
  "debug_print.py": /The answer itself is right/,
  "prompt.py": /The answer itself is right/,
  "trace_outlives_crash.py": /ends within step 4.*your run goes on/,
  "trace_from_zero.py":
    /step 1\. Right: row 1, column 2, length 2\. Yours: row 1, column 2, length 1/,
  "cap_checked_late.py": /printed 11 where the answer is -1/,
};

const LINES = { "vector_read_before_bounds.cpp": 27, "missing_include.cpp": 13 };

/** Empty where the folder is absent. */
export function sharedPrograms() {
  const table = join(folder, "expected.tsv");
  const rows = existsSync(table) ? readFileSync(table, "utf8").trim().split("\n").slice(1) : [];
  return rows
    .map((row) => row.split("\t"))
    .filter(([name]) => testedProblems.some(({ id }) => id === dirname(name)))
    .map(([name, verdict, remark]) => ({
      id: dirname(name),
      file: basename(name),
      path: join(folder, name),
      code: readFileSync(join(folder, name), "utf8"),
      verdict: new RegExp(verdict === "failed" ? "wrong_answer|runtime_error|_limit" : verdict),
      remark,
      told: TOLD[basename(name)] ?? /./,
      line: LINES[basename(name)],
    }));
}
