import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "../support/project.mjs";

const { MOST_CHARACTERS, UndoHistory } = await importSource("web/app/undo.ts");

function countUndos(history) {
  let count = 0;
  while (history.moveInHistory("undo")) {
    count++;
  }
  return count;
}

/** Each history records ten texts of its length. Gives how often each can then be undone. */
function undosLeft(lengths) {
  const histories = lengths.map((_, index) => new UndoHistory(String(index)));
  for (const [index, history] of histories.entries()) {
    for (const digit of "0123456789") {
      history.record(digit.repeat(lengths[index]), {});
      UndoHistory.trim(histories);
    }
  }
  return histories.map(countUndos);
}

test("problems share undo's memory, and small texts do not give way to large ones", () => {
  const large = Math.floor(MOST_CHARACTERS / 8.5);
  assert.deepEqual(undosLeft([10, large, large]), [9, 4, 4]);
});

test("the last change can be undone, however large its text", () => {
  assert.deepEqual(undosLeft([MOST_CHARACTERS, MOST_CHARACTERS]), [1, 1]);
});

test("the drafts that undo would bring back count towards its memory", () => {
  const history = new UndoHistory("0");
  const length = MOST_CHARACTERS / 40;
  // Each soon pushes out a draft of its own length.
  for (let count = 0; count < 60; count++) {
    history.record(String(count).padEnd(length, "x"), { authored: "pasted" });
    UndoHistory.trim([history]);
  }
  assert.equal(countUndos(history), 20);
});

test("a paste is a whole text until it is edited, and not when undo returns to it", () => {
  // Keeping an edit asks the browser for lasting storage.
  globalThis.navigator ??= {};
  const history = new UndoHistory("0");
  history.record("1", {});
  assert.equal(history.isWholeText, false);
  history.record("2", { authored: "pasted" });
  assert.equal(history.isWholeText, true);
  history.record("23", { authored: "changed" });
  assert.equal(history.isWholeText, false);
  history.moveInHistory("undo");
  assert.equal(history.isWholeText, false);
});
