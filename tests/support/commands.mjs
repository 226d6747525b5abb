// Runs a call from tests/frozen/commands.json.
import { newFolder, save, WITH_TOOLS } from "./programs.mjs";
import { snakedice } from "./project.mjs";

/** The exit code, and the object on each line. The build decides where the judge's links lead. */
export function jsonOf({ args, input = "", code }) {
  const places = {
    DIR: () => newFolder(),
    FILE: () => save("input.txt", input),
    SOURCE: () => save("main.c", code),
  };
  const filled = args.map((arg) => places[arg]?.() ?? arg);
  const { stdout, status } = snakedice(filled, input, WITH_TOOLS);
  const portable = args[0] === "judge" ? stdout.replace(/"link":"[^#"]*/, '"link":"') : stdout;
  const lines = portable.trimEnd().split("\n");
  return { exitCode: status, lines: lines.map((line) => JSON.parse(line)) };
}
