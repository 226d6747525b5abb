// A grid of texts with its indexes on the edges. It updates in place.
import { create } from "../app/dom";
import {
  BACKGROUND,
  changesBetween,
  type GridCell,
  type GridContent,
  indexes,
} from "./grid-content";

export type { GridCell, GridContent };

const SMALL_SIDE = 8;
/** More would be glare, and slow. They are still tinted. */
const MOST_FLASHES = 32;
const ARROWS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

interface Shown {
  element: HTMLTableCellElement;
  node: Text;
  text?: string;
  className: string;
  title: string;
}

export class GridView {
  private readonly title = create("b", "");
  private readonly note = create("span", "aside");
  private readonly table = create("table", "");
  readonly element = create(
    "figure",
    "grid-view",
    create("figcaption", "", this.title, this.note),
    create("div", "grid-scroll", this.table),
  );
  private rowIndexes: number[] = [];
  private colIndexes: number[] = [];
  private cells: Shown[][] = [];
  /** The columns', and then the rows'. */
  private headings: Text[] = [];
  private shown: GridContent | null = null;
  private shape = "";
  private widest = 0;
  private flash = 0;

  constructor(private readonly onPick?: (cell: GridCell) => void) {
    if (onPick) {
      this.table.role = "grid";
      this.table.addEventListener("click", (event) => this.pick(event.target));
      // A pointer leaves the focus outside the cells, so that the arrow keys go on stepping.
      this.table.addEventListener("mousedown", (event) => {
        event.preventDefault();
        this.element.closest<HTMLElement>("[tabindex]")?.focus({ preventScroll: true });
      });
      this.table.addEventListener("keydown", (event) => this.onKey(event));
    } else {
      // It may scroll.
      this.table.tabIndex = 0;
    }
  }

  show(content: GridContent): void {
    const { title, note = "", rows, firstRow, firstCol, outlined = [] } = content;
    if (this.title.textContent !== title || this.note.textContent !== note) {
      this.title.textContent = this.table.ariaLabel = title;
      this.note.textContent = note;
    }
    const width = Math.max(0, ...rows.map((row) => row.length));
    const focused = this.table.matches(":focus-within")
      ? this.placeOf(document.activeElement)
      : undefined;
    this.rowIndexes = indexes(
      firstRow,
      rows.length,
      outlined.map(({ row }) => row),
    );
    this.colIndexes = indexes(
      firstCol,
      width,
      outlined.map(({ col }) => col),
    );
    const shape = `${content.isFlat}/${this.rowIndexes.length}/${this.colIndexes.length}`;
    if (shape !== this.shape) {
      this.shape = shape;
      this.build(content.isFlat, focused);
    }
    for (const [index, heading] of this.headings.entries()) {
      const text = String(
        this.colIndexes[index] ?? this.rowIndexes[index - this.colIndexes.length],
      );
      if (heading.data !== text) {
        heading.data = text;
      }
    }
    const decorations = this.decorate(content);
    const changes = changesBetween(content.showsChanges ? this.shown : null, content);
    this.shown = content;
    // Two names for one animation, so that a cell can flash twice running.
    this.flash ^= 1;
    const flashes = changes.flat().filter(Boolean).length <= MOST_FLASHES;
    const changed = flashes ? ` changed f${this.flash}` : " changed";
    let widest = String(this.colIndexes.at(-1) ?? "").length - 1;
    this.rowIndexes.forEach((row, y) => {
      this.colIndexes.forEach((col, x) => {
        const cell = this.cells[y]?.[x] as Shown;
        const text = rows[row - firstRow]?.[col - firstCol];
        const decoration = decorations.get(cell);
        const kind = text === undefined ? "absent" : BACKGROUND.has(text) ? "" : "filled";
        const flash = changes[row - firstRow]?.[col - firstCol] ? changed : "";
        update(cell, text, kind + flash + (decoration?.className ?? ""), decoration?.title ?? "");
        widest = Math.max(widest, text?.length ?? 0);
      });
    });
    // It never narrows, so that the grids beside it stay where they are.
    if (widest > this.widest) {
      this.widest = widest;
      this.table.style.setProperty("--characters", String(widest));
    }
  }

  /** Scrolls the grid alone, and not the page. */
  reveal(cell: GridCell): void {
    const [element, scroller] = [this.cellAt(cell)?.element, this.table.parentElement];
    if (element && scroller) {
      scroller.scrollLeft = element.offsetLeft - scroller.clientWidth / 2;
    }
  }

  private cellAt({ row, col }: GridCell): Shown | undefined {
    return this.cells[this.rowIndexes.indexOf(row)]?.[this.colIndexes.indexOf(col)];
  }

  private decorate({ marks = [], outlined = [], selected }: GridContent) {
    const decorations = new Map<Shown | undefined, { className: string; title: string }>();
    const add = (cells: GridCell[], className: string, name = ""): void => {
      for (const cell of new Set(cells.map((place) => this.cellAt(place)))) {
        const old = decorations.get(cell) ?? { className: "", title: "" };
        const title = [old.title, name].filter(Boolean).join(" · ");
        decorations.set(cell, { className: `${old.className} ${className}`, title });
      }
    };
    for (const { name, color, isList, cells } of marks) {
      add(cells, isList ? `fill fill-${color}` : `ring ring-${color}`, name);
    }
    add(outlined, "outlined");
    add(selected ? [selected] : [], "selected");
    return decorations;
  }

  private build(isFlat = false, focused?: GridCell): void {
    this.headings = [];
    const heading = (scope: string) => {
      const node = new Text();
      this.headings.push(node);
      return Object.assign(create("th", "", node), { scope });
    };
    this.cells = this.rowIndexes.map(() =>
      this.colIndexes.map(() => {
        const node = new Text();
        return { element: create("td", "", node), node, className: "", title: "" };
      }),
    );
    const corner = isFlat ? [] : [create("td", "corner")];
    const top = create("tr", "", ...corner, ...this.colIndexes.map(() => heading("col")));
    const body = this.cells.map((cells) => {
      const side = isFlat ? [] : [heading("row")];
      return create("tr", "", ...side, ...cells.map(({ element }) => element));
    });
    this.table.replaceChildren(create("thead", "", top), create("tbody", "", ...body));
    this.table.hidden = this.colIndexes.length === 0;
    this.table.classList.toggle("flat", isFlat);
    this.table.classList.toggle("small", this.colIndexes.length <= SMALL_SIDE);
    this.table.style.setProperty("--cols", String(this.colIndexes.length));
    const entry = (focused && this.cellAt(focused)) ?? this.cells[0]?.[0];
    if (entry && this.onPick) {
      entry.element.tabIndex = 0;
      if (focused) {
        entry.element.focus({ preventScroll: true });
      }
    }
  }

  private placeOf(target: EventTarget | null): GridCell | undefined {
    for (const [y, cells] of this.cells.entries()) {
      const x = cells.findIndex(({ element }) => element === target);
      if (x >= 0) {
        return { row: this.rowIndexes[y] as number, col: this.colIndexes[x] as number };
      }
    }
    return undefined;
  }

  private pick(target: EventTarget | null): void {
    const place = this.placeOf(target);
    if (place && this.cellAt(place)?.text !== undefined) {
      this.onPick?.(place);
    }
  }

  private onKey(event: KeyboardEvent): void {
    const [place, arrow] = [this.placeOf(event.target), ARROWS[event.key]];
    if (place && arrow && !event.shiftKey) {
      event.preventDefault();
      const next = this.cellAt({ row: place.row + arrow[0], col: place.col + arrow[1] })?.element;
      if (next) {
        next.tabIndex = 0;
        next.focus();
        (event.target as HTMLElement).removeAttribute("tabindex");
      }
    } else if (event.key === "Enter") {
      event.preventDefault();
      this.pick(event.target);
    }
  }
}

function update(cell: Shown, text: string | undefined, className: string, title: string): void {
  if (cell.text !== text) {
    cell.text = text;
    cell.node.data = text ?? "";
  }
  if (cell.className !== className) {
    cell.className = cell.element.className = className;
  }
  if (cell.title !== title) {
    cell.title = cell.element.title = title;
  }
}
