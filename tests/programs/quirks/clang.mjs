// What the C and C++ runner does to behave as gcc does, and where it says that it cannot.

const CRASHES = `#include <bits/stdc++.h>
using namespace std;
int unfinished(int n) {
  if (n < 0) return 1;
}
int depth(int n) {
  volatile int kept = n;
  return n ? depth(n - 1) + kept % 2 : 0;
}
int heavy(int n) {
  volatile char room[1 << 20];
  room[n % 9] = 1;
  return n ? heavy(n - 1) + room[n % 9] : 0;
}
int grid[10];
int* volatile nowhere;
int main() {
  string what;
  int n;
  cin >> what >> n;
  vector<int> few(3);
  if (what == "at") cout << few.at(n);
  if (what == "divide") cout << 100 / n;
  if (what == "far") cout << grid[n];
  if (what == "null") cout << *nowhere;
  if (what == "return") cout << unfinished(n);
  if (what == "assert") assert(n > 0);
  if (what == "depth") cout << depth(n);
  if (what == "heavy") cout << heavy(n);
  if (what == "new") for (;;) nowhere = new int[n];
  if (what == "malloc") nowhere = (int*)malloc(n);
  if (what == "flood") for (;;) cout << "again and again\\n";
  if (what == "exit") exit(n);
}
`;

const ONLY_IN_GCC = "what only GCC has";

const crash = (what, input, expected) => ({
  what,
  file: "crashes.cpp",
  code: CRASHES,
  input,
  ...expected,
});
const failsAt = (line, errors) => ({ ending: "runtime_error", line, errors });

export const quirks = [
  {
    what: "GCC's header, internals and leniency, a 64-bit long, and fresh globals",
    file: "lenient.cpp",
    code: `#pragma GCC optimize("O3")
#include <bits/stdc++.h>
using namespace std;
int runs;
struct Turn {
  int at;
  bool operator<(Turn& other) { return at < other.at; }
} turns[] = {{2}, {1}};
main() {
#if !defined(ONLINE_JUDGE) || !defined(BOJ)
  freopen("input.txt", "r", stdin);
#endif
  ios::sync_with_stdio(false);
  register int i = 0;
  int n;
  cin >> n;
  int seen[n][n] = {0,}, other[n] = {};
  char narrowed[] = {n + 62, 0};
  long big = 1L << 40;
  sort(turns, turns + 2);
  runs += turns[0].at - 1;
  random_shuffle(other, other + n);
  printf("%d %d %s %d %d\\n", ++runs, seen[2][2] + other[i], narrowed, __gcd(12, 18), __lg(n));
  printf("%ld %d long %.1Lf %d 뱀\\n", max(big, 0L), LONG_MAX > big, 1.5L, 0 < n < 2);
  clock();
  system("pause");
}
`,
    input: "3\n",
    output: "1 0 A 6 1\n1099511627776 1 long 1.5 1 뱀\n",
    twice: true,
  },
  {
    what: "names from headers that are not included are the program's own",
    file: "names.cpp",
    code: `#include <iostream>
#include <set>
using namespace std;
const int INT_MAX = 7;
int map[3][3], visit[3], y1, count;
struct queue { int list; };
int main() {
  set<int> seen{1};
  queue q{2};
  cin >> map[0][0] >> visit[0] >> y1;
  count = seen.count(1);
  cout << "map " << map[0][0] + visit[0] + y1 + count + q.list + INT_MAX;
}
`,
    input: "1 2 3\n",
    output: "map 16",
  },
  {
    what: "a name that g++ declares too is a compile error, even beside a try",
    file: "taken.cpp",
    code: `#include <algorithm>
using namespace std;
int count;
int main() {
  try { throw 1; } catch (int) {}
  count = 1;
}
`,
    input: "",
    compileLine: 6,
  },
  {
    what: "old C: implicit declarations, implicit int, a pointer as an int, and void main",
    file: "old.c",
    code: `\uFEFFn;
twice(x) { return 2 * x; }
void main() {
  int *none = n;
  scanf("%d", &n);
  int cells[n];
  memset(cells, 0, sizeof cells);
  show(twice(n) + cells[1]);
  exit(0);
}
void show(int value) { printf("%d\\n", value); }
`,
    input: "21\n",
    output: "42\n",
  },
  {
    what: "a misspelt function is a compile error, though only the linker finds it",
    file: "link.c",
    code: '#include <stdio.h>\nint main(void) {\n  prinft("1");\n}\n',
    input: "",
    compileLine: 3,
  },
  {
    what: "a nested function, which only GCC's C has",
    file: "nested.c",
    code: "int main(void) {\n  int zero(void) { return 0; }\n  return zero();\n}\n",
    input: "",
    limitation: "runtime",
    differs: ONLY_IN_GCC,
  },
  {
    what: "exceptions",
    file: "throws.cpp",
    code: "int main() {\n  try { throw 1; } catch (int) {}\n}\n",
    input: "",
    limitation: "exceptions",
    differs: ONLY_IN_GCC,
  },
  {
    what: "a header that only GCC has",
    file: "tree.cpp",
    code: "#include <ext/pb_ds/assoc_container.hpp>\nint main() {}\n",
    input: "",
    limitation: "library",
    differs: ONLY_IN_GCC,
  },
  {
    what: "threads",
    file: "threads.cpp",
    code: "#include <thread>\nint main() { std::thread([] {}).join(); }\n",
    input: "",
    limitation: "library",
    differs: ONLY_IN_GCC,
  },
  {
    what: "a global array beyond the memory limit, of which a judge counts only the part in use",
    file: "vast.c",
    code: "volatile char vast[200000000];\nint main(void) { return vast[1]; }\n",
    input: "",
    limitation: "memory",
    differs: "counts memory that is never touched",
  },
  {
    what: "a program's name, buffered output, and no input after a failed freopen",
    file: "streams.c",
    code: `#include <stdio.h>
#include <unistd.h>
int main(int count, char **words) {
  int n = 0;
  freopen("input.txt", "r", stdin);
  int found = scanf("%d", &n);
  printf("%d %d %d", count, isatty(1), found);
}
`,
    input: "7",
    output: "1 0 -1",
  },
  crash("at() past the end", "at 3", failsAt(22, /out_of_range/)),
  crash("division by zero", "divide 0", failsAt(23, /Floating point exception/)),
  crash("an index far out of range", "far 100000000", {
    ...failsAt(24, /Segmentation fault/),
    lineOutsideArray: 24,
  }),
  crash("a null pointer", "null 0", failsAt(25, /null pointer/)),
  crash("a missing return", "return 1", {
    ...failsAt(4, /must return a value/),
    differs: "stops where g++ may go on",
  }),
  crash("a failed assert", "assert 0", failsAt(27, /n > 0/)),
  crash("recursion beyond the engine's stack", "depth 1000000", { output: "500000" }),
  crash("50 MB of stack", "heavy 50", { output: "50" }),
  crash("more stack than a judge gives", "heavy 100", { ending: "runtime_error" }),
  crash("endless new", "new 100000", { ending: "memory_limit" }),
  crash("a failed malloc", "malloc 2000000000", {
    ending: "memory_limit",
    differs: "counts memory that is never touched",
  }),
  crash("a flood", "flood 0", { ending: "output_limit" }),
  crash("an exit status", "exit 3", { ending: "runtime_error" }),
];
