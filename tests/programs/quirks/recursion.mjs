// Recursion beyond the engine's own stack, in the languages that are compiled to WebAssembly.

const JAVA = `import java.util.*;
import java.util.function.*;
public class Main {
  static int side;
  static boolean[][] seen;
  static int fill(int row, int column) {
    if (row < 0 || column < 0 || row >= side || column >= side || seen[row][column]) return 0;
    seen[row][column] = true;
    return 1 + fill(row, column + 1) + fill(row, column - 1) + fill(row + 1, column);
  }
  static int endless(int n) { return endless(n + 1) + 1; }
  static LongUnaryOperator sum = n -> n == 0 ? 1L << 40 : n + Main.sum.applyAsLong(n - 1);
  static double kept(int n) {
    int[] mine = {n, 0};
    int[] garbage = new int[100];
    return n == 0 ? 0.5 : kept(n - 1) + mine[0] - n + garbage.length / 100;
  }
  static int falls(int n) { return n == 0 ? seen.length : falls(n - 1) + 1; }
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    String what = in.next();
    int n = side = in.nextInt();
    System.out.print(what + " ");
    if (what.equals("fill")) { seen = new boolean[n][n]; System.out.print(fill(0, 0)); }
    if (what.equals("endless")) endless(n);
    if (what.equals("lambda")) System.out.print(sum.applyAsLong(n));
    if (what.equals("kept")) System.out.print(kept(n));
    if (what.equals("falls")) falls(n);
    if (what.equals("caught")) try { falls(n); } catch (NullPointerException e) { System.out.print(1); }
  }
}
`;

const CPP = `#include <bits/stdc++.h>
int side;
bool seen[500][500];
volatile int last;
int flood(int row, int column) {
  if (row < 0 || column < 0 || row >= side || column >= side || seen[row][column]) return 0;
  seen[row][column] = true;
  return 1 + flood(row, column + 1) + flood(row, column - 1) + flood(row + 1, column);
}
int endless(int n) { if (last < 0) return 0; int deeper = endless(n + 1); return last = deeper + n; }
int boards(int n) { volatile int board[400]; board[n % 400] = n; return last < 0 ? 0 : boards(n + 1) + board[last]; }
int falls(int n, bool exits) {
  if (n > 0) return last = falls(n - 1, exits) + 1;
  if (exits) exit(0);
  return side / last;
}
int branch(int n) { return n == 0 ? last + 1 : branch(n - 1) + branch(n - 1); }
int busy(int n) { int here = branch(6); return n == 0 ? here : (busy(n - 1) + here) % 1000003; }
int main() {
  std::string what;
  std::cin >> what >> side;
  std::cout << what << " " << std::flush;
  std::function<long long(int)> sum = [&](int n) { return n ? sum(n - 1) + n + last : 1LL << 40; };
  if (what == "fill") std::cout << flood(0, 0);
  if (what == "endless") endless(0);
  if (what == "boards") std::cout << boards(0);
  if (what == "lambda") std::cout << sum(side);
  if (what == "falls" || what == "exits") falls(side, what == "exits");
  if (what == "busy") std::cout << busy(side);
}
`;

const C = `#include <stdio.h>
volatile double step = 0.5;
double odd(int n);
double even(int n) { return n ? odd(n - 1) + step : 0; }
double odd(int n) { return n ? even(n - 1) + step : 0; }
int main(void) { printf("%.1f", even(1000001)); }
`;

const crashes = (errors, line) => ({ ending: "runtime_error", errors, line });

const inBoth = [
  { what: "a flood fill of 10,000 cells", input: "fill 100", output: "fill 10000", twice: true },
  { what: "a flood fill of 249,001 cells", input: "fill 499", output: "fill 249001" },
  { what: "recursion through a lambda", input: "lambda 100000", output: "lambda 1104511677776" },
];

const inJava = [
  { what: "endless recursion", input: "endless 0", ...crashes(/StackOverflowError/, 11) },
  { what: "deep frames survive the collector", input: "kept 200000", output: "kept 200000.5" },
  { what: "an exception far down", input: "falls 50000", ...crashes(/NullPointerException/, 18) },
  { what: "an exception that is caught far up", input: "caught 50000", output: "caught 1" },
  {
    what: "recursion that only a judge's stack holds",
    input: "caught 600000",
    ...crashes(/StackOverflowError/, 18),
    differs: "the stack ends at a count of calls",
  },
];

const inCpp = [
  { what: "endless recursion", input: "endless 0", ...crashes(/stack overflow/, 10) },
  { what: "endless recursion with arrays", input: "boards 0", ...crashes(/stack overflow/, 11) },
  { what: "a crash far down", input: "falls 50000", ...crashes(/Floating point/, 15) },
  { what: "exit far down", input: "exits 50000", output: "exits " },
  { what: "much work at the end of a stack", input: "busy 30000", output: "busy 920061" },
];

const inProgram = (file, code, quirks) =>
  quirks.map((quirk) => ({ file, code, ...quirk, what: `${file}: ${quirk.what}` }));

export const quirks = [
  ...inProgram("Main.java", JAVA, [...inBoth, ...inJava]),
  ...inProgram("main.cpp", CPP, [...inBoth, ...inCpp]),
  ...inProgram("main.c", C, [{ what: "a million calls of two functions", output: "500000.5" }]),
];
