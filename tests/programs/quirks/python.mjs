// What Python programs do that the page's runtime has to take care over.

const quirk = (what, code, expectation, input = "") => ({
  what,
  file: "Main.py",
  code: `${code.replace(/^\n/, "")}\n`,
  input,
  ...expectation,
});

/** Each reads "1 2" and "3 4" from two lines. */
const READERS = {
  "input()": "text = input() + ' ' + input()",
  "sys.stdin.readline": "input = sys.stdin.readline\ntext = input() + input()",
  "sys.stdin.buffer": "text = sys.stdin.buffer.read()",
  "open(0)": "text = open(0).read()",
  "/dev/stdin": "text = open('/dev/stdin').read()",
  "os.read and fstat": "text = os.read(0, os.fstat(0).st_size)",
  "a BytesIO reader": `input = io.BytesIO(os.read(0, os.fstat(0).st_size)).readline
text = input() + input()`,
  fileinput: "import fileinput\ntext = ''.join(fileinput.input())",
};

const WRITERS = {
  "open(1), never closed": "out = open(1, 'w')\nout.write('뱀\\n')",
  "/dev/stdout": "print('뱀', file=open('/dev/stdout', 'w'))",
  "os.write, splitting a letter": "for byte in '뱀\\n'.encode(): os.write(1, bytes([byte]))",
  "a replaced sys.stdout": `sys.stdout = io.TextIOWrapper(sys.stdout.detach(), encoding='utf-8')
print('뱀')`,
  atexit: "import atexit\natexit.register(print, '뱀')",
  "a destructor": "class Out:\n    def __del__(self): print('뱀')\nout = Out()",
  "exit()": "print('뱀')\nexit()\nprint(0)",
  "quit()": "print('뱀')\nquit(0)\nprint(0)",
  "os._exit": "print('뱀', flush=True)\nos._exit(0)",
  "a main guard": "if __name__ == '__main__': print('뱀')",
};

const DOWN = "def down(n):\n    return n and down(n - 1) + 1";
const RAISED = "import sys\nsys.setrecursionlimit(10**6)";

export const quirks = [
  ...Object.entries(READERS).map(([name, code]) =>
    quirk(
      `reads with ${name}`,
      `import io, os, sys\n${code}\nprint(sum(map(int, text.split())))`,
      { output: "10\n", twice: true },
      "1 2\n3 4\n",
    ),
  ),
  ...Object.entries(WRITERS).map(([name, code]) =>
    quirk(`prints with ${name}`, `import io, os, sys\n${code}`, { output: "뱀\n", twice: true }),
  ),
  quirk("a byte order mark and CRLF", "\uFEFFx = 1\r\nprint(x)\r", { output: "1\n" }),
  quirk("sys.maxsize has 64 bits", "import sys\nprint(sys.maxsize)", {
    output: "9223372036854775807\n",
  }),
  quirk(
    "the usual modules",
    `
import array, bisect, copy, dataclasses, decimal, enum, fractions, heapq, itertools, json, math
import queue, random, re, statistics, string, time, typing
from collections import Counter
@dataclasses.dataclass
class Cell:
    row: int
print(Cell(1), Counter(re.findall('[ab]', 'abb')).most_common(1), random.randint(2, 2))`,
    { output: "Cell(row=1) [('b', 2)] 2\n" },
  ),
  quirk(
    "nothing carries over",
    `
import builtins, collections, io, math, os, sys
print('seen' in globals(), hasattr(builtins, 'seen'), hasattr(sys, 'seen'), math.pi > 3)
print(hasattr(collections.Counter, 'seen'), 'SEEN' in os.environ, sys.getrecursionlimit())
print(os.path.exists('seen'), os.path.exists('/tmp/seen'), input())
seen = builtins.seen = sys.seen = collections.Counter.seen = math.pi = 0
os.environ['SEEN'] = '1'
sys.setrecursionlimit(50)
kept = open('seen', 'w')
os.makedirs('/tmp/seen/deeper')
os.chdir('/tmp/seen')
sys.stdin = io.StringIO('stale')
builtins.print = builtins.str = None`,
    { output: "False False False True\nFalse False 1000\nFalse False new\n", twice: true },
    "new\n",
  ),

  quirk("deep recursion", `${RAISED}\n${DOWN}\nprint(down(200000))`, { output: "200000\n" }),
  quirk("recursion just within the default limit", `${DOWN}\nprint(down(998))`, {
    output: "998\n",
  }),
  quirk("recursion just past the default limit", `${DOWN}\nprint(down(999))`, {
    ending: "runtime_error",
    errors: /repeated 996 more times\]\nRecursionError/,
    line: 2,
  }),
  quirk("endless recursion under a raised limit", `${RAISED}\ndef f(): f()\nf()`, {
    ending: "runtime_error",
    errors: /RecursionError/,
    line: 3,
  }),
  quirk(
    "endless recursion that is caught",
    `${DOWN}\ntry: down(-1)\nexcept RecursionError: pass\nprint(1)`,
    { output: "1\n" },
  ),
  quirk(
    "recursion through lru_cache",
    `
import functools, sys
@functools.lru_cache(maxsize=None)
${DOWN}
print(down(900), sys.getrecursionlimit())
sys.setrecursionlimit(30000)
print(down(20000), down.cache_info().hits)
small = functools.lru_cache(2)(abs)
print([small(n) for n in (1, 2, 1, 3, 1, 2)], tuple(small.cache_info()))`,
    { output: "900 1000\n20000 1\n[1, 2, 1, 3, 1, 2] (2, 4, 2, 2)\n", twice: true },
  ),
  quirk(
    "deep recursion through a built-in function",
    `${RAISED}\ndef down(n):\n    return n and max(map(down, [n - 1]))\nprint(down(10000))`,
    { limitation: "recursion", twice: true },
  ),
  quirk(
    "freeing a very long linked list, which recurses in C",
    `
class Node:
    def __init__(self, rest): self.rest = rest
head = pair = None
for _ in range(100000): head, pair = Node(head), (1, pair)
head = pair = None
print('freed')`,
    { limitation: "recursion" },
  ),
  quirk(
    "main in a thread with a large stack",
    `${RAISED}
import threading
${DOWN}
threading.stack_size(1 << 26)
thread = threading.Thread(target=lambda: print(down(50000)))
thread.start()
thread.join()`,
    { output: "50000\n", twice: true },
  ),
  quirk(
    "an error in a thread leaves the exit status alone",
    "import threading\nthreading.Thread(target=lambda: [][0]).start()",
    { ending: "accepted", errors: /IndexError/ },
  ),
  quirk(
    "threads that wait for each other",
    `
import threading
ready = threading.Event()
threading.Thread(target=lambda: ready.wait()).start()
ready.set()`,
    { limitation: "library" },
  ),
  quirk(
    "a background thread that never ends",
    "import threading, time\nthreading.Thread(target=time.sleep, args=[999], daemon=True).start()",
    { limitation: "library" },
  ),

  quirk("a syntax error", "x = 1\nif x\n    print(x)", { compileLine: 2, errors: /SyntaxError/ }),
  quirk("a misplaced return", "x = 1\n\nreturn x", { compileLine: 3 }),
  quirk("a traceback has only the student's frames", "import random\n\nrandom.choice([])", {
    ending: "runtime_error",
    errors: /^Traceback.*\n.*line 3, in <module>\n {4}random.choice\(\[\]\)\nIndexError.*\n$/,
    line: 3,
  }),
  quirk("reading past the end", "input()", { ending: "runtime_error", errors: /EOFError/ }),
  quirk("an exit status", "import sys\nsys.exit(3)", { ending: "runtime_error", errors: /^$/ }),
  quirk("a file that is not there", "open('input.txt')", {
    ending: "runtime_error",
    errors: /FileNotFoundError/,
  }),
  ...["numpy", "colections", "collections.deque", "msvcrt", "js"].map((name) =>
    quirk(`${name} is not on the judge either`, `import ${name}`, {
      ending: "runtime_error",
      errors: /ModuleNotFoundError/,
      line: 1,
    }),
  ),
  quirk("a standard module that is missing", "import resource", { limitation: "library" }),
  quirk("another process", "import os\nos.fork()", { limitation: "library" }),
  quirk("a length beyond 32 bits", "print(len(range(10**10)))", { limitation: "runtime" }),

  quirk(
    "an endless loop that catches everything",
    "while True:\n    try:\n        while True: pass\n    except: pass",
    { ending: "time_limit", line: 3 },
  ),
  quirk("a long sleep", "import time\ntime.sleep(1000)", { ending: "time_limit", line: 2 }),
  quirk("waiting on an empty queue", "import queue\nqueue.Queue().get()", { ending: "time_limit" }),
  quirk("a flood", "while True: print('x' * 99)", { ending: "output_limit", twice: true }),
  quirk("a flood into a file", "f = open('log', 'w')\nwhile True: f.write('x' * 10**6)", {
    ending: "output_limit",
  }),
  quirk("runaway memory", "rows = []\nwhile True: rows.append([0] * 10**5)", {
    ending: "memory_limit",
    twice: true,
  }),
  quirk("a list that no memory holds", "[0] * 10**10", { ending: "memory_limit" }),
];
