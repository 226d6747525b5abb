// Each language's recorder writes the integers that functions return, and nothing for other values.
import { watchRun } from "../support/recorded-lines.mjs";
import { recorderIn } from "../support/recorder.mjs";
import { expect, open, test } from "./fixtures.mjs";

const PROGRAMS = {
  "main.py": `def down(n):
    if n == 0: return-1
    return n + down(n - 1)
def is_odd(n): return n % 2 == 1
def half(n): return n / 2
def pair(n): return n, n
def twice(n): return 2 * n
def key(n): return -n
print(down(2), is_odd(3), half(3), pair(1), twice(4), sorted([1, 2], key=key))
`,
  "main.js": `function down(n) {
  if (n === 0) return-1
  ;[1].forEach((each) => { return each })
  ;[1].forEach((each) => each)
  return n, n + down(n - 1)
}
const isOdd = (n) => n % 2 === 1, half = (n) => { return n / 2 }, pair = (n) => ({ n })
const twice = (n) => (0, 2 * n)
console.log(down(2), isOdd(3), half(3), pair(1), twice(4), [1, 2].sort((a, b) => { return b - a }))
`,
  "Main.java": `public class Main {
  static int down(int n) {
    if (n == 0) return -1;
    return n + down(n - 1);
  }
  static boolean isOdd(int n) { return n % 2 == 1; }
  static double half(int n) { return n / 2.0; }
  static int twice(int n) { return 2 * n; }
  public static void main(String[] args) {
    System.out.println(down(2) + " " + isOdd(3) + " " + half(3) + " " + twice(4));
  }
}
`,
  "main.c": `#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
int down(int n) {
  if (n == 0) return -1;
  return n + down(n - 1);
}
bool is_odd(int n) { return n % 2 == 1; }
double half(int n) { return n / 2.0; }
int twice(int n) { return 8; }
int descending(const void *a, const void *b) { return *(int *)b - *(int *)a; }
int main(void) {
  int all[] = {down(2), is_odd(3), half(3), twice(4)};
  qsort(all, 4, sizeof(int), descending);
  printf("%d", all[0]);
  return 0;
}
`,
};

for (const [file, code] of Object.entries(PROGRAMS)) {
  test(`the integers that functions return are recorded in ${file}`, async ({ page, site }) => {
    test.setTimeout(180_000);
    await open(page, site);
    const { end, ran } = await watchRun(await recorderIn(page), { file, code }, "");
    expect(ran.output).toContain("8");
    expect(end.results).toEqual([
      ["down", -1],
      ["down", 0],
      ["down", 2],
      ["twice", 8],
    ]);
  });
}
