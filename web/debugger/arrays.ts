// The arrays of one moment, and the switches for what is laid over them.
import { button, create } from "../app/dom";
import type { Crash } from "../wasm/query-core";
import type { ArrayCell, ArrayPart, Overlay, Snapshot } from "../wasm/recording-core";
import type { GridCell } from "./grid-content";
import { GridView } from "./grid-view";
import type { Say } from "./host";
import { Keyed } from "./keyed";
import type { Finding } from "./panel";

const RING_COLORS = 4;
const FILL_COLORS = 3;

export interface Selection {
  title: string;
  cell?: ArrayCell;
}

interface Actions {
  pick(array: ArrayPart, selection: Required<Selection>): void;
  redraw(): void;
}

const titleOf = ({ variable, layer }: ArrayPart): string =>
  layer === undefined ? variable : `${variable}[${layer}]`;

const sizeOf = (array: ArrayPart): string =>
  [array.layerCount, array.rowCount, array.colCount]
    .filter((count) => count !== undefined)
    .join("×");

/** Grids that positions belong on: those that the source indexes so, and any of their size. */
function boardsOf(arrays: ArrayPart[]): ArrayPart[] {
  const grids = arrays.filter(({ isFlat }) => !isFlat);
  const indexed = grids.filter(({ isIndexed }) => isIndexed);
  const boards = grids.filter(({ rowCount, colCount }) =>
    indexed.some((other) => other.rowCount === rowCount && other.colCount === colCount),
  );
  return boards.length > 0 ? boards : grids;
}

function badCell(array: ArrayPart, crash: Crash | null): GridCell[] {
  if (crash?.object !== array.object) {
    return [];
  }
  const [first = 0, second = array.firstCol] = crash.indexes;
  return [array.isFlat ? { row: 0, col: first } : { row: first, col: second }];
}

export class Arrays {
  private readonly switches = new Keyed(create("div", "overlays"), (name) => this.makeSwitch(name));
  private readonly grids = new Keyed(Object.assign(create("div", ""), { id: "arrays" }), (title) =>
    this.makeGrid(title),
  );
  private readonly hint = create("p", "debugger-hint aside");
  readonly elements = [this.switches.parent, this.grids.parent, this.hint];
  /** The variable that is shown whole. */
  expanded = "";
  private arrays: ArrayPart[] = [];
  private readonly choices = new Map<string, boolean>();
  private readonly colors = new Map<string, { isList: boolean; color: number }>();

  constructor(
    private readonly say: Say,
    private readonly actions: Actions,
  ) {
    this.switches.parent.role = "group";
  }

  show(
    { arrays, overlays }: Snapshot,
    selection: Selection | null,
    crash: Crash | null,
    differing?: Finding["differing"],
  ): void {
    const boards = boardsOf(arrays);
    const marks = this.showSwitches(boards.length > 0 ? overlays : []);
    const rank = (array: ArrayPart): number =>
      array.object === (crash ?? differing)?.object
        ? 0
        : boards.includes(array)
          ? 1
          : array.isFlat
            ? 3
            : 2;
    this.arrays = [...arrays].sort((one, other) => rank(one) - rank(other));
    this.grids.show(this.arrays, titleOf, ({ view, element, expander }, array) => {
      const title = titleOf(array);
      const isExpanded = array.variable === this.expanded;
      const isCut =
        array.rows.length < array.rowCount ||
        array.rows.every(({ length }) => length < array.colCount);
      const outlined = differing?.object === array.object ? differing.cells : badCell(array, crash);
      element.dataset.variable = array.variable;
      expander.hidden = !isExpanded && (!isCut || array.layer !== undefined);
      if (!expander.hidden) {
        expander.textContent = this.say(isExpanded ? "array.less" : "array.more");
      }
      view.show({
        ...array,
        title,
        note: array.isFlat ? this.say("array.length", { count: array.colCount }) : sizeOf(array),
        marks: boards.includes(array) ? marks : [],
        outlined,
        selected: selection?.title === title ? selection.cell : undefined,
        showsChanges: true,
      });
      if (outlined[0]) {
        view.reveal(outlined[0]);
      }
    });
  }

  clear(): void {
    this.expanded = "";
    this.grids.clear();
    this.switches.clear();
    this.colors.clear();
  }

  translate(): void {
    this.switches.parent.ariaLabel = this.say("overlays");
    this.hint.textContent = this.say("hint");
  }

  private showSwitches(overlays: Overlay[]) {
    const marks = overlays.map((overlay) => ({
      ...overlay,
      color: this.colorOf(overlay),
      isOn: this.choices.get(overlay.name) ?? overlay.isSuggested,
    }));
    this.switches.show(
      marks,
      ({ name }) => name,
      ({ element }, { isList, color, isOn }) => {
        element.className = isList ? `fill fill-${color}` : `ring ring-${color}`;
        element.ariaPressed = String(isOn);
      },
    );
    // Once it has been needed, its row stays.
    this.switches.parent.hidden = this.colors.size === 0;
    return marks.filter(({ isOn }) => isOn);
  }

  private colorOf({ name, isList }: Overlay): number {
    const count = [...this.colors.values()].filter((other) => other.isList === isList).length;
    const color = this.colors.get(name)?.color ?? count % (isList ? FILL_COLORS : RING_COLORS);
    this.colors.set(name, { isList, color });
    return color;
  }

  private makeSwitch(name: string) {
    const element: HTMLElement = button(name, () => {
      this.choices.set(name, element.ariaPressed !== "true");
      this.actions.redraw();
    });
    return { element };
  }

  private makeGrid(title: string) {
    const array = () => this.arrays.find((each) => titleOf(each) === title) as ArrayPart;
    const view = new GridView((cell) =>
      this.actions.pick(array(), { title, cell: { ...cell, object: array().object } }),
    );
    const expander = button("", () => {
      this.expanded = this.expanded === array().variable ? "" : array().variable;
      this.actions.redraw();
    });
    expander.className = "link aside";
    view.element.firstElementChild?.append(expander);
    return { view, element: view.element, expander };
  }
}
