// Scripts read this JSON, so later releases may only add to it. Never edit tests/frozen.
import assert from "node:assert/strict";
import { test } from "node:test";
import { jsonOf } from "../support/commands.mjs";
import { idsIn, needs, readJson } from "../support/project.mjs";

/** Wording, and what depends on timing or on this computer. Only the type of these is frozen. */
const FREE = /\.(text|title|diagnosis|errors|runs|program|help\.\d+\.(name|hint|why))$/;
const GROWING = /\.problems$/;

function assertHolds(now, frozen, path) {
  assert.equal(typeof now, typeof frozen, path);
  if (frozen === null || typeof frozen !== "object") {
    assert.equal(now, FREE.test(path) ? now : frozen, path);
    return;
  }
  assert.equal(Array.isArray(now), Array.isArray(frozen), path);
  if (Array.isArray(frozen) && !GROWING.test(path)) {
    assert.equal(now.length, frozen.length, `${path}.length`);
  }
  for (const [name, value] of Object.entries(frozen)) {
    assertHolds(now?.[name], value, `${path}.${name}`);
  }
}

for (const { about, printed, ...call } of readJson("tests/frozen/commands.json")) {
  test(
    `released JSON holds: ${call.args.slice(0, 2).join(" ")}, ${about}`,
    needs(...idsIn(JSON.stringify([call.args, printed]))),
    () => {
      assertHolds(jsonOf(call), printed, "printed");
    },
  );
}
