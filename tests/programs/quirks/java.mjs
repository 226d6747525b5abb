// One entry or more for each workaround in web/runners/java/workarounds.ts, and for each limitation.

/** The body starts on line 5. */
const program = (body, members = "") => `import java.io.*;
import java.util.*;
public class Main {
  public static void main(String[] args) throws Exception {
${body}
  }
${members}
}
`;

const IDIOMS = `package boj.gold;
import java.awt.Point;
import java.io.*;
import java.util.*;
import java.util.stream.*;
import javax.swing.*;
import org.w3c.dom.Node;
import com.sun.source.tree.Tree;
import java.lang.Character.Subset;
@SuppressWarnings({"unchecked", "a)b"})
public class 뱀 {
  enum Turn { L, D }
  record Cell(int row, int column) {}
  @FunctionalInterface interface Step { int apply(int n); }
  static int runs;
  static class Ones implements Iterator<Integer> {
    @Override public boolean hasNext() { return true; }
    @Override
    public Integer next() { return 1; }
  }
  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    try { in.ready(); } catch (IOException e) { return; }
    StringTokenizer words = new StringTokenizer(in.readLine());
    int[] row = Arrays.stream(in.readLine().split(" ")).mapToInt(Integer::parseInt).toArray();
    StreamTokenizer numbers = new StreamTokenizer(in);
    numbers.nextToken();
    BufferedWriter out = new BufferedWriter(new OutputStreamWriter(System.out));
    out.write(Turn.valueOf(words.nextToken()) + " " + (int) numbers.nval + " " + ++runs);
    out.newLine();
    out.flush();
    System.out.println("@Override 뱀 " + '"' + args.length + new Ones().next()); // @Override(
    System.out.println(IntStream.of(row).boxed().sorted(Comparator.reverseOrder())
        .map(String::valueOf).collect(Collectors.joining(",")));
    System.out.printf("%d%% %s%n%%n%n", 5, String.format("%03d|%-3s|", 7, "a"));
    System.out.println(new char[] {'o', 'k'});
    System.out.print(true);
    System.out.print(0.1f);
    System.out.println(Character.toString(65) + Long.max(1, 2) + Double.sum(1, 2));
    LinkedList<Point> body = new LinkedList<>(List.of(new Point(), new Point(new Point(1, 2))));
    body.getFirst().translate(3, 4);
    System.out.println(body.contains(new Point(1, 2)) + " " + body.clone());
    ArrayDeque<Integer> queue = new ArrayDeque<>(List.of(1, 2));
    queue.clone().clear();
    Object copy = new ArrayList<>(queue).clone();
    System.out.println(new StringBuilder().append(copy).append(new Cell(1, 2)));
    PriorityQueue<int[]> heap = new PriorityQueue<>((a, b) -> b[0] - a[0]);
    for (int n : row) heap.add(new int[] {n});
    System.out.println(new StringJoiner("-", "<", ">").add("" + heap.poll()[0]).add("z"));
    Step half = n -> switch (n % 3) { case 0 -> 6 / n; case 1 -> n / 2; case 2 -> 0; default -> 1; };
    try { half.apply(0); } catch (ArithmeticException e) {
      System.out.println(e.getClass().getName() + " " + e.getMessage() + " " + half.apply(7));
    }
    try { row = new int[-row.length]; } catch (NegativeArraySizeException e) {
      System.out.println(Integer.MIN_VALUE / (2 - row.length));
    }
    try { System.exit(0); } finally { System.out.println("after exit"); }
  }
}
`;

const COLLECTED = program(
  `List<Integer> kept = new ArrayList<>();
for (int n = 0; n < 500000; n++) kept.add(n);
int[][][] large = new int[150][16][1 << 14];
List<Integer>[][][] lists = new List[2][3][];
if (lists[1][2] != null || large[149][1].length != 1 << 14) return;
System.out.println(kept.get(499999) + large.length + depth(3000, "a", "b"));`,
  `static int depth(int n, String a, String b) {
  if (n == 0) return 0;
  String c = a + n, d = b + n, e = c + d, f = d + c;
  return depth(n - 1, b, a) + (c + d + e).length() / (f + f).length();
}`,
);

const ENDINGS = program(
  `Scanner in = new Scanner(System.in);
int n = in.nextInt();
if (n == 1) System.out.println((new int[1])[n]);
if (n == 2) System.out.println(n / (n - 2));
if (n == 3) in.next();
if (n == 4) for (List<int[]> all = new LinkedList<>(); ; ) all.add(new int[1000]);
if (n == 5) System.out.println(new int[n * 400000000].length);
if (n == 6) while (true) System.out.println("flood flood flood flood flood flood");
if (n == 7) System.out.println(depth(100000));
if (n == 8) System.exit(3);
if (n == 9) {
  Thread thread = new Thread(null, () -> {
    System.out.println(in.nextLine() + "|" + in.nextLine() + "|" + in.nextLong() + in.hasNext());
  }, "", 1 << 26);
  thread.start();
  thread.join();
}`,
  "static int depth(int n) { return n == 0 ? 0 : depth(n - 1) + 1; }",
);

const endings = [
  {
    what: "an uncaught exception has its name and line",
    input: "1",
    ending: "runtime_error",
    errors: /java\.lang\.ArrayIndexOutOfBoundsException/,
    line: 7,
  },
  {
    what: "dividing by zero is the student's error",
    input: "2",
    ending: "runtime_error",
    errors: /ArithmeticException: \/ by zero/,
    line: 8,
  },
  {
    what: "reading past the end is placed in the student's code",
    input: "3",
    ending: "runtime_error",
    errors: /NoSuchElementException/,
    line: 9,
  },
  { what: "runaway memory", input: "4", ending: "memory_limit", twice: true },
  { what: "an array whose size in bytes overflows", input: "5", ending: "memory_limit" },
  { what: "a flood", input: "6", ending: "output_limit" },
  { what: "deep recursion", input: "7", output: "100000\n" },
  { what: "exit with a status", input: "8", ending: "runtime_error" },
  {
    what: "Scanner, in a thread with its own stack size",
    input: "9 a\r\nb c\n12345678901\n",
    output: " a|b c|12345678901false\n",
  },
];

const FILES = program(
  `char n = (char) new FileInputStream(FileDescriptor.in).read();
if (n == '1') System.setIn(new FileInputStream("src/input.txt"));
if (n == '2') new Scanner(new File("input.txt"));
if (n == '3') try { new FileReader("in.txt"); } catch (IOException e) { System.out.print(e); }
if (n == '4') System.out.print(new File("input.txt").exists());
if (n == '5') System.out.print(System.getProperty("ONLINE_JUDGE") + System.getProperty("BOJ"));
if (n == '6') {
  System.setIn(new ByteArrayInputStream("42".getBytes()));
  System.out.print(new Scanner(System.in).nextInt());
}
if (n == '7' && !new File("a").exists()) {
  try (PrintWriter out = new PrintWriter("a")) { out.print(4); } catch (FileNotFoundException e) {}
  try (Writer out = new FileWriter("a", true)) { out.write("2"); }
  System.out.print(java.nio.file.Files.readAllLines(java.nio.file.Path.of("a")));
  System.setOut(new PrintStream(new File("b")));
  System.out.print("lost");
}
if (n == '8') try (Writer out = new FileWriter(FileDescriptor.out)) {
  out.write(new BufferedReader(new FileReader(FileDescriptor.in)).readLine());
}
if (n == '9') System.out.print(new Scanner(new File("/dev/stdin")).nextLine().endsWith("b"));`,
);

const files = [
  {
    what: "a leftover redirect names its file and line",
    input: "1",
    ending: "runtime_error",
    errors: /FileNotFoundException: src\/input\.txt \(No such file or directory\)/,
    line: 6,
  },
  {
    what: "a Scanner on a missing file",
    input: "2",
    ending: "runtime_error",
    errors: /FileNotFoundException: input\.txt/,
    line: 7,
  },
  {
    what: "a missing file can be caught",
    input: "3",
    output: "java.io.FileNotFoundException: in.txt (No such file or directory)",
  },
  { what: "input.txt does not exist", input: "4", output: "false" },
  { what: "the judge's properties", input: "5", output: "11" },
  { what: "System.setIn", input: "6", output: "42" },
  { what: "files that are written last for one run", input: "7", output: "[42]", twice: true },
  { what: "the standard streams by descriptor", input: "8a b\n", output: "a b" },
  { what: "the input by its path", input: "9a b\n", output: "true" },
];

const DECLARATIONS = program(
  `List<Integer> numbers = List.of(1);
LinkedList<Number> wider = new LinkedList<Number>(numbers);
Set<Number> set = Set.<Number>copyOf(numbers);
Map<Turn, Integer> turns = Map.of(Turn.L, 2);
System.out.print(wider + "" + set + new EnumMap<Turn, Number>(turns));
System.out.print(Map.<Object, Number>ofEntries(Map.<Turn, Integer>entry(Turn.L, 3)));
try { new ByteArrayInputStream(bytes()).close(); } catch (IOException e) {}
Exception wrapped = new Exception(new Error("cause"));
System.out.print(wrapped.getCause().getMessage() + Long.hashCode(-7) + new Blank().isEmpty());`,
  `enum Turn { L }
@interface Note {}
static byte[] bytes() { return new ByteArrayInputStream(new byte[1]).readAllBytes(); }
static class Blank implements CharSequence {
  public int length() { return 0; }
  public char charAt(int at) { return ' '; }
  public CharSequence subSequence(int start, int end) { return this; }
}`,
);

const lacking = (what, body) => ({
  what,
  code: program(body),
  limitation: "library",
  differs: "what the Java library lacks",
});

export const quirks = [
  {
    what: "annotations, a package, a Korean name, unused imports and the patched library",
    file: "뱀.java",
    code: IDIOMS,
    input: "D\n1 3 2\n42\n",
    output: `D 42 1
@Override 뱀 "01
3,2,1
5% 007|a  |
%n
ok
true0.1A23.0
true [java.awt.Point[x=3,y=4], java.awt.Point[x=1,y=2]]
[1, 2]Cell[row=1, column=2]
<3-z>
java.lang.ArithmeticException / by zero 3
-2147483648
`,
    twice: true,
  },
  ...[
    ...endings.map((ending) => ({ code: ENDINGS, ...ending })),
    {
      what: "a long list, nested arrays of over 128 MB and recursion survive the collector",
      code: COLLECTED,
      output: "503149\n",
    },
    {
      what: "Scanner's rarer methods come from the library's own",
      code: program('System.out.println(new Scanner(System.in).useDelimiter(",").nextInt());'),
      input: "4,5",
      output: "4\n",
    },
    {
      what: "a misspelt method is a compile error, on its line below an annotation",
      code: program('@SuppressWarnings(\n"x") int n;\nArrays.sortt(args);'),
      compileLine: 7,
      errors: /cannot find symbol/,
    },
    ...files.map((each) => ({ code: FILES, ...each })),
    {
      what: "generic types, checked exceptions and defaults are declared as in a JDK",
      code: DECLARATIONS,
      output: "[1][1]{L=2}{L=3}cause6true",
    },
    {
      what: "a wrong type beside a call that has rarer overloads is a compile error",
      code: program('int n = new String("a, b".toCharArray(), Math.max(0, 1), 1);'),
      compileLine: 5,
      errors: /incompatible types/,
    },
    {
      what: "an override that is none",
      code: program("", "@Override public boolean equals(Main other) { return true; }"),
      output: "",
      differs: "annotations are not checked",
    },
    {
      what: "a seeded Random",
      code: program("System.out.print(new Random(1).nextLong() == new Random(1).nextLong());"),
      output: "false",
      differs: "`Random` ignores its seed",
    },
    lacking("a method that only a JDK has", "Arrays.parallelSort(args);"),
    lacking("a class that only a JDK has", "SplittableRandom r;"),
    lacking("a nested class of a package that only a JDK has", "java.awt.geom.Point2D.Double p;"),
    lacking("an overload that only a JDK has", "new java.math.BigInteger(new byte[1], 0, 1);"),
    lacking("an order that only a JDK has", "Collections.sort(new ArrayList<StringBuilder>());"),
  ].map((quirk) => ({ file: "Main.java", input: "", ...quirk })),
];
