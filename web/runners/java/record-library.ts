// Says what a call of the library may have changed, for a recorded program. A method of a collection
// that is not listed here counts as changing it, and the recorder then compares all its elements.
import { callStatic, OP, parameterTypes, pushShort, type Spill } from "./bytecode";
import type { ClassFile } from "./class-file";
import { LAST } from "./shadow";

export const WRITES = "snakedice/Writes";
const OBJECT = "Ljava/lang/Object;";

const CHANGEABLE =
  /^java\/(util\/\w*(List|Set|Map|Queue|Deque|Stack|Vector|Collection|table|Iterator)|awt\/Point)\./;
const READS =
  /\.(<init>|get(?!Chars|Bytes)\w*|peek\w*|size|isEmpty|empty|contains\w*|(last)?[iI]ndexOf|element(At)?|has\w+|next|previous|first\w*|last\w*|(floor|ceiling|lower|higher)\w*|\w*[eE]quals|\w*[tT]oString|clone|copyOf\w*|valueOf|of|stream|forEach|iterator|binarySearch|min|max|frequency|print\w*|format|append|write)\(/;
const VIEWS =
  /^java\/util\/\w+\.(listIterator|descending\w+|(sub|head|tail)(List|Set|Map)|\w*[kK]eySet|values|entrySet|asList)\(/;

/** A method of Writes.java that needs no comparing, and the index to give it. */
const EDITS: [RegExp, string, number?][] = [
  [/\.(add|offer)(Last|Element)?\(Ljava\/lang\/Object;\)/, "add", LAST],
  [/\.(add|offer)First\(/, "add", 0],
  [/\.add\(IL/, "add"],
  [/\.set\(IL/, "set"],
  [/\.(poll|remove)(First)?\(\)L/, "remove", 0],
  [/\.(poll|remove)Last\(\)/, "remove", LAST],
  [/\.remove\(I\)/, "remove"],
  [/\.push\(/, "push"],
  [/\.pop\(/, "pop"],
  [/\.put\(/, "put"],
];

export interface LibraryCall {
  /** Such as java/util/List.add(Ljava/lang/Object;)Z */
  member: string;
  isStatic: boolean;
  /** Whether the program removes through iterators. If not, they are not worth following. */
  usesIterators: boolean;
  /** Whether its class has a method reference that `hidesWrites`. */
  mayHideWrites: boolean;
}

/** Which of a call's values it may change. The object that it is called on is the first. */
function changedBy(member: string, types: string[]): number[] {
  if (!member.startsWith("java/") || READS.test(member) || VIEWS.test(member)) {
    return [];
  }
  if (member.startsWith("java/lang/System.arraycopy(")) {
    return [2];
  }
  const changesFirst = CHANGEABLE.test(member) || member.startsWith("java/util/Collections.");
  return types.flatMap((type, index) =>
    type.startsWith("[") || (index === 0 && changesFirst && type.length > 1) ? [index] : [],
  );
}

/** Whether a reference to this method, such as list::add, lets the library write unseen. */
export const hidesWrites = (member: string): boolean =>
  changedBy(member, [OBJECT, ...parameterTypes(member)]).length > 0;

/** `bytes` is the call. Returns it with what tells the recorder of its writes. */
export function afterLibraryCall(
  file: ClassFile,
  bytes: number[],
  spill: Spill,
  { member, isStatic, usesIterators, mayHideWrites }: LibraryCall,
): number[] {
  const report = (signature: string) => callStatic(file, `${WRITES}.${signature}V`);
  const types = [...(isStatic ? [] : [OBJECT]), ...parameterTypes(member)];
  if (
    /Entry\.setValue\(/.test(member) ||
    (mayHideWrites && member.includes("java/util/function/"))
  ) {
    return [...bytes, ...report("changedAny()")];
  }
  const isView = VIEWS.test(member) || (usesIterators && /^java\/.*\.iterator\(\)/.test(member));
  const changed = changedBy(member, types);
  if (!isView && changed.length === 0) {
    return bytes;
  }
  const [kept, [first = [], ...others]] = spill.keep(types);
  const call = [...kept, ...bytes];
  if (isView) {
    return [...call, OP.dup, ...first, ...report(`view(${OBJECT}${OBJECT})`)];
  }
  const [, edit, index] = EDITS.find(([pattern]) => pattern.test(member)) ?? [];
  if (edit && !isStatic && CHANGEABLE.test(member) && !member.includes("Iterator.")) {
    const given = types.slice(1).map((type) => (type === "I" ? type : OBJECT));
    const [place, placeType] = index === undefined ? [[], ""] : [pushShort(index), "I"];
    const signature = `${edit}(${OBJECT}${placeType}${given.join("")})`;
    return [...call, ...first, ...place, ...others.flat(), ...report(signature)];
  }
  const loads = [first, ...others];
  return call.concat(
    ...changed.map((at) => [...(loads[at] ?? []), ...report(`changed(${OBJECT})`)]),
  );
}
