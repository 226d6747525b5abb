// The student's paired variables at one step, beside what they should hold.
import { button, create } from "../app/dom";
import type {
  PairedAxis,
  PairedBoard,
  PairedCell,
  PairedStep,
  PairedValue,
} from "../wasm/compare-core";
import { type GridCell, type GridContent, GridView } from "./grid-view";
import type { DebuggerHost } from "./host";

type Side = "actual" | "expected";

/** A board that only shows a position is left out if it is larger. */
const WIDEST_BLANK = 20;

interface Position {
  row: PairedAxis;
  col: PairedAxis;
  name: string;
}

function positionIn(values: PairedValue[]): Position | undefined {
  const [ofRow, ofCol] = [values.find(({ row }) => row), values.find(({ col }) => col)];
  const name = [...new Set([ofRow?.variable, ofCol?.variable])].join(", ");
  return ofRow?.row && ofCol?.col && { row: ofRow.row, col: ofCol.col, name };
}

function blankBoard({ row, col, name }: Position): PairedBoard[] {
  const cell = { actual: "", expected: "", differs: false };
  const board = {
    variable: name,
    firstRow: row.first,
    firstCol: col.first,
    rowMargin: row.first,
    colMargin: col.first,
    isTransposed: false,
    isFlat: false,
    rows: Array.from({ length: row.side }, () => Array<PairedCell>(col.side).fill(cell)),
  };
  return Math.max(row.side, col.side) <= WIDEST_BLANK ? [board] : [];
}

function cellOn(board: PairedBoard, position: Position, side: Side): GridCell {
  const row = position.row[side] - position.row.first + board.rowMargin;
  const col = position.col[side] - position.col.first + board.colMargin;
  return board.isTransposed ? { row: col, col: row } : { row, col };
}

function contentOf(
  board: PairedBoard,
  side: Side,
  position?: Position,
): Omit<GridContent, "title"> {
  const { firstRow, firstCol, isFlat } = board;
  const outlined = board.rows.flatMap((cells, down) =>
    cells.flatMap(({ differs }, across) =>
      differs ? [{ row: firstRow + down, col: firstCol + across }] : [],
    ),
  );
  const cells = position ? [cellOn(board, position, side)] : [];
  const isAstray = [position?.row, position?.col].some((axis) => axis?.actual !== axis?.expected);
  return {
    rows: board.rows.map((row) => row.map((cell) => cell[side] ?? "·")),
    firstRow,
    firstCol,
    isFlat,
    outlined: isAstray ? [...outlined, ...cells] : outlined,
    marks: position ? [{ name: position.name, color: 0, isList: false, cells }] : [],
  };
}

export class ComparisonBoards {
  readonly element = create("div", "paired-step");

  constructor(
    private readonly host: DebuggerHost,
    private readonly goTo: (moment: number) => void,
  ) {}

  show({ title, boards = [], values = [] }: PairedStep): void {
    const position = positionIn(values);
    const shown = boards.length === 0 && position ? blankBoard(position) : boards;
    this.element.replaceChildren(
      ...(shown.length + values.length > 0 ? [create("h3", "", title)] : []),
      ...shown.map((board) => this.sideBySide(board, position)),
      ...(values.length > 0
        ? [create("ul", "paired-values", ...values.map((value) => this.itemOf(value)))]
        : []),
    );
  }

  private sideBySide(board: PairedBoard, position?: Position): HTMLElement {
    const yours = new GridView(({ row, col }) => {
      this.goToWriter(board.rows[row - board.firstRow]?.[col - board.firstCol]);
    });
    const right = new GridView();
    const say = (key: string) => this.host.catalogue.say(`pairs.${key}`);
    yours.show({
      ...contentOf(board, "actual", position),
      title: say("yours"),
      note: board.variable,
    });
    right.show({ ...contentOf(board, "expected", position), title: say("right") });
    yours.element.classList.add("paired-yours");
    right.element.classList.add("paired-right");
    return create("div", "paired-boards", yours.element, right.element);
  }

  private itemOf(value: PairedValue): HTMLElement {
    const { title, variable, actual, expected = "", differs } = value;
    const held = button(actual, () => this.goToWriter(value));
    const correction = this.host.catalogue.say("pairs.should_be", { expected });
    const item = create("li", differs ? "differs" : "", create("code", "", variable), held);
    item.append(...(differs ? [create("b", "", correction)] : []));
    item.prepend(...(title === variable ? [] : [create("span", "aside", title)]));
    return item;
  }

  private goToWriter(cell?: PairedCell): void {
    if (cell?.written !== undefined) {
      this.goTo(cell.written);
    }
  }
}
