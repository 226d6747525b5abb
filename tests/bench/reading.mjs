// Whether reading is linear: ten times the text should take at most about ten times as long.
import { loadCore, problems } from "../support/project.mjs";
import { printRow } from "./table.mjs";

const LINEAR_GROWTH = 15;
const [MOST_BYTES, MOST_LINES] = [1_000_000, 19_900];
const FILLERS = [
  "\n",
  "1 ",
  "1\n",
  "2 3\n",
  "// 1\n",
  "가나다 1\n",
  "답: 1\n",
  "입력\n",
  "/",
  "1 (",
];

/** The filler whose time grows most, from a tenth of the limits to the limits, after a valid input. */
export async function measureReading() {
  const [{ id, examples }] = problems;
  const core = await loadCore(problems[0]);
  const timeOf = (filler, share) => {
    const most = filler.includes("\n") ? MOST_LINES : MOST_BYTES / Buffer.byteLength(filler);
    const text = examples[0].input + filler.repeat(share * most);
    const runs = [1, 2, 3].map(() => {
      const start = performance.now();
      core.open(id, text, 1);
      return performance.now() - start;
    });
    return Math.min(...runs);
  };
  const results = FILLERS.map((filler) => [timeOf(filler, 0.1), timeOf(filler, 1)]);
  const growth = Math.max(...results.map(([small, large]) => large / small));
  const slowest = Math.max(...results.map(([, large]) => large));
  const figure = `${growth.toFixed(1)}× the time; the longest text in ${slowest.toFixed(0)} ms at worst`;
  printRow("Reading 10× the text", figure, growth / LINEAR_GROWTH);
}
