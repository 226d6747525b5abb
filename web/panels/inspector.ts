// The state beside the board, and the lit lines of the pseudocode.
import type { App } from "../app/app";
import { byId, create, showList } from "../app/dom";
import { watchStep } from "../app/throttle";
import type { Chip, Widget } from "../problems/lesson";

function chipOf({ text, tag, look }: Chip): HTMLElement {
  return create(
    "li",
    `chip ${look ?? ""}`,
    ...(tag ? [create("small", "", tag), " "] : []),
    create("span", "", text),
  );
}

function titled(title: string, content: HTMLElement): HTMLElement {
  return create("div", "", create("h2", "", title), content);
}

function elementOf(app: App, widget: Widget): HTMLElement {
  switch (widget.kind) {
    case "facts": {
      const facts = widget.facts.map(([label, value]) =>
        create("div", "", create("dt", "", label), create("dd", "", String(value))),
      );
      return create("dl", "facts", ...facts);
    }
    case "chips": {
      const none: Chip = { text: app.say("none"), look: "plain" };
      const list = create(
        "ol",
        "chips",
        ...(widget.chips.length > 0 ? widget.chips : [none]).map(chipOf),
      );
      list.style.setProperty("--lines", String(widget.lines));
      return titled(widget.title, list);
    }
    case "rows": {
      const rows = widget.rows.map(({ cells, look }) =>
        create("li", look, ...cells.flatMap((cell) => [create("span", "", cell), " "])),
      );
      return titled(widget.title, create("ol", "state-rows", ...rows));
    }
    case "figures": {
      const figures = widget.figures.map(({ title, tiles }) => {
        const placed = tiles.map((tile) => {
          const element = chipOf(tile);
          element.style.gridArea = `${tile.row + 1} / ${tile.col + 1}`;
          return element;
        });
        return titled(title, create("ul", "figure", ...placed));
      });
      return create("div", "figures", ...figures);
    }
    case "remark":
      return create("p", "state-remark", widget.text);
  }
}

export function connectInspector(app: App): void {
  const inspector = byId("inspector");
  const code = byId("code");

  watchStep(app, ({ problem, replay, step, language }) => {
    const frame = replay?.at(step).frame;
    const say = app.core.say.bind(app.core);
    const widgets = frame ? problem.lesson.inspect(replay?.solved.setup, frame, say) : [];
    showList(
      inspector,
      widgets,
      (widget) => [widget, language],
      (widget) => elementOf(app, widget),
    );

    const lit = frame ? problem.lesson.codeLines(frame) : [];
    for (const [index, line] of [...code.children].entries()) {
      const current = lit.includes(index + 1) ? "step" : "false";
      if (line.getAttribute("aria-current") !== current) {
        line.setAttribute("aria-current", current);
      }
    }
  });
}
