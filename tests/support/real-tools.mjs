// Builds and runs a program with this machine's tools, under the original judge's options.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { newFolder, save, WITH_TOOLS } from "./programs.mjs";

const MOST_OUTPUT_BYTES = 1 << 20;
const MOST_FILE_BYTES = 8 << 20;
const NATIVE = ["-O2", "-static", "-DONLINE_JUDGE", "-DBOJ", "-w", "-o", "main"];

/** The runtimes with no heap option are held by their address space. */
const capped = (megabytes, ...words) => [
  "prlimit",
  `--as=${(megabytes + 256) * 2 ** 20}`,
  ...words,
];

const COMMANDS = {
  c: ({ fileName, megabytes }) => [
    ["gcc", fileName, "-std=gnu11", ...NATIVE, "-lm"],
    capped(megabytes, "./main"),
  ],
  cpp: ({ fileName, megabytes }) => [
    ["g++", fileName, "-std=gnu++17", ...NATIVE],
    capped(megabytes, "./main"),
  ],
  python: ({ fileName, megabytes }) => [
    ["python3", "-m", "py_compile", fileName],
    capped(megabytes + 1024, "python3", fileName),
  ],
  java: ({ fileName, mainClass, megabytes }) => [
    ["javac", "-encoding", "UTF-8", "-d", ".", fileName],
    ["java", `-Xmx${megabytes}m`, "-Xss512m", "-DONLINE_JUDGE=1", "-DBOJ=1", mainClass],
  ],
  javascript: ({ fileName, megabytes }) => [
    ["node", "--check", fileName],
    ["node", `--max-old-space-size=${megabytes}`, "--stack-size=65536", fileName],
  ],
};

const built = new Map();

function build(source, [tool, ...words]) {
  if (!built.has(source.code)) {
    const cwd = newFolder();
    save(source.fileName, source.code, cwd);
    const { status, error } = spawnSync(tool, words, { cwd });
    if (error) {
      throw error;
    }
    built.set(source.code, status === 0 && cwd);
  }
  return built.get(source.code);
}

/** Standard error goes to the file `errorsPath`. */
function runWithRealTools(source, input, milliseconds, errorsPath) {
  const [compile, run] = COMMANDS[source.language](source);
  const cwd = build(source, compile);
  if (!cwd) {
    return "rejected";
  }
  save("given", input, cwd);
  const { status } = spawnSync(
    "sh",
    [
      "-c",
      'exec "$@" < given > printed 2> "$0"',
      errorsPath,
      "prlimit",
      `--stack=${80 << 20}`,
      "--core=0",
      `--fsize=${MOST_FILE_BYTES}`,
      ...run,
    ],
    {
      cwd,
      env: { ...WITH_TOOLS, LC_ALL: "C.UTF-8" },
      stdio: "ignore",
      timeout: milliseconds,
      killSignal: "SIGKILL",
    },
  );
  const output = readFileSync(join(cwd, "printed"));
  return status === 0 && output.length < MOST_OUTPUT_BYTES ? `printed ${output}` : "failed";
}

/** "rejected", "failed", or what a run that ended well printed. */
export const outcomeWithRealTools = (source, input, milliseconds) =>
  runWithRealTools(source, input, milliseconds, "/dev/null");

/** What the run wrote to standard error, however it ended. */
export function errorsWithRealTools(source, input, milliseconds) {
  const path = save("errors", "");
  if (runWithRealTools(source, input, milliseconds, path) === "rejected") {
    throw new Error(`${source.fileName} does not compile:\n${source.code}`);
  }
  return readFileSync(path, "utf8");
}
