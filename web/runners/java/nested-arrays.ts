// Replaces each `new int[n][m]` and the like by a loop that makes one row at a time.
import { callStatic, editCode, newMethod, OP } from "./bytecode";
import { type ClassFile, u2 } from "./class-file";
import { type Edit, putMethod } from "./edits";

/** In the order of newarray's operand, which starts at 4. */
const PRIMITIVES = "ZCFDBSIJ";

function newRow(file: ClassFile, type: string): number[] {
  const element = type.slice(1);
  return element.length === 1
    ? [OP.newarray, 4 + PRIMITIVES.indexOf(element)]
    : [OP.anewarray, ...file.type(element.replace(/^L(.*);$/, "$1"))];
}

/** Adds a method that makes such an array from `depth` sizes, and gives the code that calls it. */
function callMaker(file: ClassFile, owner: string, type: string, depth: number): number[] {
  const signature = `new$array(${"I".repeat(depth)})${type}`;
  const maker = newMethod(`static ${signature}`, ([size = [], ...others]) => {
    const array = [...size, ...newRow(file, type)];
    if (depth === 1) {
      return array;
    }
    // The array stays on the stack, and its size counts down as the index.
    const row = [...others.flat(), ...callMaker(file, owner, type.slice(1), depth - 1)];
    const step = [OP.iinc, 0, 255, OP.dup, ...size, ...row, OP.aastore];
    const test = [...size, OP.ifle, ...u2(step.length + 6)];
    return [...array, ...test, ...step, OP.goto, ...u2(-test.length - step.length)];
  });
  putMethod(file, maker);
  return callStatic(file, `${owner}.${signature}`);
}

export const makeRowByRow: Edit = (file, owner) => {
  for (const method of [...file.methods]) {
    editCode(file, method, (bytes) => {
      const [op, high = 0, low = 0, depth = 0] = bytes;
      return op === OP.multianewarray
        ? callMaker(file, owner, file.typeAt((high << 8) | low), depth)
        : bytes;
    });
  }
};
