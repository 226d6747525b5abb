// The student's code: the editor, its language, files and drafts.
import type { App } from "../app/app";
import { button, create, setLabel } from "../app/dom";
import type { CodeLanguage } from "../runners/contract";
import { LANGUAGE_NAMES, LANGUAGES } from "../runners/languages";
import {
  type CodeDraft,
  codeDraftsOf,
  codeSurvivesReload,
  keepCodeDrafts,
} from "../storage/code-drafts";
import { FREE_PROBLEM } from "../wasm/free-core";
import type { Inspection } from "../wasm/judge-core";
import { CodeEditor } from "./code-editor";
import type { Catalogue } from "./mistakes/catalogue";
import { starterCode } from "./starter";

interface Listeners {
  /** `isOwn` is false for code that came in a link, and has not been touched. */
  onChange(isOwn: boolean): void;
  onSubmit(): void;
  onLineClick(line: number): void;
}

/** One of the programs of a problem that is not built in. */
interface OwnProgram {
  /** It starts the ids of the card's elements, and the keys of its phrases. */
  name: string;
  draftsKey: string;
}

export class CodeCard {
  readonly editor: CodeEditor;
  readonly element: HTMLElement;
  readonly foot = create("div", "code-foot");
  private readonly title = create("h2", "");
  private readonly picker = create("select", "");
  private readonly chooser = Object.assign(create("input", ""), {
    type: "file",
    hidden: true,
  });
  private readonly starter = button("", () => this.insertStarter());
  private readonly opener = button("", () => this.chooser.click());
  private readonly notice = create("p", "code-notice");
  private configuredFor = "";
  /** The last file, link or starter code, as it came. */
  private imported = "";
  /** What was put aside for those, or by another tab. */
  private displaced: CodeDraft[] = [];
  /** What storage held when it was last read or written here. */
  private seen: CodeDraft[] = [];

  constructor(
    private readonly app: App,
    private readonly catalogue: Catalogue,
    private readonly listeners: Listeners,
    private readonly own?: OwnProgram,
  ) {
    const host = create("div", "code-editor");
    const { title, picker: language, chooser: file, starter, notice } = this;
    for (const [part, element] of Object.entries({
      title,
      language,
      file,
      starter,
      notice,
      editor: host,
    })) {
      element.id = `${this.name}-${part}`;
    }
    starter.hidden = Boolean(own);
    const tools = create("div", "code-tools", this.picker, this.starter, this.opener, this.chooser);
    const head = create("div", "card-head", this.title, tools);
    this.element = create("section", "card code-card", head, this.notice, host, this.foot);
    this.element.setAttribute("aria-labelledby", this.title.id);
    this.notice.setAttribute("role", "status");
    this.editor = new CodeEditor(host, { ...listeners, onEdit: () => this.keep() });
    this.picker.append(...["", ...LANGUAGE_NAMES].map((name) => new Option("", name)));
    this.picker.addEventListener("change", () => this.keep());
    this.chooser.addEventListener("change", () => {
      void this.openFile(this.chooser.files?.[0]);
      this.chooser.value = "";
    });
    for (const type of ["dragover", "drop"] as const) {
      this.element.addEventListener(type, (event) => {
        if (event.dataTransfer?.types.includes("Files")) {
          // Anywhere else on the page, a dropped file is an input.
          event.stopPropagation();
          event.preventDefault();
          void this.openFile(type === "drop" ? event.dataTransfer.files[0] : undefined);
        }
      });
    }
  }

  get facts(): Inspection {
    const chosen = this.picker.value as CodeLanguage | "";
    return this.catalogue.core.inspect(this.problemId, this.editor.code, chosen);
  }

  /** Shows the problem's draft, or a link's code, which leaves the draft as it is. */
  open(linkedCode: string, linkedLanguage?: CodeLanguage): void {
    const drafts = codeDraftsOf(this.draftsKey);
    const [draft] = drafts;
    const isLinked = linkedCode !== "" && linkedCode !== draft.code;
    this.seen = drafts;
    this.displaced = drafts.slice(isLinked && draft.code ? 0 : 1);
    this.picker.value = isLinked ? "" : draft.language;
    this.editor.reset(isLinked ? linkedCode : draft.code);
    if (isLinked && linkedLanguage && linkedLanguage !== this.facts.language) {
      this.picker.value = linkedLanguage;
    }
    this.imported = isLinked ? this.editor.code : "";
    this.show(!isLinked, isLinked ? this.catalogue.say("code.linked") : "");
  }

  translate(): void {
    const say = (key: string) => this.catalogue.say(`code.${key}`);
    const sayOwn = (key: string) => this.catalogue.say(`${this.name}.${key}`);
    const { language } = this.facts;
    this.title.textContent = sayOwn("title");
    this.starter.textContent = say("starter");
    this.opener.textContent = say("open");
    setLabel(this.picker, say("language"));
    const titleOf = (name: CodeLanguage) => (name === "java" ? say("java") : LANGUAGES[name].title);
    for (const option of this.picker.options) {
      option.text = option.value
        ? titleOf(option.value as CodeLanguage)
        : this.catalogue.say(
            this.editor.code && !this.picker.value ? "code.detected" : "code.detect",
            {
              language: titleOf(language),
            },
          );
    }
    if (this.configuredFor !== language + this.app.state.language) {
      this.configuredFor = language + this.app.state.language;
      this.editor.configure(language, sayOwn("editor"), sayOwn("placeholder"));
    }
  }

  private get name(): string {
    return this.own?.name ?? "code";
  }

  private get problemId(): string {
    return this.own ? FREE_PROBLEM : this.app.state.problem.id;
  }

  private get draftsKey(): string {
    return this.own?.draftsKey ?? this.problemId;
  }

  private get draft(): CodeDraft {
    return { code: this.editor.code, language: this.picker.value as CodeLanguage | "" };
  }

  private show(isOwn: boolean, notice = ""): void {
    const [displaced, ...earlier] = this.displaced;
    const restore = button(this.catalogue.say("code.restore"), () => {
      // The drafts rotate, so that none is lost.
      this.displaced = [...earlier, this.draft];
      this.editor.code = displaced?.code ?? "";
      this.imported = "";
      this.picker.value = displaced?.language ?? "";
    });
    restore.className = "link";
    this.notice.replaceChildren(
      ...([notice && `${notice} `, displaced && restore].filter(Boolean) as Node[]),
    );
    this.translate();
    this.listeners.onChange(isOwn);
  }

  private keep(): void {
    const id = this.draftsKey;
    this.seen = keepCodeDrafts(id, [this.draft, ...this.displaced], this.seen);
    this.displaced = this.seen.slice(1);
    this.show(true, codeSurvivesReload(id) ? "" : this.catalogue.say("code.not_kept"));
  }

  /** Code that was imported and not edited is not kept, so it cannot push out typed code. */
  private replaceCode(code: string): void {
    if (this.displaced.length === 0 || this.editor.code !== this.imported) {
      this.displaced.unshift(this.draft);
    }
    this.editor.code = code;
    this.imported = this.editor.code;
  }

  private insertStarter(): void {
    const format = this.catalogue.core.format(this.app.state.problem.id);
    this.replaceCode(starterCode(format, this.facts.language, this.catalogue.say("code.todo")));
  }

  private async openFile(file: File | undefined): Promise<void> {
    if (!file) {
      return;
    }
    const isShort = file.size <= this.facts.longestCode;
    this.element.ariaBusy = "true";
    const bytes = isShort ? await file.arrayBuffer().catch(() => null) : null;
    this.element.ariaBusy = null;
    const code = bytes && this.catalogue.core.decode(new Uint8Array(bytes));
    if (code === null || code.includes("\0")) {
      const key = isShort ? "code.unreadable" : "code.too_long";
      this.notice.textContent = this.catalogue.say(key, { name: file.name });
      return;
    }
    const extension = file.name.split(".").at(-1)?.toLowerCase();
    const named = LANGUAGE_NAMES.find((name) => LANGUAGES[name].extension === extension);
    const detected = this.catalogue.core.inspect(this.problemId, code, "").language;
    this.replaceCode(code);
    // Left on "detect" where that agrees, so that the next paste is detected too.
    this.picker.value = named && named !== detected ? named : "";
  }
}
