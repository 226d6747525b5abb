// Generated inputs through the native solver, the textbook one and wasm.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { test } from "node:test";
import { isFull, loadJudgeCore, problems, root } from "../support/project.mjs";

const core = await loadJudgeCore();

problems.forEach(({ id }, place) => {
  const count = (place < 3 ? 100_000 : 5_000) / (isFull ? 1 : 100);

  test(`${id}: ${count} inputs give one answer three ways`, async () => {
    const native = spawn(join(root, "build/native/tests/core/sweep"), [id, count], {
      stdio: ["ignore", "pipe", "inherit"],
    });
    const ended = once(native, "close");
    let [seed, rest] = [0, ""];
    for await (const piece of native.stdout) {
      const whole = (rest + piece).split("\0");
      rest = whole.pop();
      for (const expected of whole) {
        const input = core.generate(id, seed % 10 === 0 ? "max" : ["tiny", "mid"][seed % 2], seed);
        assert.equal(input + core.solve(id, input), expected, `seed ${seed++}`);
      }
    }
    assert.deepEqual([(await ended)[0], seed], [0, count]);
  });
});
