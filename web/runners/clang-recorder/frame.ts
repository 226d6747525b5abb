// The variables of one call, or the globals.
import { innermost } from "./arrays";
import type { Type, Variable } from "./plan";
import { type Context, Root } from "./roots";
import { ABSENT, payloadOf, tagOf, type Value } from "./view";

const MOST_LEFTOVER_BYTES = 1 << 20;

/** What each local array held when it last left its scope. */
export type Leftovers = Map<Variable, Uint8Array>;

interface Local {
  variable: Variable;
  root: Root;
  /** By a later variable of the same name. */
  isHidden: boolean;
}

export class Frame {
  /** Of the statement that is running. */
  site = 0;
  private readonly locals: Local[] = [];

  constructor(
    private readonly context: Context,
    private readonly object: number,
    private readonly leftovers: Leftovers,
  ) {}

  add(variable: Variable, type: Type, address: number): void {
    const { memory } = this.context;
    // A goto or a macro can reach a declaration again with no line outside its scope.
    while (this.locals.some((local) => local.variable === variable)) {
      this.endLast();
    }
    if (!memory.has(address, type.size)) {
      return;
    }
    const hidden = this.lastNamed(variable.name);
    if (hidden) {
      hidden.isHidden = true;
      this.write(variable, ABSENT);
    }
    const root = new Root(this.context, type, address, (value) => {
      if (!local.isHidden) {
        this.write(variable, value);
      }
    });
    const local = { variable, root, isHidden: false };
    this.locals.push(local);
    if (variable.role === "local") {
      this.clear(local);
    }
    // A local number has no value until it is given one.
    if (variable.role !== "local" || (type.kind !== "scalar" && type.kind !== "pointer")) {
      memory.mark(root.watch, address, address + type.size);
    }
  }

  keepOnly(scopes: string[]): void {
    const { locals } = this;
    while (locals.length > 0 && !scopes.includes((locals.at(-1) as Local).variable.scope)) {
      this.endLast();
    }
  }

  close(): void {
    for (const local of this.locals.reverse()) {
      this.release(local);
    }
  }

  /**
   * Unoptimised code leaves far more old values on the stack. In the plain run, an unset variable
   * mostly starts as zeros, and an unset array as it was left the last time.
   */
  private clear({ variable, root: { address, type } }: Local): void {
    const { bytes } = this.context.memory;
    const leftover = this.leftovers.get(variable);
    if (leftover?.length === type.size) {
      bytes.set(leftover, address);
    } else {
      bytes.fill(0, address, address + type.size);
    }
  }

  private release({ variable, root }: Local): void {
    const { type, address } = root;
    const isPlainArray = type.kind === "array" && innermost(type).kind === "scalar";
    if (isPlainArray && type.size <= MOST_LEFTOVER_BYTES) {
      this.leftovers.set(variable, this.context.memory.bytes.slice(address, address + type.size));
    }
    root.close();
  }

  private endLast(): void {
    const local = this.locals.pop() as Local;
    const outer = this.lastNamed(local.variable.name);
    const value = outer?.root.value ?? ABSENT;
    this.release(local);
    if (outer) {
      outer.isHidden = false;
    }
    if (value !== local.root.value) {
      this.write(local.variable, value);
    }
  }

  private lastNamed(name: string): Local | undefined {
    return this.locals.filter(({ variable }) => variable.name === name).at(-1);
  }

  private write({ name }: Variable, value: Value): void {
    const { writer } = this.context;
    writer.field(this.object, writer.text(name), tagOf(value), payloadOf(value));
  }
}
