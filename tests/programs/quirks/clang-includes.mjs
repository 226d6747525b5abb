// A missing #include is a compile error when g++ 12 refuses it, and never otherwise.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { surveyGcc } from "../../../web/runners/clang/survey-gcc.mjs";

// Other versions' headers include each other in other ways.
if (execFileSync("g++", ["-dumpversion"], { encoding: "utf8" }).startsWith("12")) {
  const table = new URL("../../../web/runners/clang/gcc-names.json", import.meta.url);
  assert.deepEqual(JSON.parse(readFileSync(table, "utf8")), surveyGcc(), "run survey-gcc.mjs");
}

const program = (headers, rest) =>
  `${headers.map((header) => `#include <${header}>`).join("\n")}\nusing namespace std;\n${rest}\n`;

const refused = (what, headers, rest, errors) => {
  const code = program(headers, rest);
  return { what, file: "missing.cpp", code, compileLine: code.split("\n").length - 1, errors };
};

const accepted = (what, headers, rest, output) => ({
  what,
  file: "complete.cpp",
  code: program(headers, rest),
  output,
});

export const quirks = [
  refused(
    "memset, with its header in a comment",
    ["iostream"],
    "// #include <cstring>\nint a[3];\nint main() { long n = 0; memset(a, n, sizeof a); }",
    /^main\.cpp:5:26: error: 'memset' was not declared in this scope\n.*\n.*note: 'memset' is defined in header '<cstring>'/,
  ),
  refused(
    "sort, after a member of that name and a variable that clashes",
    ["iostream", "list", "vector"],
    "int map[3];\nvoid tidy(list<int> l) { l.sort(); map[0] = 1; }\nint main() { vector<int> v; sort(v.begin(), v.end()); }",
    /'sort' was not declared[\s\S]*'<algorithm>'/,
  ),
  refused(
    "a container",
    ["iostream"],
    "int main() { queue<int> q; }",
    /'queue' was not[\s\S]*'<queue>'/,
  ),
  refused(
    "a name in std",
    ["cstdio"],
    "int main() { std::vector<int> v; }",
    /'vector' is not a member of 'std'/,
  ),
  refused(
    "a macro",
    ["iostream"],
    "int main() { cout << INT_MAX; }",
    /'INT_MAX' was not[\s\S]*'<climits>'/,
  ),
  refused(
    "a stream that is only announced",
    ["iostream"],
    "int main() { stringstream s; }",
    /'<sstream>'/,
  ),
  refused(
    "a tuple that is only announced",
    ["queue"],
    "int main() { tuple<int, int> t; }",
    /'<tuple>'/,
  ),
  refused(
    "a vector of tuples that are only announced",
    ["vector"],
    "int main() { vector<tuple<int, int>> v; v.push_back({1, 2}); }",
    /'<tuple>'/,
  ),
  {
    what: "a macro and a type in C",
    file: "missing.c",
    code: "int main(void) {\n  int most = INT_MAX;\n  bool seen;\n}\n",
    compileLine: 2,
    errors: /note: 'INT_MAX' is defined in header '<limits.h>'[\s\S]*'<stdbool.h>'/,
  },
  {
    what: "the short names of types that glibc's stdlib.h brings",
    file: "short.c",
    code: "#include <stdlib.h>\nint main(void) { uint one = 1; ulong big = 1L << 40; return big < one; }\n",
    output: "",
  },
  accepted(
    "a lambda's capture",
    ["iostream", "set"],
    "int main() { cout << [count = set<int>{1}.count(1)] { return count; }(); }",
    "1",
  ),
  accepted(
    "what other headers bring with them",
    ["iostream", "queue"],
    `int main() {
  vector<string> v{to_string(max(abs(-2), 1))};
  deque<pair<int, int>> d;
  printf("%s %d", v[0].c_str(), isdigit('x'));
}`,
    "2 0",
  ),
  accepted(
    "the student's own functions, variables, members and macros, and what is never used",
    ["iostream", "set"],
    `#define CLEAR(a) memset(a, 0, sizeof a)
#define HOW_MANY count
#ifndef INT_MAX
#define INT_MAX 2147483647
#endif
#if 0
queue<int> unused;
#endif
typedef tuple<int, int> Unused;
extern "C" size_t strlen(const char*);
struct Line {
  int twice() { return 2 * reverse(); }
  int reverse() { return 1; }
};
template <class T> T gcd(T a, T b) { return b ? gcd(b, a % b) : a; }
int main() {
  int sort = 3, stack[2] = {4};
  set<int> seen{1};
  cout << "memset " << sort << stack[0] << seen.count(1) << seen.HOW_MANY(2) << INT_MAX
       << Line().twice() << gcd(4, 6) << strlen("a");
}`,
    "memset 34102147483647221",
  ),
  accepted(
    "a member that comes from a base class",
    ["iostream", "set"],
    "struct Seen : set<int> { int has(int n) { return count(n); } };\nint main() { cout << Seen().has(1); }",
    "0",
  ),
  accepted(
    "a header that is named by a macro",
    ["iostream"],
    '#define STRINGS <cstring>\n#include STRINGS\nint main() { cout << strlen("ab"); }',
    "2",
  ),
];
