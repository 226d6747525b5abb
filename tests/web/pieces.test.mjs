// The motion and the outlines that several problems' scenes share.
import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "../support/project.mjs";

const { inCrowd, poseOf, wrappedPlaces } = await importSource("web/scene/pieces.ts");
const { outlineOf } = await importSource("web/scene/regions.ts");
const { turnedInto } = await importSource("web/scene/turning.ts");

const point = (row, col) => ({ row, col });
const pairOf = ({ row, col }) => [row, col].map((place) => Math.round(100 * place) / 100 + 0);

test("a piece goes from its old pose to its new one, within its part of the step", () => {
  const from = { at: point(1, 1), size: 0, text: "old" };
  const piece = { at: point(1, 5), text: "new", from, during: [0.5, 1] };
  const shown = [0.25, 0.75, 1].map((progress) => poseOf(piece, progress));
  assert.deepEqual(
    shown.map(({ at, size = 1, text }) => [at.col, size, text]),
    [
      [1, 0, "old"],
      [3, 0.5, "old"],
      [5, 1, "new"],
    ],
  );
});

test("a swinging piece goes clockwise along an arc, and ends where it belongs", () => {
  const swing = { about: point(0, 0), by: Math.PI };
  const piece = { at: point(0, 4), from: { at: point(0, -2) }, swing };
  assert.deepEqual(pairOf(poseOf(piece, 0.5).at), [-2, 1]);
  assert.deepEqual(pairOf(poseOf(piece, 0.9999).at), [0, 4]);
});

test("the corner of a turning square stays within the square's place", () => {
  const piece = { at: point(1, 4), ...turnedInto(point(1, 4), point(2.5, 2.5), 1) };
  assert.deepEqual(pairOf(poseOf(piece, 0).at), [1, 1]);
  const { at, size } = poseOf(piece, 0.5);
  assert.deepEqual([...pairOf(at), size.toFixed(2)], [1, 2.5, "0.71"]);
});

test("a piece that crosses a joined edge shows on both sides", () => {
  const placesOf = (row, col) =>
    wrappedPlaces(point(row, col), { row: 1, col: 1, rows: 4, cols: 4 }).map(pairOf);
  assert.deepEqual(placesOf(-6, 9), [[2, 1]]);
  assert.deepEqual(placesOf(2, 4.25), [
    [2, 4.25],
    [2, 0.25],
  ]);
});

test("pieces that share a cell stay inside it and apart", () => {
  for (let count = 1; count <= 10; count++) {
    const crowd = Array.from({ length: count }, (_, index) => inCrowd(point(0, 0), index, count));
    for (const [index, { at, size }] of crowd.entries()) {
      assert.ok(Math.max(Math.abs(at.row), Math.abs(at.col)) + size / 2 < 0.501);
      for (const other of crowd.slice(index + 1)) {
        assert.ok(Math.hypot(at.row - other.at.row, at.col - other.at.col) > size - 0.001);
      }
    }
  }
});

test("an outline parts each group from other groups and from the outside", () => {
  const sides = outlineOf([[1, 1, 2, 0]], 1).map(({ cell, side }) => `${cell.col}${side[0]}`);
  assert.equal(sides.join(" "), "1n 1s 1w 2n 2e 2s 3n 3e 3s 3w");
});
