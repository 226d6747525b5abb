// CodeMirror, in a shadow root: only there does it add its styles in a way that the policy allows.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { java } from "@codemirror/lang-java";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { Compartment, EditorState, type Extension, Transaction } from "@codemirror/state";
import { EditorView, keymap, placeholder } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { CodeLanguage } from "../runners/contract";
import { lightLines, litLines, scrollToLitLine } from "./lit-lines";

const GRAMMARS = { python, java, cpp, c: cpp, javascript };

const LOOK = [
  EditorView.theme({
    "&": { height: "100%", fontSize: "var(--code-size)" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.55" },
    ".cm-content": { caretColor: "var(--ink)" },
    ".cm-gutters": { border: "none", background: "var(--sunken)", color: "var(--muted)" },
    ".cm-placeholder": { color: "var(--muted)", whiteSpace: "normal", maxWidth: "min(70vw, 40ch)" },
    ".cm-tooltip": { background: "var(--card)", whiteSpace: "pre-wrap" },
    // CodeMirror's own marks are data: images, which the policy blocks.
    ".cm-lintRange-error": {
      background: "var(--error-tint)",
      textDecoration: "underline wavy var(--error)",
    },
    ".cm-lint-marker-error": {
      content: "normal",
      margin: "2px",
      width: "10px",
      height: "10px",
      borderRadius: "50%",
      background: "var(--error)",
    },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: [tags.keyword, tags.processingInstruction], color: "var(--code-keyword)" },
      { tag: [tags.string, tags.character], color: "var(--accent)" },
      { tag: [tags.number, tags.bool, tags.null], color: "var(--warning)" },
      { tag: [tags.typeName, tags.className], color: "var(--code-type)" },
      { tag: tags.comment, color: "var(--muted)" },
    ]),
  ),
];

interface Listeners {
  onEdit(): void;
  onSubmit(): void;
  onLineClick(line: number): void;
}

export class CodeEditor {
  private readonly view: EditorView;
  private readonly settings = new Compartment();
  private settingsValue: Extension = [];

  constructor(
    host: HTMLElement,
    private readonly listeners: Listeners,
  ) {
    const root = host.attachShadow({ mode: "open" });
    this.view = new EditorView({ root, parent: root, state: this.stateWith("") });
    // On a phone, a line may be lit while the editor is on another tab.
    new ResizeObserver(() => scrollToLitLine(this.view)).observe(host);
  }

  get code(): string {
    return this.view.state.doc.toString();
  }

  /** Undo brings back what it replaced. */
  set code(code: string) {
    const changes = { from: 0, to: this.view.state.doc.length, insert: code };
    this.view.dispatch({ changes, annotations: Transaction.userEvent.of("replace") });
  }

  /** Another document, with no history and no call to `onEdit`. */
  reset(code: string): void {
    this.view.setState(this.stateWith(code));
  }

  configure(language: CodeLanguage, label: string, hint: string): void {
    this.settingsValue = [
      GRAMMARS[language](),
      placeholder(hint),
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
    ];
    this.view.dispatch({ effects: this.settings.reconfigure(this.settingsValue) });
  }

  /** With no line, it clears the mark. */
  markError(line?: number, message = ""): void {
    const { state } = this.view;
    const marked = line && line <= state.doc.lines ? [state.doc.line(line)] : [];
    const diagnostics = marked.map(({ to, text }) => ({
      from: to - text.trimStart().length,
      to,
      message,
      severity: "error" as const,
    }));
    const effects = marked.map(({ from }) => EditorView.scrollIntoView(from, { y: "nearest" }));
    this.view.dispatch(setDiagnostics(state, diagnostics), { effects });
  }

  /** With no line, it clears the lights. It takes no focus. */
  light(line?: number, marked: number[] = []): void {
    this.view.dispatch({ effects: lightLines.of({ line, marked }) });
    scrollToLitLine(this.view);
  }

  goToLine(line: number): void {
    const { doc } = this.view.state;
    const anchor = doc.line(Math.min(line, doc.lines)).to;
    this.view.dispatch({ selection: { anchor }, scrollIntoView: true });
    this.view.focus();
  }

  private stateWith(doc: string): EditorState {
    const submit = (): boolean => {
      this.listeners.onSubmit();
      return true;
    };
    return EditorState.create({
      doc,
      extensions: [
        this.settings.of(this.settingsValue),
        LOOK,
        lintGutter(),
        litLines(this.listeners.onLineClick),
        history(),
        bracketMatching(),
        indentOnInput(),
        indentUnit.of("    "),
        keymap.of([
          { key: "Mod-Enter", run: submit },
          ...defaultKeymap,
          ...historyKeymap,
          indentWithTab,
        ]),
        // A dropped file replaces the code, and the panel sees to that.
        EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
        EditorView.updateListener.of(({ docChanged }) => {
          if (docChanged) {
            queueMicrotask(this.listeners.onEdit);
          }
        }),
      ],
    });
  }
}
