// What Python programs do that the page's runtime has to take care over.

const quirk = (what, code, expectation, input = "") => ({
  what,
  file: "Main.py",
  code: `${code.replace(/^\n/, "")}\n`,
  input,
  ...expectation,
});

const OTHER_RECURSION = "recursion through other paths";
const MODULES = "modules that Pyodide lacks";
const THREADS = "threads and processes";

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
const DOWN_BY_SUM = "def down(n):\n    return n and sum(down(m) for m in [n - 1]) + 1";

const THROUGH_BUILT_INS = {
  "sum and a generator": "1 + sum(down(m) for m in [n - 1])",
  "max and map": "1 + max(map(down, [n - 1]))",
  "a key": "1 + min([n - 1], key=down)",
  "any and list": "any(map(down, [n - 1])) * 0 + list(m for m in [n])[0]",
  "sorted and a loop over map": "1 + sorted(m for m in map(down, [n - 1]))[0]",
};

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
made = '/tmp/made' if sys.platform == 'emscripten' else 'made'  # A real /tmp is not cleared.
print(os.path.exists('seen'), os.path.exists(made), input())
seen = builtins.seen = sys.seen = collections.Counter.seen = math.pi = 0
os.environ['SEEN'] = '1'
sys.setrecursionlimit(50)
kept = open('seen', 'w')
os.makedirs(made + '/deeper')
os.chdir(made)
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
print(down(400), sys.getrecursionlimit())
sys.setrecursionlimit(50000)
print(down(20000), down.cache_info().hits)
small = functools.lru_cache(2)(abs)
print([small(n) for n in (1, 2, 1, 3, 1, 2)], tuple(small.cache_info()))`,
    { output: "400 1000\n20000 1\n[1, 2, 1, 3, 1, 2] (2, 4, 2, 2)\n", twice: true },
  ),
  quirk(
    "lru_cache adds no frames to the count",
    `import functools\n@functools.cache\n${DOWN}\nprint(down(900))`,
    { output: "900\n", differs: "the version of Python" },
  ),
  ...Object.entries(THROUGH_BUILT_INS).map(([name, step]) =>
    quirk(
      `deep recursion through ${name}`,
      `${RAISED}\ndef down(n):\n    return n and ${step}\nprint(down(10000))`,
      { output: "10000\n" },
    ),
  ),
  quirk(
    "built-in functions mean the same after an overflow",
    `${RAISED}
print(input())
${DOWN_BY_SUM}
down(5000)
def each(*items): yield from items
def shadowed(sum): return sum(each(1))
print(sum(each([1], [2]), []), max(each(), default=7), min(each(2, -2, 3), key=abs), max(1, 2, key=abs))
rest = each(0, 1, 2)
print(any(rest), list(rest), all(each()), sorted(each(1, 2), reverse=True), shadowed(tuple))
print(isinstance(list(each()), list), list(map(lambda a, b: a + b, 'ab', 'c')), sys.getrecursionlimit())
try: max(each())
except ValueError: print('empty')`,
    {
      output: "once\n[1, 2] 7 2 2\nTrue [2] True [2, 1] (1,)\nTrue ['ac'] 1000000\nempty\n",
      twice: true,
    },
    "once\n",
  ),
  quirk(
    "a built-in function adds no frames to the count",
    `import sys\nsys.setrecursionlimit(15100)\n${DOWN_BY_SUM}\nprint(down(5000))`,
    { output: "5000\n" },
  ),
  quirk(
    "endless recursion through a built-in function",
    `import sys\nsys.setrecursionlimit(20000)\n${DOWN_BY_SUM}\ndown(-1)`,
    { ending: "runtime_error", errors: /RecursionError/, line: 4 },
  ),
  quirk(
    "deep recursion through an operator",
    `${RAISED}
class Down:
    def __neg__(self): return next(levels, 0) and -self
levels = iter(range(1, 10000))
print(-Down())`,
    { limitation: "recursion", twice: true, differs: OTHER_RECURSION },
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
    { limitation: "recursion", differs: OTHER_RECURSION },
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
    { limitation: "library", differs: THREADS },
  ),
  quirk(
    "a background thread that never ends",
    "import threading, time\nthreading.Thread(target=time.sleep, args=[999], daemon=True).start()",
    { limitation: "library", differs: THREADS },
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
  quirk(
    "imports that are never used",
    `
import resource, curses.ascii, turtle as pen
from tkinter import N, ttk
from turtle import *
from lib2to3.pgen2.token import STAR
from re import T
from ast import Num, literal_eval
N = literal_eval('3')
print(N)`,
    { output: "3\n", twice: true },
  ),
  ...[
    "import resource\nresource.getpagesize()",
    "from tkinter import N\nprint(N == 'n')",
    "from tkinter import *\nprint(N)",
    "from os import eventfd",
  ].map((code) =>
    quirk(`using what is missing: ${code}`, code, { limitation: "library", differs: MODULES }),
  ),
  quirk("a misspelt name in a module", "from collections import dequeue", {
    ending: "runtime_error",
    errors: /ImportError/,
  }),
  quirk("another process", "import os\nos.fork()", { limitation: "library", differs: THREADS }),
  quirk("a length beyond 32 bits", "print(len(range(10**10)))", {
    limitation: "runtime",
    differs: "lengths beyond 32 bits",
  }),

  quirk(
    "an endless loop that catches everything",
    "while True:\n    try:\n        while True: pass\n    except: pass",
    { ending: "time_limit", line: 3 },
  ),
  quirk(
    "a time-out has the line that was running, not the library's",
    "import random\ndef walk():\n    while True: random.shuffle([0] * 999)\nwalk()",
    { ending: "time_limit", line: 3 },
  ),
  quirk("a long sleep", "import time\ntime.sleep(1000)", { ending: "time_limit", line: 2 }),
  quirk("waiting on an empty queue", "import queue\nqueue.Queue().get()", { ending: "time_limit" }),
  quirk("a flood", "while True: print('x' * 99)", { ending: "output_limit", twice: true }),
  quirk("a flood into a file", "f = open('log', 'w')\nfor _ in range(70): f.write('x' * 10**6)", {
    ending: "output_limit",
    differs: "more than 64 MB written to files",
  }),
  quirk("runaway memory", "rows = []\nwhile True: rows.append([0] * 10**5)", {
    ending: "memory_limit",
    twice: true,
  }),
  quirk("a list that no memory holds", "[0] * 10**10", { ending: "memory_limit" }),
];
