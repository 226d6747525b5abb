import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "../support/project.mjs";

const { shownFindings } = await importSource("web/judge/shown-findings.ts");

test("the page leaves out remarks on an input of the command line, and nothing else", () => {
  const remarks = ["given_passes", "borderline", "borrowed"].map((id) => ({ id }));
  assert.deepEqual(shownFindings({ isInDoubt: true, remarks }), {
    isInDoubt: true,
    remarks: [{ id: "borderline" }],
  });
});
