import type { App } from "../app";
import type { Note } from "../core";
import { byId, create } from "../dom";
import { isUnsavedDraft } from "../drafts";

const MOST_SHOWN = 20;

function selectInInput({ offset = 0, length = 0 }: Note): void {
  const box = byId<HTMLTextAreaElement>("input");
  // Browsers scroll to the caret when the box takes the focus, but not to a selection.
  box.setSelectionRange(offset, offset);
  box.focus();
  box.setSelectionRange(offset, offset + length);
}

/** The one click that a note may offer. */
function remedyFor(app: App, note: Note): { label: string; apply(): void } | null {
  const { text } = app.state;
  const other = app.shelf.listed(String(note.values?.problem));
  if (note.id === "other_problem" && other) {
    const label = app.say("switch_to", { problem: app.titleOf(other) });
    return {
      label,
      apply: () => app.withProblem(other.id, (problem) => problem && app.moveTextTo(problem)),
    };
  }
  if (note.id === "link_pasted") {
    const link = text.slice(note.offset, (note.offset ?? 0) + (note.length ?? 0));
    return { label: app.say("open_link"), apply: () => app.openPastedLink(link) };
  }
  return null;
}

function noteItem(app: App, note: Note): HTMLElement {
  const remedy = remedyFor(app, note);
  const item = create("li", note.severity);
  item.dataset.id = note.id;
  if (remedy) {
    const button = create("button", "primary", remedy.label);
    button.addEventListener("click", remedy.apply);
    item.className = "offer";
    item.append(create("p", "", note.text), button);
    return item;
  }
  const isBrief = note.severity === "info";
  if (!isBrief) {
    item.append(create("strong", "", app.core.say(`severity.${note.severity}`)), " ");
  }
  if (note.line && note.column) {
    const words = app.say(isBrief ? "line" : "place", { line: note.line, column: note.column });
    const place = create("button", "link", words);
    place.addEventListener("click", () => selectInInput(note));
    item.append(place, " ");
  }
  item.append(create(isBrief ? "span" : "p", "", note.text));
  return item;
}

export function connectMessages(app: App): void {
  const list = byId("messages");
  app.watch(["reading", "linkFault", "notice", "language"], ({ reading, linkFault, notice }) => {
    const isLeftOut = ({ id }: Note) => id.endsWith("left_out");
    const notes = reading?.messages.filter((note) => !isLeftOut(note)) ?? [];
    const leftOut = reading?.messages.filter(isLeftOut) ?? [];
    // Another problem's input breaks this one's format in ways that nobody needs to hear of.
    const isForeign = notes[0]?.id === "other_problem" && reading?.outcome === "unreadable";
    const items = notes.slice(0, isForeign ? 2 : MOST_SHOWN).map((note) => noteItem(app, note));
    const count = notes.length - items.length + (reading?.moreMessages ?? 0);
    if (count > 0 && !isForeign) {
      items.push(create("li", "info", app.say("more_messages", { count })));
    }
    if (leftOut.length > 0) {
      const details = create(
        "details",
        "",
        create("summary", "", app.say("left_out")),
        create("ul", "", ...leftOut.map((note) => noteItem(app, note))),
      );
      // Beside an error, what was left out may be its cause.
      details.open = reading?.outcome === "unreadable";
      items.push(create("li", "info", details));
    }
    if (isUnsavedDraft(app.state.problem.id, app.state.text)) {
      items.push(create("li", "info", app.say("draft_not_kept")));
    }
    const fault = linkFault ? { id: `link_${linkFault}` } : notice;
    if (fault) {
      const text = app.say(fault.id, "slots" in fault ? fault.slots : {});
      items.unshift(noteItem(app, { severity: "error", id: fault.id, text }));
    }
    document.body.classList.toggle("bad-link", linkFault !== null);
    list.dataset.outcome = reading?.outcome ?? "";
    list.replaceChildren(...items);
  });
}
