// What the compile tells the recorder about a program. It must survive postMessage.

interface Common {
  name: string;
  /** In bytes. An element of vector<bool> or bitset has an eighth. */
  size: number;
}

export interface ScalarType extends Common {
  kind: "scalar";
  form: "signed" | "unsigned" | "boolean" | "character" | "fraction" | "bit";
}

export interface ArrayType extends Common {
  kind: "array";
  element: Type;
  /** 0 if unknown. */
  count: number;
  /** The variable that holds the count of a variable-length array. */
  countIn?: string;
  /** How many elements are recorded. */
  shown: number;
  /** Its elements that are all zeros share one object until they change. */
  sharesBlanks?: boolean;
}

export interface Member {
  name: string;
  offset: number;
  type: Type;
}

export interface RecordType extends Common {
  kind: "record" | "tuple";
  members: Member[];
}

export interface PointerType extends Common {
  kind: "pointer";
  target: Type;
  /** Only a parameter is taken for an array of structs when it points at the first of them. */
  use: "reference" | "parameter" | "other";
  /** Added to the address, for a structured binding. */
  offset: number;
}

export interface ContainerType extends Common {
  kind: "vector" | "deque" | "list" | "tree" | "hash";
  /** One of the recording's kinds of object. */
  shownAs: number;
  element: Type;
  /** Of a map, whose `element` is its key. */
  mapped?: Type;
}

export type Type =
  | ScalarType
  | ArrayType
  | RecordType
  | PointerType
  | ContainerType
  | (Common & { kind: "string" })
  | (Common & { kind: "hidden" });

export interface Variable {
  id: string;
  name: string;
  type: Type;
  role: "global" | "parameter" | "local" | "count";
  scope: string;
  /** Added to its address, for a structured binding. */
  offset: number;
  /** Of a global's declaration. */
  site?: number;
}

/** A place in the program that reports a line. */
export interface Point {
  site: number;
  /** All that enclose it. */
  scopes: string[];
  /** Any other site is not reported twice running. */
  isHead: boolean;
}

/** The calls that are added to a program pass indexes into these lists. */
export interface Plan {
  functions: string[];
  variables: Variable[];
  points: Point[];
  loops: { head: number; end: number }[];
}

/** What the added calls import, from the module "record". */
export interface Hooks {
  line(point: number): void;
  /** The next function to begin is called by the student's code, and not by the library. */
  calls(): void;
  enter(index: number): void;
  result(value: number): void;
  leave(): void;
  declare(variable: number, address: number): void;
  /** The student's code has assigned to this. */
  stored(address: number, size: number): void;
  /** These bytes may have changed. A size of -1 reaches to the end of what they are part of. */
  touched(address: number, size: number): void;
  /** A vector is about to insert or erase here. */
  splices(address: number): void;
  allocated(address: number, size: number): void;
  freed(address: number): void;
  /** These two surround a destructor, whose changes are not recorded. */
  destroys(): void;
  destroyed(): void;
  exits(): void;
}

/** In LLVM's words. */
export const SIGNATURES: Record<keyof Hooks, string> = {
  line: "i32",
  calls: "",
  enter: "i32",
  result: "i32",
  leave: "",
  declare: "i32, ptr",
  stored: "ptr, i32",
  touched: "ptr, i32",
  allocated: "ptr, i32",
  splices: "ptr",
  freed: "ptr",
  destroys: "",
  destroyed: "",
  exits: "",
};
