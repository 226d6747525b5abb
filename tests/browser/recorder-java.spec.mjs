import { markedLines } from "../support/recorded-lines.mjs";
import { recorderIn } from "../support/recorder.mjs";
import { replay } from "../support/recording.mjs";
import { expect, open, test } from "./fixtures.mjs";

const VALUES = `import java.awt.Point;
import java.util.*;
public class Main {
  static final int SIZE = 2;
  static int count, 한글 = 5;
  static int[][] a = new int[SIZE][3], huge = new int[1001][1001];
  enum Side { LEFT, RIGHT }
  record Pair(int row, int col) {}
  static class Base { long weight = 1L << 40; }
  static class Cell extends Base implements Comparable<Cell> {
    static int count = 7;
    int row; Cell next;
    Cell(int row) { this.row = row; }
    @Override public int compareTo(Cell other) { return row - other.row; }
  }
  static void mark(int[] row, int... cols) {
    for (int col : cols) row[col] += 4; // @mark
  }
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    a[0][0] = 0; // @unchanged
    a[1][count++] = in.nextInt();
    int[][] b = {{1, 2}, {3, count}}, old = a;
    a = b; b = old; // @swap
    mark(b[0], 1, 2);
    Arrays.fill(a[0], 9);
    System.arraycopy(a[1], 1, b[0], 0, 1);
    Arrays.stream(a).forEach(Arrays::sort);
    huge[127][127] = 3; huge[500][500] = 4;
    char[] word = "ab".toCharArray(); word[0]++;
    boolean[] seen = new boolean[2]; seen[1] = true;
    double[] halves = {0.5, 0}; halves[1] += 2;
    Deque<Integer> q = new ArrayDeque<>(List.of(1, 1, 2));
    q.offer(q.poll()); // @turn
    q.push(8); q.pollLast();
    Stack<String> stack = new Stack<>(); stack.push("x"); stack.push("y"); stack.pop();
    List<Integer> list = new ArrayList<>(Arrays.asList(1, 2, 3, 4, 5, 6));
    Collections.rotate(list, 1);
    for (Iterator<Integer> it = list.iterator(); it.hasNext();) if (it.next() == 2) it.remove();
    list.subList(0, 1).clear(); list.add(1, 7); list.set(0, 0); list.remove(2);
    q.forEach(list::add);
    Cell cell = new Cell(3); cell.next = new Cell(1); cell.next.weight = 2;
    PriorityQueue<Cell> heap = new PriorityQueue<>();
    heap.add(cell); heap.add(cell.next); heap.poll(); // @heap
    Set<Pair> pairs = new HashSet<>(); pairs.add(new Pair(1, 2)); pairs.add(new Pair(1, 2));
    Map<Character, Side> sides = new HashMap<>();
    sides.put('L', Side.RIGHT); sides.put('D', Side.LEFT); sides.put('L', Side.LEFT);
    for (var entry : sides.entrySet()) if (entry.getKey() == 'D') entry.setValue(Side.RIGHT);
    TreeMap<Integer, Integer> sorted = new TreeMap<>();
    sorted.put(5, 1); sorted.merge(2, 6, Integer::sum); sorted.put(9, 0); sorted.keySet().remove(9);
    Point point = new Point(1, 2); point.x++; point.translate(0, 5);
    System.out.println(list + " " + Arrays.deepToString(a) + q); // @end
  }
}`;

const CONTROL = `import java.util.*;
public class Main {
  interface Shape { int SIDES = 4; default int sides() { return SIDES; } }
  enum Side { LEFT, RIGHT }
  static int[] table;
  static { table = new int[2]; for (int i = 0; i < 2; i++) table[i] = i + 1; }
  int total;
  Main() { this(2); }
  Main(int start) { super(); if (start > 0) total = start; }
  class Inner { int twice() { return total * 2; } } // @inner
  static int forever(int n) { while (true) { if (++n > 3) return n; } }
  static int again(int n) { do { if (n-- < 0) return n; } while (true); }
  static int firstOf(int[] all) { for (int each : all) return each; for (;;) throw new Error(); }
  static void fail(int n) { if (n == 0) throw new IllegalStateException(); fail(n - 1); }
  static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }
  public static void main(String[] args) throws Exception {
    int mode = new Scanner(System.in).nextInt(), late, sum = 0;
    final int two = 2;
    if (mode > 9) late = 1; else if (mode > 8) late = 2; else late = 3;
    outer: for (int row = 0, col; row < 3; row++) // @rows
      for (col = 0; ; col++) { if (col > row) continue outer; sum += col; }
    int left = 3; // @after
    while (left-- > 0) sum++; // @while
    do left++; while (left < 2); // @do
    each: for (int value : table) { while (true) continue each; } // @each
    switch (late) { case two: int shared = 1; break; case 3: shared = 5; sum += shared; default: }
    switch (late) { case 3 -> sum++; default -> { sum--; } }
    int picked = switch (late) { case 1 -> left = 0; default -> { int t = 6; yield t; } };
    Object text = "ab"; Integer boxed = 1; char letter = 'a'; byte small, tiny;
    if (!(text instanceof String string)) return;
    small = tiny = 1; table[boxed++] = letter++;
    try { fail(2); } catch (IllegalStateException caught) {
      sum += string.length(); // @caught
    } finally { sum++; }
    int captured = sum, to = 1 << 3 >> two;
    Map<Side, List<List<int[]>>> nested = new HashMap<Side, List<List<int[]>>>();
    switch (Side.LEFT) { case LEFT -> { ${"to++; to--; ".repeat(40)} } case RIGHT -> {} }
    Runnable task = () -> { int copy = captured;
      System.out.println(copy); // @lambda
    };
    task.run();
    List<Integer> list = new ArrayList<>() {{ add(3); add(1); add(2); }};
    list.sort((one, other) -> { return one - other; }); // @sort
    Shape shape = new Shape() { public int sides() { int more = captured; return ++more; } };
    System.out.println(forever(0) + " " + again(1) + firstOf(table) + shape.sides() + picked
        + new Main().new Inner().twice() + letter + boxed + small + list);
    Queue<int[]> queue = new LinkedList<>(); // @end
    if (mode == 1) table[sum = 40] = 0; // @outside
    if (mode == 2) fail(1);
    if (mode == 3) while (true) try { sum++; } catch (Throwable any) {}
    if (mode == 4) for (queue.add(table); ; queue.poll()) { queue.add(table); queue.add(table); }
    if (mode == 5) System.out.println(depth(30000));
    if (mode == 6) depth(-1);
    if (mode == 7) for (int value : list) // @changed
      list.add(value);
    while (mode == 8) "ab".repeat(9_999).hashCode();
    System.exit(0); // @exit
  }
}`;

// It has no static field, and Lezer cannot parse the pattern in `unparsed`.
const RANDOM = `import java.util.*;
public class Main {
  record Box(int n) {}
  static class Numbers {
    long state = new Scanner(System.in).nextInt();
    int nextInt(int bound) { return (int) ((state = state * 48271 % 2147483647) % bound); }
  }
  static void unparsed(Object any, int[] cells) {
    if (any instanceof Box(int n)) cells[0] = n;
  }
  public static void main(String[] args) {
    Numbers random = new Numbers();
    int[] cells = new int[1];
    unparsed(new Box(4), cells);
    LinkedList<Integer> list = new LinkedList<>(); Stack<Integer> stack = new Stack<>();
    TreeSet<Integer> tree = new TreeSet<>(); Queue<Integer> heap = new PriorityQueue<>();
    Set<Integer> set = new HashSet<>(); Map<Integer, Integer> map = new HashMap<>();
    for (int step = 0; step < 400; step++) {
      int n = random.nextInt(9) - 3, at = random.nextInt(list.size() + 1);
      switch (random.nextInt(12)) {
        case 0, 1 -> { list.add(at, n); stack.push(n); tree.add(n); heap.add(n); set.add(n); }
        case 2 -> { list.push(n); stack.add(0, n); heap.offer(n); map.put(n, at); }
        case 3 -> { list.pollLast(); tree.pollFirst(); heap.poll(); map.remove(n); }
        case 4 -> { list.poll(); tree.pollLast(); set.remove(n); if (!stack.empty()) stack.pop(); }
        case 5 -> { list.remove((Integer) n); heap.remove(n); map.merge(n, 1, Integer::sum); }
        case 6 -> { list.addAll(at, tree); set.addAll(stack); map.values().remove(at); }
        case 7 -> { list.removeIf(each -> each > n); set.retainAll(tree); tree.headSet(n).clear(); }
        case 8 -> { Collections.reverse(list); stack.sort(null); map.replaceAll((k, v) -> k + v); }
        case 9 -> { ListIterator<Integer> it = list.listIterator(at); it.add(n); it.add(at); }
        case 10 -> { if (at < list.size()) list.set(at, n); map.putIfAbsent(n, n); }
        default -> { list.subList(at / 2, at).clear(); if (n < 0) heap.clear(); }
      }
      System.out.println(List.of(list, stack, tree, heap, set, map.keySet(), map.values())); // @all
    }
  }
}`;

async function start(page, site, code) {
  test.setTimeout(600_000);
  await open(page, site);
  const { run, record } = await recorderIn(page);
  const program = { file: "Main.java", code };
  return {
    record: (input, limits) => record(program, input, limits),
    /** Also checks that it ends as the plain run does. */
    async recordWhole(input, names = []) {
      const { output, ending, line } = await run(program, input);
      const recorded = await record(program, input);
      expect(recorded.limitation).toBeUndefined();
      expect([recorded.output, recorded.ending, recorded.line]).toEqual([output, ending, line]);
      return { ...markedLines(code, recorded.recording, names), output };
    },
  };
}

test("Java's arrays, collections and objects are in its recording @full", async ({
  page,
  site,
}) => {
  const expected = {
    SIZE: 2,
    count: 1,
    "Cell.count": 7,
    한글: 5,
    in: undefined,
    a: [
      [9, 9],
      [1, 3],
    ],
    b: [
      [1, 4, 4],
      [6, 0, 0],
    ],
    old: [
      [1, 4, 4],
      [6, 0, 0],
    ],
    word: ["b", "b"],
    seen: [false, true],
    halves: [{ other: "0.5" }, { other: "2.0" }],
    q: [8, 1, 2],
    stack: ["x"],
    list: [0, 7, 4, 5, 8, 1, 2],
    heap: [{ weight: { other: "1099511627776" }, row: 3, next: { weight: 2, row: 1, next: null } }],
    pairs: [{ row: 1, col: 2 }],
    sides: [
      ["L", { other: "LEFT" }],
      ["D", { other: "RIGHT" }],
    ],
    sorted: [
      [2, 6],
      [5, 1],
    ],
    point: { x: 2, y: 7 },
  };
  const { recordWhole } = await start(page, site, VALUES);
  const lines = await recordWhole("6", [...Object.keys(expected), "huge"]);
  for (const [name, value] of Object.entries(expected)) {
    expect.soft(lines.before("end", name), name).toEqual([value]);
  }
  const [huge] = lines.before("end", "huge");
  expect([huge.length, huge[0].length, huge[127][127]]).toEqual([128, 128, 3]);
  expect(lines.changesBy("unchanged")).toEqual([1]);
  expect(lines.changesBy("swap")).toEqual([1, 1]);
  expect(lines.changesBy("turn")).toEqual([2]);
  expect(lines.changesBy("heap")).toEqual([1, 1, 1]);
  expect(lines.stacksAt("mark")[0]).toEqual(["main", "mark"]);
  expect(lines.end.stack).toHaveLength(1);
});

test("Java's statements, crashes and limits are in its recording @full", async ({ page, site }) => {
  const { record, recordWhole } = await start(page, site, CONTROL);
  const names = ["sum", "row", "late", "left", "copy", "this", "table", "list", "boxed", "letter"];
  const lines = await recordWhole("0", [...names, "to"]);
  expect(["sum", "row", "late"].map((name) => lines.before("after", name))).toEqual([
    [4],
    [undefined],
    [3],
  ]);
  expect(["rows", "while", "do", "each"].map(lines.headVisits)).toEqual([4, 4, 3, 3]);
  expect(lines.before("end", "to")).toEqual([2]);
  expect(lines.stacksAt("caught")).toEqual([["main"]]);
  expect(lines.stacksAt("lambda")).toEqual([["main", "lambda"]]);
  expect(lines.before("lambda", "copy")).toEqual([16]);
  expect(lines.stacksAt("sort")).toEqual([["main"]]);
  expect(lines.stacksAt("inner")).toEqual([["main", "twice"]]);
  expect(
    ["left", "table", "list", "boxed", "letter"].map((name) => lines.before("end", name)[0]),
  ).toEqual([2, [1, 97], [1, 2, 3], 2, "b"]);
  expect(lines.end).toMatchObject({ line: lines.lineOf("exit"), isFull: false });

  const outside = (await recordWhole("1")).end;
  expect([outside.line, outside.value("sum")]).toEqual([lines.lineOf("outside"), 40]);
  const thrown = (await recordWhole("2")).end;
  expect(thrown.stack.map(({ name }) => name)).toEqual(["", "main", "fail", "fail"]);
  expect((await recordWhole("7")).end.line).toBe(lines.lineOf("changed"));

  const deep = await recordWhole("5");
  expect([deep.output.endsWith("30000\n"), deep.end.stack.length]).toEqual([true, 2]);
  expect(deep.stacksAt("after")).toHaveLength(1);

  for (const mode of ["3", "4", "6"]) {
    const { ending, output, recording } = await record(mode, { mostWords: 200_000 });
    expect([ending, output, replay(recording).isFull]).toEqual(["time_limit", lines.output, true]);
    expect(recording.length).toBeLessThanOrEqual(200_000);
  }
  const late = await record("8", { milliseconds: 10_000 });
  expect([late.ending, replay(late.recording).isFull]).toEqual(["time_limit", true]);
});

test("Java's collections equal what it prints, throughout a random recording @full", async ({
  page,
  site,
}) => {
  const { recordWhole } = await start(page, site, RANDOM);
  const names = ["list", "stack", "tree", "heap", "set", "map"];
  const { output, before, stacksAt } = await recordWhole("1", [...names, "cells"]);
  const comparable = ([list, stack, tree, ...unordered]) => [
    list,
    stack,
    tree,
    ...unordered.map((each) => each.map(String).sort()),
  ];
  const printed = output
    .trim()
    .split("\n")
    .map((line) => {
      const parts = JSON.parse(line);
      const [keys, values] = parts.splice(-2);
      return comparable([...parts, keys.map((key, index) => [key, values[index]])]);
    });
  const columns = names.map((name) => before("all", name));
  expect(printed).toHaveLength(400);
  expect(printed.map((_, step) => comparable(columns.map((each) => each[step])))).toEqual(printed);
  expect([before("all", "cells")[0], stacksAt("all")[0]]).toEqual([[4], ["main"]]);
});
