import { markedLines } from "../support/recorded-lines.mjs";
import { recorderIn } from "../support/recorder.mjs";
import { replay } from "../support/recording.mjs";
import { expect, open, test } from "./fixtures.mjs";

const C = String.raw`#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define EACH(i, n) for (int i = 0; i < (n); i++)
typedef struct { int r, c; } Cell;
int a[2][3], b[2][3], huge[1001][1001], 값 = 4;
long big;
inline int twice(int k) { return 2 * k; }
int descending(const void *x, const void *y) {
  while (big < 0);
  return *(int *)y - *(int *)x; // @compare
}
void put(int grid[][3], Cell *at) {
  grid[at->r][at->c] = 7; // @put
  at->r = 0; // @putted
}
int leftover(void) { int kept[9]; EACH(i, 값) kept[i + 1]++; return kept[값]; }
int down(int n) { return n ? down(n - 1) + 1 : 0; }
void main() {
  int mode, unset;
  scanf("%d", &mode); // @read
  puts("started");
  int (*now)[3] = a; // @declared
  Cell cell = {1, 2};
  put(now, &cell);
  a[0][0] = 0; // @unchanged
  now = b; // @swap
  memcpy(now, a, sizeof a); // @copy
  /* 한글 */ EACH(i, 2) // @macro
    huge[i][1] = twice(i); // @body
  int left = 3; // @after
  while (left--); // @empty
  do left++; while (left < 2); // @do
  for (;;) { if (++left < 4) continue; break; } // @forever
  again: { int mode = left; if (left-- > 3) goto again; }
  switch (left) {
  case 2:
    big = 1L << 40; // @case
  }
  int **rows = malloc(2 * sizeof *rows), sized[left][left + 1];
  EACH(i, 2) rows[i] = calloc(2, sizeof(int));
  rows[1][0] = sized[1][2] = 5;
  if (mode == 5) big = -1;
  qsort(a[1], 3, sizeof(int), descending);
  char text[6] = "a b c";
  strtok(text, " "), strtok(NULL, " ");
  leftover();
  printf("%d %d\n", leftover(), a[0][left + 1]);
  if (mode == 1) a[0][0] = 9, rows[0] = NULL, rows[0][0] = 1; // @crash
  while (mode == 2) left++;
  if (mode == 3) printf("%d\n", down(20000));
  if (mode == 4) down(-1);
  exit(0); // @end
}
`;

const CPP = String.raw`#include <bits/stdc++.h>
using namespace std;
using Grid = vector<vector<int>>;
struct Shark {
  int size;
  void grow() {
    size++; // @grow
  }
  bool operator<(const Shark &other) const {
    return size < other.size; // @compare
  }
};
vector<Shark> sea[40][40];
Grid copied(Grid from, int &count) {
  Grid made = from;
  made[0][0] = ++count;
  return made; // @return
}
int main() {
  ios::sync_with_stdio(false);
  int mode, count = 0;
  cin >> mode;
  cout << "started\n";
  Grid a(2, vector<int>(2));
  auto b = copied(a, count);
  swap(a, b); // @swap
  for (auto &row : a) // @rows
    for (int &cell : row) cell += 2;
  deque<pair<int, int>> body{{1, 1}, {1, 2}, {1, 3}};
  body.push_front({1, 0}), body.pop_back(); // @move
  auto [r, c] = body.back();
  queue<int> q;
  for (int i = 0; i < 3000; i++) q.push(i);
  while (q.size() > 2) q.pop(); // @pop
  vector<int> line{1, 2, 3, 4};
  line.erase(line.begin()); // @erase
  line.insert(line.begin() + 1, 2, 9); // @insert
  priority_queue<int> heap;
  heap.push(1), heap.push(5);
  set<tuple<int, char>> seen{{2, 'b'}, {1, 'a'}, {3, 'c'}};
  seen.erase({2, 'b'});
  map<char, double> share{{'x', 0.5}};
  unordered_map<string, list<int>> named;
  named["가"].push_back(6);
  vector<bool> flags(2);
  array<bitset<2>, 2> bits{};
  flags[1] = bits[1][0] = true;
  string word = "longer than a short one";
  word[0] = 'L';
  auto &sharks = sea[0][1];
  sharks = {{3}, {1}};
  sort(sharks.begin(), sharks.end());
  sharks[1].grow();
  function<int(int)> depth = [&](int n) {
    return n ? depth(n - 1) + 1 : 0; // @lambda
  };
  cout << depth(1) << "\n";
  if (mode == 1) a[5][0] = 1; // @crash
  while (mode == 2) q.push(q.back() + 1);
  return 0; // @end
}
`;

async function watcher(page, site, file, code) {
  test.setTimeout(600_000);
  await open(page, site);
  const recorder = await recorderIn(page);
  return {
    /** The run must end as the plain one does. */
    async watch(input, names = "") {
      const plain = await recorder.run({ file, code }, input);
      const { recording, ...ran } = await recorder.record({ file, code }, input);
      expect(ran).toEqual(plain);
      const kept = names.split(" ");
      const lines = markedLines(code, recording, kept);
      const atEnd = Object.fromEntries(kept.map((name) => [name, lines.before("end", name)[0]]));
      return { ...lines, ran, atEnd };
    },
    async stopped(input, limits) {
      const ran = await recorder.record({ file, code }, input, limits);
      const end = replay(ran.recording);
      expect([ran.ending, end.isFull]).toEqual(["time_limit", true]);
      expect(ran.output).toMatch(/^started\n/);
      return end;
    },
  };
}

test("a C recording has each change at its line, and ends as the plain run does", async ({
  page,
  site,
}) => {
  const { watch, stopped } = await watcher(page, site, "Main.c", C);
  const names = "mode unset a now grid cell i 값 big rows sized text";
  const { atEnd, before, changesBy, headVisits, stacksAt, end, ran } = await watch("0", names);
  expect(ran.output).toBe("started\n2 7\n");
  expect(ran.lineOutsideArray).toBeDefined();
  expect(atEnd).toMatchObject({ mode: 0, unset: undefined, i: undefined, 값: 4 });
  expect(atEnd).toMatchObject({ cell: { r: 0, c: 2 }, big: { other: `${2 ** 40}` } });
  expect(JSON.stringify([atEnd.a, atEnd.now, atEnd.rows, atEnd.sized])).toBe(
    "[[[0,0,0],[7,0,0]],[[0,0,0],[0,0,7]],[[0,0],[5,0]],[[0,0,0],[0,0,5]]]",
  );
  expect(atEnd.text.join("")).toBe("a\0b\0c\0");
  expect([before("read", "mode"), before("declared", "mode")]).toEqual([[undefined], [0]]);
  expect(before("putted", "grid")).toEqual(before("putted", "a"));
  // One change, so `grid`, `now` and `a` are one object.
  for (const mark of ["put", "unchanged", "swap", "copy"]) {
    expect(changesBy(mark), mark).toEqual([1]);
  }
  expect([stacksAt("put"), stacksAt("compare")]).toEqual([[["main", "put"]], []]);
  expect([before("body", "i"), before("case", "big")]).toEqual([[0, 1], [0]]);
  expect(["macro", "empty", "do", "forever"].map(headVisits)).toEqual([3, 4, 3, 2]);
  const huge = end.value("huge");
  expect([huge.length, huge[1].length, huge[1][1]]).toEqual([128, 128, 2]);

  const crash = await watch("1");
  const line = crash.lineOf("crash");
  expect([crash.ran.line, crash.end.line, crash.end.value("a")[0][0]]).toEqual([line, line, 9]);
  expect((await stopped("2", { mostWords: 9000 })).value("left")).toBeGreaterThan(500);
  expect((await stopped("5", { milliseconds: 3000 })).value("big")).toBe(-1);
  expect((await watch("3")).ran.output).toContain("20000");
  expect((await stopped("4", { mostWords: 200_000 })).stack.length).toBeGreaterThan(20_000);
});

test("the containers of C++ are in its recording @full", async ({ page, site }) => {
  const { watch, stopped } = await watcher(page, site, "Main.cpp", CPP);
  const names = "a b count body r c q line heap seen share named flags bits word sharks this";
  const { atEnd, before, changesBy, headVisits, stacksAt, end } = await watch("0", names);
  const { a, b, body, seen, bits, ...others } = atEnd;
  expect(JSON.stringify([a, b, body, seen, bits])).toBe(
    '[[[3,2],[2,2]],[[0,0],[0,0]],[[1,0],[1,1],[1,2]],[[1,"a"],[3,"c"]],[[false,false],[true,false]]]',
  );
  expect(others).toEqual({
    count: 1,
    r: 1,
    c: 2,
    q: [2998, 2999],
    line: [2, 9, 9, 3, 4],
    heap: [5, 1],
    share: [["x", { other: "0.5" }]],
    named: [["가", [6]]],
    flags: [false, true],
    word: "Longer than a short one",
    sharks: [{ size: 1 }, { size: 4 }],
  });
  expect(end.value("sea")[0].slice(0, 3)).toEqual([[], others.sharks, []]);
  // A new pair takes three changes, and one more puts it in.
  const counts = ["swap", "erase", "insert", "move"].map(changesBy);
  expect(counts).toEqual([[2], [1], [2], [5]]);
  expect(Math.max(...changesBy("pop"))).toBe(1);
  expect([before("return", "count"), before("grow", "this")]).toEqual([[1], [{ size: 3 }]]);
  expect(stacksAt("lambda").at(-1)).toEqual(["main", "lambda", "lambda"]);
  expect([stacksAt("compare"), headVisits("rows")]).toEqual([[], 3]);

  const crash = await watch("1");
  expect([crash.ran.line, crash.end.line]).toEqual(Array(2).fill(crash.lineOf("crash")));
  expect((await stopped("2", { mostWords: 200_000 })).value("q").length).toBeGreaterThan(10_000);
});
