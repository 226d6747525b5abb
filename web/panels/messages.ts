import type { App } from "../app";
import type { Note } from "../core";
import { byId, create } from "../dom";

const MOST_SHOWN = 20;

function selectInInput({ offset = 0, length = 0 }: Note): void {
  const box = byId<HTMLTextAreaElement>("input");
  // Browsers scroll to the caret when the box takes the focus, but not to a selection.
  box.setSelectionRange(offset, offset);
  box.focus();
  box.setSelectionRange(offset, offset + length);
}

function noteItem(app: App, note: Note): HTMLElement {
  const heading = create("strong", "", app.core.say(`severity.${note.severity}`));
  const item = create("li", note.severity, heading, " ");
  if (note.line && note.column) {
    const words = app.say("place", { line: note.line, column: note.column });
    const place = create("button", "link", words);
    place.addEventListener("click", () => selectInInput(note));
    item.append(place, " ");
  }
  item.append(create("p", "", note.text));
  return item;
}

export function connectMessages(app: App): void {
  const list = byId("messages");
  app.watch(["reading", "linkFault", "language"], ({ reading, linkFault }) => {
    const notes = reading?.messages ?? [];
    const items = notes.slice(0, MOST_SHOWN).map((note) => noteItem(app, note));
    const count = notes.length - items.length + (reading?.moreMessages ?? 0);
    if (count > 0) {
      items.push(create("li", "info", app.say("more_messages", { count })));
    }
    if (linkFault) {
      const text = app.say(`link_${linkFault}`);
      items.push(noteItem(app, { severity: "error", id: linkFault, text }));
    }
    list.dataset.outcome = reading?.outcome ?? "";
    list.replaceChildren(...items);
  });
}
