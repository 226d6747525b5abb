import type { App } from "../../app/app";
import { byId, connectDialog, create } from "../../app/dom";

const LISTED: [keys: string[], meaning: string][] = [
  [["Space"], "play"],
  [["←", "→"], "step"],
  [["Home", "End"], "ends"],
  [["[", "]"], "events"],
  [["<", ">"], "speed"],
  [["+", "−", "0"], "zoom"],
  [["Shift + ← ↑ → ↓"], "pan"],
  [["F"], "follow"],
  [["↑", "↓"], "lines"],
  [["Ctrl + Z"], "undo"],
  [["?"], "help"],
];

export function connectKeyList(app: App): void {
  connectDialog("keys");

  app.watch(["language"], () => {
    const rows = LISTED.flatMap(([keys, meaning]) => [
      create("dt", "", ...keys.map((key) => create("kbd", "", key))),
      create("dd", "", app.say(`key_${meaning}`)),
    ]);
    byId("keys-list").replaceChildren(...rows);
  });
}
