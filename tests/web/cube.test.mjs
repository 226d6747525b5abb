import assert from "node:assert/strict";
import { testIn } from "../support/named.mjs";
import { importSource, loadCore, problems } from "../support/project.mjs";

const test = testIn(import.meta.url);

const { NORMALS, dot, tipped } = await importSource("web/scene/cube-geometry.ts");

test("the core's die turns as a solid cube does when it tips over its edge", async () => {
  const core = await loadCore(problems.find(({ id }) => id === "14499"));
  let rolls = 0;
  for (let seed = 0; seed < 20; seed++) {
    const { setup, steps } = core.open("14499", core.generate("14499", "mid", seed));
    for (let step = 1; step <= steps; step++) {
      const [before, after] = [core.seek(step - 1), core.seek(step)];
      if (after.event.id === "ignored") {
        continue;
      }
      rolls++;
      for (const [face, normal] of Object.entries(NORMALS)) {
        const turned = tipped(normal, setup.orders[step - 1], Math.PI / 2);
        const lands = Object.keys(NORMALS).find((name) => dot(NORMALS[name], turned) > 0.99);
        if (lands !== "bottom") {
          assert.equal(after.state.die[lands], before.state.die[face]);
        }
      }
    }
  }
  assert.ok(rolls > 100);
});
