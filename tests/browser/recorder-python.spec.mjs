import { watchRun } from "../support/recorded-lines.mjs";
import { recorderIn } from "../support/recorder.mjs";
import { replay } from "../support/recording.mjs";
import { expect, open, test } from "./fixtures.mjs";

const GRIDS = `"""A docstring."""
from __future__ import annotations
import copy
n, m = map(int, input().split())
a = [[0] * m for _ in range(n)]
same = [[0] * m] * n
same[0][1] = 7
a[0][0] = 0 # @unchanged
a[-1][-1] += 5
b = copy.deepcopy(a) # @stored
a[0][0], a[1][1] = a[1][1], a[0][0]
a, b = b, a # @swap
i = 0
row = [1, 2, 3]
i, row[i] = 2, 9
row[:2] = [4]
row += [8]
a[0] += [6]
del row[0]
list(map(list.reverse, b))
big, half, word = 2**40, 0.5, "가"
print(a, b, same, row) # @end
`;

const CONTAINERS = `import heapq, queue
from collections import deque, defaultdict, namedtuple
from heapq import heappush
q = deque([1, 2, 3, 4])
q.append(q.popleft()) # @turn
q.rotate(2)
push = q.appendleft
push(9)
heap = []
for each in 5, 1, 3: heappush(heap, each)
heapq.heappop(heap)
seen = {(0, 0)}
seen.add((0, 1)); seen.add((0, 1)); seen.discard((0, 0))
at = defaultdict(list)
at[1].append("x")
at[2]
at[3] = 4
del at[1]
waiting = queue.Queue()
waiting.put(1); waiting.put(2); waiting.get()
class Shark:
    count = 0
    def __init__(self, size):
        self.size = size
        Shark.count += 1
    def __lt__(self, other):
        return self.size < other.size # @compare
    def add(self, more):
        self.size += more
sharks = [Shark(3), Shark(1)]
sharks.sort()
sharks[0].add(10)
cell = namedtuple("Cell", "r c")(1, 2)
print(list(q), heap, seen, dict(at)) # @end
`;

const CALLS = `import threading
total = 0
def cells(n):
    for k in range(n):
        yield k # @yield
def fails():
    return [][0]
def main():
    count = 0
    def bump():
        nonlocal count
        global total
        count += 1
        total += 10
    for cell in cells(3): # @for
        if cell == 1:
            continue
        bump()
    try:
        fails()
    except IndexError:
        pass # @caught
    while (left := 4 - count) > 0: # @while
        count += 1
    print(count, total) # @end
    exit()
threading.Thread(target=main).start()
`;

const CRASH = `def put(a, k):
    a[0], a[k] = 1, 2
a = [0, 0]
print("before")
put(a, 2)
`;

const DEEP = (setting, body) => `import sys
${setting}
def down(n):
    x = [n]
    return ${body} if n else 0
print(down(int(input())))
`;

const ENDLESS = `print("started")
q = [0]
while True:
    try:
        while True: q.append(len(q))
    except BaseException:
        pass
`;

test("a Python recording has each change at its line, and ends as the plain run does", async ({
  page,
  site,
}) => {
  test.setTimeout(180_000);
  await open(page, site);
  const recorder = await recorderIn(page);
  const program = (code) => ({ file: "main.py", code });
  const watch = (code, input, names) => watchRun(recorder, program(code), input, names);

  await test.step("grids", async () => {
    const { atEnd, before, changesBy } = await watch(GRIDS, "2 2", "a b same row big half word");
    expect(JSON.stringify(before("stored", "a"))).toBe("[[[0,0],[0,5]]]");
    expect([changesBy("unchanged"), changesBy("swap")]).toEqual([[1], [2]]);
    expect(JSON.stringify([atEnd.a, atEnd.b, atEnd.same, atEnd.row])).toBe(
      "[[[0,0,6],[0,5]],[[0,5],[0,0]],[[0,7],[0,7]],[9,8]]",
    );
    expect(atEnd).toMatchObject({
      big: { other: `${2 ** 40}` },
      half: { other: "0.5" },
      word: "가",
    });
  });

  await test.step("containers", async () => {
    const names = "q heap seen at waiting sharks cell Shark.count push";
    const { atEnd, changesBy } = await watch(CONTAINERS, "", names);
    expect([changesBy("turn"), changesBy("compare")]).toEqual([[2], []]);
    expect(atEnd).toEqual({
      q: [9, 4, 1, 2, 3],
      heap: [3, 5],
      seen: [[0, 1]],
      at: Object.entries({ 2: [], 3: 4 }).map(([key, value]) => [Number(key), value]),
      waiting: [2],
      sharks: [{ size: 11 }, { size: 3 }],
      cell: [1, 2],
      "Shark.count": 2,
    });
  });

  await test.step("calls and loops", async () => {
    const { atEnd, before, stacksAt, headVisits } = await watch(CALLS, "", "count total left k n");
    expect(atEnd).toEqual({ count: 4, total: 20, left: 0 });
    expect(before("yield", "n").at(-1)).toBe(3);
    expect(stacksAt("yield").at(-1)).toEqual(["main", "cells"]);
    expect(stacksAt("caught")).toEqual([["main"]]);
    expect([headVisits("for"), headVisits("while")]).toEqual([4, 3]);
  });

  await test.step("a crash", async () => {
    const { end, ran } = await watch(CRASH, "");
    expect(ran).toMatchObject({ ending: "runtime_error", line: 2, output: "before\n" });
    expect([end.line, end.stack.length, end.value("a"), end.value("k")]).toEqual([2, 2, [1, 0], 2]);
  });

  await test.step("recursion", async () => {
    const limited = DEEP("", "down(n - 1)");
    expect((await watch(limited, "998")).ran.ending).toBe("accepted");
    const { ran, end } = await watch(limited, "999");
    expect([ran.line, end.line, end.stack.length]).toEqual([5, 5, 1000]);
    const throughSum = DEEP("sys.setrecursionlimit(10**6)", "sum(down(k - 1) for k in x)");
    expect((await watch(throughSum, "3000")).ran.output).toBe("0\n");
  });

  await test.step("an endless loop", async () => {
    const ran = await recorder.record(program(ENDLESS), "", { mostWords: 5000 });
    const end = replay(ran.recording);
    expect([ran.ending, ran.output, end.isFull]).toEqual(["time_limit", "started\n", true]);
    expect(ran.recording.length).toBeLessThanOrEqual(5000);
    expect(end.value("q").length).toBeGreaterThan(700);
    const idle = program("n = 1\nany(False for _ in iter(int, 1))");
    const late = replay((await recorder.record(idle, "", { milliseconds: 300 })).recording);
    expect([late.isFull, late.line, late.value("n")]).toEqual([true, 2, 1]);
  });
});
