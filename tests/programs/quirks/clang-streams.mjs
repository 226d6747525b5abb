// Redirects, buffers and formats in C and C++, as glibc and GCC's library have them.

const STREAMS = `#include <bits/stdc++.h>
#include <unistd.h>
using namespace std;
int main() {
  char what[30] = {};
  // Past every buffer, so that the rest of the input is untouched.
  for (int at = 0; read(0, what + at, 1) == 1 && what[at] != '\\n'; at++) {}
  auto has = [&](const char* word) { return strstr(what, word); };
  int a = -1, b = -1;
  if (has("early")) cin >> a;
  if (has("hello")) printf("hello ");
  if (has("fast")) ios::sync_with_stdio(false);
  if (has("untie")) cin.tie(nullptr);
  if (has("input")) freopen("input.txt", "r", stdin);
  if (has("output") && !freopen("output.txt", "w", stdout)) return 1;
  if (has("guard") && fopen("input.txt", "r")) freopen("input.txt", "r", stdin);
  if (has("log")) fprintf(fopen("log.txt", "w"), "lost"), ofstream("more.txt") << "lost";
  if (has("scanf")) scanf("%d", &a);
  if (has("ask")) printf("first\\n"), cout << "second\\n";
  cin >> b;
  if (has("getchar")) a = getchar();
  if (has("sum")) for (int next; cin >> next; cin.unget(), cin.get()) b += next;
  if (has("many")) for (int i = 0; i < 3000; i++) cout << i << ' ' << string(i == 9 ? 2000 : 0, 'x');
  if (has("printf")) printf("%d\\n", a);
  else cout << a << "\\n";
  if (has("endl")) cout << b << endl, puts("end");
  else if (has("only")) printf("%d\\n", b);
  else cout << b << "\\n";
  if (has("exit")) exit(0);
}
`;

const streams = (what, words, output, numbers = "1 2\n") => ({
  what,
  file: "streams.cpp",
  code: STREAMS,
  input: `${words}\n${numbers}`,
  output,
});

const FORMATS = `
#define SHOW(x) printf("%lld %d\\n", x, 7)
int main(void) {
  long big = 1L << 40;
  int small = -1;
  bool is_set = 1;
  size_t size = strlen("four"), read[2] = {0, 9};
  unsigned long wide = -1;
  scanf("%lu %zu", &read[0], &wide);
  printf("%lu %d %ld %d\\n", size, 1, size - 5, 2);
  printf("뱀 %llu %d %zu %d\\n", size, 3, big, 4);
  printf("%d %d %c %*d\\n", big + 5, size, big + 65, big + 3,
         6);
  printf("%lld %ld %Ld\\n", small, 8, big);
  printf("%d\\n", big - 1);
  SHOW(small + 2);
  SHOW(big);
  SHOW(is_set);
  printf("%zu %zu %lu\\n", read[0], read[1], wide);
}
`;

const formats = (file, start) => ({
  what: `formats of another width than their arguments, in ${file}`,
  file,
  code: start + FORMATS,
  input: "5 6",
  output: `4 1 -1 2
뱀 4 3 1099511627776 4
5 4 A   6
4294967295 8 1099511627776
-1
1 7
1099511627776 7
1 7
5 9 6
`,
});

export const quirks = [
  streams("scanf with cin and printf with cout, in step", "scanf printf", "1\n2\n"),
  streams("scanf takes all the input from an unsynced cin", "fast scanf", "1\n-1\n"),
  streams("an unsynced cin takes all the input from getchar", "fast getchar", "-1\n1\n"),
  streams("a read before the unsyncing loses nothing", "early fast", "1\n2\n"),
  streams("printf before the unsyncing comes first", "hello fast", "hello -1\n1\n"),
  streams("an unsynced cout comes out before printf", "fast printf", "1\n-1\n"),
  streams("endl sends an unsynced cout ahead", "fast printf endl", "1\n-1\nend\n"),
  streams("cin flushes only the unsynced cout", "fast ask printf", "second\n1\nfirst\n-1\n"),
  streams("an unsynced cin with printf alone", "fast printf only", "-1\n1\n"),
  streams("an unsynced cout is flushed by exit", "fast untie exit", "-1\n1\n"),
  streams("input longer than cin's buffer", "fast sum", "-1\n61725000\n", "12345 ".repeat(5000)),
  streams("scanf leaves what is past its buffer", "fast scanf", "1\n2\n", `${"1".padEnd(4096)}2 3`),
  streams("output longer than cout's buffer, with printf", "fast many printf", undefined),
  streams("a leftover redirect of the input", "input scanf", "-1\n-1\n"),
  streams("a leftover redirect of an unsynced cin", "fast input", "-1\n-1\n"),
  streams("a leftover redirect of the output", "output printf", ""),
  streams("a leftover redirect of an unsynced cout", "fast output", ""),
  streams("a redirect that a failed fopen guards", "fast guard", "-1\n1\n"),
  {
    what: "a redirect to /dev/stdin",
    file: "device.c",
    code: '#include <stdio.h>\nint main(void) { freopen("/dev/stdin", "r", stdin); putchar(getchar()); }',
    input: "7",
    output: "7",
  },
  streams("files that are only written", "log", "-1\n1\n"),
  formats("formats.c", "#include <stdbool.h>\n#include <stdio.h>\n#include <string.h>"),
  formats("formats.cpp", "#include <cstdio>\n#include <cstring>"),
  {
    what: "formats beside a macro for int, a template and a lambda",
    file: "sizes.cpp",
    code: `#include <bits/stdc++.h>
#define int long long
template <class T> void show(T x) { printf("%lld %d ", x, x); }
signed main() {
  std::vector<int> v{1, 2, 3};
  show(4);
  show(5LL << 32);
  printf("%lu %d", v.size(), v[0]);
  printf(" %ld %d", std::count_if(v.begin(), v.end(), [](int x) { return x > 1; }), v[2]);
}
`,
    output: "4 4 21474836480 0 3 1 2 3",
  },
];
