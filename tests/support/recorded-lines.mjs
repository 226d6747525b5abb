// Asks a recording about the lines of its program that end in a comment such as `# @name` or `// @name`.
import assert from "node:assert/strict";
import { replay } from "./recording.mjs";

/** `names` are the variables to keep at each visit of a marked line. */
export function markedLines(code, recording, names) {
  const marks = code.split("\n").map((line) => /(?:#|\/\/) @(\w+)$/.exec(line)?.[1]);
  const visits = [];
  const end = replay(recording, ({ line, column, stack, changes, value }) => {
    const mark = marks[line - 1];
    const values = mark && Object.fromEntries(names.map((name) => [name, value(name)]));
    const functions = mark && stack.slice(1).map(({ name }) => name);
    visits.push({ mark, line, column, changes, values, functions });
  });
  const indexesOf = (mark) => visits.flatMap((each, index) => (each.mark === mark ? [index] : []));
  return {
    end,
    lineOf: (mark) => marks.indexOf(mark) + 1,
    /** The variable just before each run of the line. */
    before: (mark, name) => indexesOf(mark).map((index) => visits[index].values[name]),
    stacksAt: (mark) => indexesOf(mark).map((index) => visits[index].functions),
    /** How many changes each statement of the line made, up to the next statement. */
    changesBy: (mark) =>
      indexesOf(mark).map((index) => (visits[index + 1] ?? end).changes - visits[index].changes),
    headVisits(mark) {
      const { head } = end.loops.find((loop) => marks[loop.head.line - 1] === mark);
      return visits.filter(({ line, column }) => line === head.line && column === head.column)
        .length;
    },
  };
}

/** Records a program, which must end as its plain run does. `atEnd` has the variables at `@end`. */
export async function watchRun(recorder, program, input, spacedNames = "") {
  const plain = await recorder.run(program, input);
  const { recording, ...ran } = await recorder.record(program, input);
  const visible = ({ ending, output, status, line, limitation }) => [
    ending,
    output,
    status,
    line,
    limitation,
  ];
  assert.deepEqual(visible(ran), visible(plain));
  const names = spacedNames.split(" ");
  const lines = markedLines(program.code, recording, names);
  const atEnd = Object.fromEntries(names.map((name) => [name, lines.before("end", name)[0]]));
  return { ...lines, ran, atEnd };
}
