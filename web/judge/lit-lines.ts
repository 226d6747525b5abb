// The lines that the debugger lights in the editor, and the clicks that it is told of.
import { type Extension, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, lineNumbers } from "@codemirror/view";

interface Lit {
  line?: number;
  marked: number[];
}

const NONE: Lit = { marked: [] };

export const lightLines = StateEffect.define<Lit>();

/** An edit puts them out, since the numbers are of the code as it was. */
const litField = StateField.define<Lit>({
  create: () => NONE,
  update: (lit, { effects, docChanged }) =>
    effects.find((effect) => effect.is(lightLines))?.value ?? (docChanged ? NONE : lit),
});

const decorations = EditorView.decorations.compute([litField], (state) => {
  const { line, marked } = state.field(litField);
  const ranges = [...new Set([line ?? 0, ...marked])]
    .filter((number) => number >= 1 && number <= state.doc.lines)
    .map((number) =>
      Decoration.line({ class: number === line ? "cm-lit" : "cm-marked" }).range(
        state.doc.line(number).from,
      ),
    );
  return Decoration.set(ranges, true);
});

const LOOK = EditorView.theme({
  ".cm-lit": { background: "var(--lit)", boxShadow: "inset 3px 0 var(--lit-edge)" },
  ".cm-marked": { background: "var(--marked)" },
  ".cm-lineNumbers": { cursor: "var(--line-number-cursor)" },
});

/** CodeMirror's own scrolling would move the page too. */
export function scrollToLitLine(view: EditorView): void {
  const { line } = view.state.field(litField);
  if (!line || line < 1 || line > view.state.doc.lines) {
    return;
  }
  const { from } = view.state.doc.line(line);
  view.requestMeasure({
    read: () => view.lineBlockAt(Math.min(from, view.state.doc.length)),
    write: ({ top, bottom }) => {
      const { scrollTop, clientHeight } = view.scrollDOM;
      // Some lines around it stay in view, but a line that was just clicked must not move.
      const margin = view.hasFocus ? 0 : Math.min(2 * (bottom - top), clientHeight / 4);
      if (top - margin < scrollTop || bottom + margin > scrollTop + clientHeight) {
        view.scrollDOM.scrollTop = top - clientHeight / 2;
      }
    },
  });
}

/** It includes the line numbers. */
export function litLines(onClick: (line: number) => void): Extension {
  return [
    litField,
    decorations,
    LOOK,
    lineNumbers({
      domEventHandlers: {
        click: ({ state }, { from }) => {
          onClick(state.doc.lineAt(from).number);
          return true;
        },
      },
    }),
    // It only observes, so the click still places the caret. Selecting is no click.
    EditorView.domEventObservers({
      click: ({ clientX: x, clientY: y }, view) => {
        if (view.state.selection.main.empty) {
          onClick(view.state.doc.lineAt(view.posAtCoords({ x, y }, false)).number);
        }
      },
    }),
  ];
}
