// The table of members and problems, which the core writes, and its two files.
import type { App } from "../app/app";
import { create } from "../app/dom";
import { canDownload, download, fileNameOf } from "../app/download";
import type { Catalogue } from "../judge/mistakes/catalogue";
import type { Words } from "../judge/words";
import type { Listing } from "../problems/problem";
import { noteChosenLink } from "../storage/chosen-link";
import { GroupCore, type TableEntry } from "../wasm/group-core";
import type { Program, Programs } from "./programs";
import type { Week } from "./week";

const FILES = {
  csv: { form: "csv", type: "text/csv", saved: "saved" },
  html: { form: "document", type: "text/html", saved: "saved_code" },
} as const;

export class Results {
  readonly element: HTMLElement;
  private readonly table = Object.assign(create("div", ""), { id: "group-table" });
  private readonly status = Object.assign(create("p", "aside"), { id: "group-saved" });

  constructor(
    private readonly app: App,
    private readonly catalogue: Catalogue,
    private readonly words: Words,
    private readonly shown: { week: Week; programs: Programs },
  ) {
    const savers = (["csv", "html"] as const).map((kind) =>
      words.button(`group-${kind}`, kind, () => this.save(kind)),
    );
    const title = words.text("h2", "", "results");
    const head = create("div", "card-head", title, create("div", "group-buttons", ...savers));
    const hint = words.text("p", "aside", "open_hint");
    this.element = create("section", "card", head, this.status, hint, this.table);
    this.status.setAttribute("role", "status");
    for (const type of ["click", "auxclick"]) {
      this.table.addEventListener(type, ({ target }) => {
        const link = (target as Element).closest<HTMLAnchorElement>(
          "a[href]:not(.accepted, .may_time_out)",
        );
        return link && noteChosenLink(link.hash);
      });
    }
  }

  /** The week's, and then any other that a file is for. */
  get columns(): Listing[] {
    const { week, programs } = this.shown;
    const solved = programs.list.flatMap(({ problem }) => this.app.registry.listed(problem) ?? []);
    return [...new Set([...week.problems, ...solved])];
  }

  show(): void {
    const links = () => [...this.table.querySelectorAll("a")];
    const focused = links().indexOf(document.activeElement as HTMLAnchorElement);
    const scrolled = this.table.firstElementChild?.scrollLeft ?? 0;
    this.element.hidden = this.shown.programs.list.length === 0;
    this.table.innerHTML = this.filledCore().writeTable("html");
    this.table.firstElementChild?.scrollTo(scrolled, 0);
    links()[focused]?.focus({ preventScroll: true });
  }

  private filledCore(): GroupCore {
    const { columns } = this;
    const core = this.catalogue.core.as(GroupCore);
    // A file whose examples have yet to run is not known to be unknown.
    const placed = this.shown.programs.list.filter(({ problem, outcome }) => problem ?? outcome);
    core.setTable(
      columns.map(({ id, titles }) => [id, titles[this.app.state.language] ?? ""]),
      placed.map((program) => this.entryOf(program, columns)),
    );
    return core;
  }

  private entryOf({ path, member, problem: id, outcome }: Program, columns: Listing[]): TableEntry {
    const { verdict = "unsupported", help = [], input, expected, actual } = outcome?.result ?? {};
    const status = outcome?.result?.isInDoubt ? "may_time_out" : verdict;
    const problem = this.app.registry.find(id);
    const phrases = problem && help.length > 0 ? this.catalogue.phrasesOf(problem) : {};
    return {
      ...{ path, member, input, expected, actual, link: outcome?.link },
      column: columns.findIndex((column) => column.id === id),
      status: outcome ? status : "waiting",
      mistakes: help.map((mistake) => phrases[`name.${mistake.id}`]).join(" / "),
    };
  }

  private save(kind: keyof typeof FILES): void {
    const { form, type, saved } = FILES[kind];
    const { title } = this.shown.week;
    const name = fileNameOf([title || this.words.say("title")], `.${kind}`);
    if (canDownload()) {
      download(new Blob([this.filledCore().writeTable(form, title)], { type }), name);
    }
    this.status.textContent = this.words.say(canDownload() ? saved : "not_saved", { name });
  }
}
