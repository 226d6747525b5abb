// Indexes out of range in C and C++: an error where g++ goes wrong, a warning where it lives on.

const CODE = `#include <bits/stdc++.h>
using namespace std;
struct Board { int size, cells[3]; } boards[2];
int grid[3][4];
int main() {
  string what;
  int n;
  cin >> what >> n;
  vector<int> six(6, 1), four(4, 1), none, roomy;
  vector<vector<int>> rows(3, four);
  vector<bool> bits(64);
  vector<string> words{"b", "a"};
  string word = "abc";
  deque<int> line{1, 2};
  array<array<int, 3>, 3> square{};
  queue<pair<int, char>> turns;
  stack<int> pile;
  roomy.reserve(50);
  if (what == "row") cout << rows[n][0];
  if (what == "read") cout << (six[n] == 1);
  if (what == "write") six[n] = 1 << 30;
  if (what == "spare") four[n] = 7, cout << four[n];
  if (what == "reserved") roomy[n] = 7, cout << roomy[n];
  if (what == "none") cout << none[n];
  if (what == "bit") cout << bits[n];
  if (what == "letter") cout << (word[n] == 'a');
  if (what == "deque") cout << (line[n] == -7);
  if (what == "array") cout << square[1][n];
  if (what == "front") cout << (turns.front().first == -7);
  if (what == "top") cout << pile.top();
  if (what == "back") cout << none.back();
  if (what == "pop") turns.pop(), cout << turns.size();
  if (what == "grid") grid[2][0] = 5, cout << grid[1][n];
  if (what == "member") cout << boards[0].cells[n];
  if (what == "twice") cout << grid[0][n],
                       cout << grid[1][n];
  if (what == "crash") cout << 100 / grid[0][n];
  if (what == "late") cout << six[-1],
                      six[n] = 1 << 30,
                      cout << six[-1];
  if (what == "exit") six[n] = 1, exit(0);
  if (what == "often") for (int i = 0; i < 3000000; i++) grid[0][0] += rows[i % 3][n];
  if (what == "ends") {
    sort(&six[0], &six[2 * n]);
    sort(&words[0], &words[n - 1]);
    fill(&none[0], &none[n - 3], 0);
    sort(grid[0], grid[0] + n + 1);
    fill(&grid[0][0], &grid[n - 1][n + 1], 1);
    fill(&grid[0][0], &grid[n][0], 2);
    fill(grid[0], grid[n], 3);
    fill(grid[0], grid[0] + 4 * n, 4);
    cout << words[0] << int(word[n]);
  }
}
`;

const lineOf = (what) => CODE.split("\n").findIndex((text) => text.includes(`"${what}")`)) + 1;

const run = (what, input, expected) => ({
  what,
  file: "indexes.cpp",
  code: CODE,
  input,
  ...expected(lineOf(input.split(" ")[0])),
});
const warns = (output) => (line) => ({ output, lineOutsideArray: line });
const fails =
  (errors, more = {}) =>
  (line) => ({ ending: "runtime_error", errors, line, ...more });
const failsAfterWarning = (errors) => (line) => ({
  ...fails(errors)(line),
  lineOutsideArray: line,
});

const RANGE = /index out of range/;
const EMPTY = /container is empty/;
const BY_LUCK = { differs: "stops where g++ may go on" };

export const quirks = [
  run("a row before the first", "row -1", fails(/index out of range: -1, where the size is 3/)),
  run("a row after the last", "row 3", fails(RANGE)),
  run("a read just before a vector", "read -1", warns("0")),
  run("a read just after a vector", "read 6", warns("0")),
  run("a read well outside a vector", "read 40", fails(RANGE, BY_LUCK)),
  run("a read far outside a vector", "read 100000000", fails(RANGE)),
  run("a write just before a vector", "write -1", fails(RANGE)),
  run("a write on the next block's size", "write 6", fails(RANGE)),
  run("a write just before exit", "exit 6", fails(RANGE, BY_LUCK)),
  run("a write between two harmless reads", "late 6", (line) => ({
    ...fails(RANGE)(line + 1),
    lineOutsideArray: line,
  })),
  run("a write in the room that glibc leaves", "spare 5", warns("7")),
  run("a write in reserved room", "reserved 30", warns("7")),
  run("an index of a vector that never had elements", "none 0", fails(RANGE)),
  run("a bit before the first", "bit -1", warns("0")),
  run("a bit far outside", "bit 2000000000", fails(RANGE)),
  run("the zero that ends a string", "letter 3", () => ({ output: "0" })),
  run("a letter before the first", "letter -1", warns("0")),
  run("a letter far outside", "letter 100000000", fails(RANGE)),
  run("a read just after a deque", "deque 2", warns("0")),
  run("a read before a deque", "deque -1", fails(RANGE)),
  run("a read just outside a std::array", "array 3", warns("0")),
  run("a read well outside a std::array", "array 9", fails(RANGE, BY_LUCK)),
  run("the front of an empty queue", "front 0", warns("0")),
  run("the top of an empty stack", "top 0", fails(EMPTY)),
  run("the back of an empty vector", "back 0", fails(EMPTY)),
  run("a pop from an empty queue", "pop 0", fails(EMPTY, BY_LUCK)),
  run("a plain array's next row", "grid 4", warns("5")),
  run("a plain array that ends a struct", "member 3", warns("0")),
  run("the first of two lines outside", "twice 4", warns("00")),
  run("a crash after an index outside", "crash 4", failsAfterWarning(/Floating/)),
  run("millions of reads just outside", "often -1", warns("")),
  run("addresses that only say where an array ends", "ends 3", () => ({ output: "a0" })),
  {
    what: "checked containers that are constant, or hold unusual elements",
    file: "elements.cpp",
    code: `#include <bits/stdc++.h>
using namespace std;
constexpr array<int, 2> fixed_pair{1, 2};
static_assert(fixed_pair[1] == 2);
struct Tree { vector<Tree> children; const int value = 3; };
int main() {
  const vector<bool> bits{false, true};
  const deque<string> words{"ab"};
  array<volatile int, 1> changing{4};
  array<int[2], 1> rows{{{5, 6}}};
  vector<unique_ptr<int>> owners(1);
  vector<atomic<int>> counters(1);
  vector<Tree> trees(1);
  cout << bits[1] << bits.front() << bits.back() << words[0][1] << words.front().back()
       << words.back() << changing[0] << rows[0][1] << !owners[0] << counters[0] << trees[0].value
       << wstring(L"A")[0] << regex_match(words[0], regex("[a-c]+"));
}
`,
    output: "101bbab46103651",
  },
  {
    what: "an index outside an array in C, after an address and text that is not ASCII",
    file: "outside.c",
    code: `#include <stdio.h>
int grid[2][2];
int main(void) {
  int n;
  scanf("%d", &n);
  /* 끝 */ int *end = &grid[n][0];
  show(end - grid[0]);
  show(grid[0][n]);
}
void show(int value) { printf("%lld", value); }
`,
    input: "2",
    output: "40",
    lineOutsideArray: 8,
    twice: true,
  },
];
