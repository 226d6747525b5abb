// Turns an edit on the board into a new text in the box.
import type { App } from "../../../app/app";
import type { Version } from "../../../app/undo";
import type { Edit, Edited } from "../../../wasm/core";
import { spliceInput } from "./splice";

/** Returns the core's remark on the edit, such as why it was refused. */
export function applyEdit(app: App, edit: Edit): string | undefined {
  const { problem, replay, text, pick, title, step: from } = app.state;
  if (!replay) {
    return undefined;
  }
  const { input, step = 0, remark } = app.core.edit(from, edit);
  if (input !== undefined) {
    const source = { problem: problem.id, text, pick, reading: replay.solved };
    const { dropsWords, ...spliced } = spliceInput(app.core, source, input);
    // One step onwards is a move that the user just made, and is worth seeing.
    const isMove = step === from + 1;
    app.open(problem, spliced.text, {
      pick: spliced.pick,
      step: isMove ? from : step,
      title,
      authored: dropsWords ? "new" : "changed",
      movedTo: edit.action.startsWith("steer") ? step : undefined,
    });
    app.stepBy(Number(isMove));
  }
  return remark;
}

/** A move that was just steered is undone, which also brings back the moves that it replaced. */
export function takeBackMove(app: App): void {
  const { step } = app.state;
  if (app.history?.movedTo === step) {
    app.moveInHistory("undo");
  } else if (step > 0) {
    applyEdit(app, { action: "take_back" });
  }
}

/** Shows what `edit` would make of `base`, or with none `base` itself, and records nothing. */
export function previewEdit(
  app: App,
  base: Omit<Version, "title">,
  edit?: Edit,
): string | undefined {
  const { problem } = app.state;
  const reading = app.core.open(problem.id, base.text, base.pick);
  const { input, step, remark } = edit ? app.core.edit(base.step, edit) : ({} as Edited);
  const source = { ...base, problem: problem.id, reading };
  const shown = input ? { ...spliceInput(app.core, source, input), step } : base;
  app.show(problem, shown.text, { ...shown, authored: "changed" });
  return remark;
}
