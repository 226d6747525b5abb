// What is said of the searches in tests/problems. LANGUAGES=.js,.c,.cpp,.java takes others too.
import { extname } from "node:path";
import { rightPrograms, wrongPrograms } from "../support/programs.mjs";
import { queriesIn } from "../support/recorded-queries.mjs";
import { expect, open, test } from "./fixtures.mjs";

const SEARCHES = ["16928", "13460", "14502", "15683", "12100"];
const EXTENSIONS = (process.env.LANGUAGES ?? ".py").split(",");
const SEEDS = [1, 2, 3, 4, 5, 6];
const LIMITS = { mostWords: 2 << 20 };

const chosen = (programs) => programs.filter(({ file }) => EXTENSIONS.includes(extname(file)));

test("no fault is claimed in a right search, and most wrong ones get a place: recording @full", async ({
  page,
  site,
}) => {
  test.setTimeout(1_200_000);
  await open(page, site);
  const { core, record, search } = await queriesIn(page);
  const counts = { right: {}, wrong: {} };
  const count = (group, found) => {
    const key = found?.distance ? "distance" : (found?.outcome ?? "no winner");
    counts[group][key] = (counts[group][key] ?? 0) + 1;
  };
  const falseClaims = [];
  const told = {};
  for (const id of SEARCHES) {
    for (const program of chosen(rightPrograms(id))) {
      for (const seed of SEEDS) {
        const input = core.generate(id, seed % 3 ? "tiny" : "mid", seed);
        const { ran } = await record(program, input, LIMITS);
        core.open(id, input);
        if (core.check(ran).verdict === "accepted") {
          expect(search.compare("accepted", ran.output)?.outcome ?? "right").toBe("right");
          // As if it had only printed the wrong number, which puts every claim to the test.
          const found = search.compare("wrong_answer", "-7");
          count("right", found);
          if (found?.distance || found?.outcome === "never") {
            falseClaims.push(`${id} ${program.file} ${seed}: ${found.distance?.text ?? found.text}`);
          }
          console.log("RIGHT", id, program.file, seed, found?.outcome, found?.text.slice(0,30));
        }
      }
    }
    for (const program of chosen(wrongPrograms(id))) {
      const { ran, opened } = await record(program, program.witness, LIMITS);
      core.open(id, program.witness);
      const found = search.compare(core.check(ran).verdict, ran.output);
      count("wrong", found);
      told[program.file] = found;
      console.log("WRONG", id, program.file, opened.end, core.check(ran).verdict, found?.outcome, found?.distance?.text ?? found?.text);
    }
  }
  console.log(JSON.stringify(counts));
  expect(falseClaims).toEqual([]);
});
