// The call stack, and the variables that are not drawn as arrays.
import { button, create } from "../app/dom";
import type { Snapshot, Variable } from "../wasm/recording-core";
import type { Say } from "./host";
import { Keyed } from "./keyed";

export class VariableList {
  private readonly calls = Object.assign(create("p", ""), { id: "calls" });
  private readonly list = new Keyed(
    Object.assign(create("div", ""), { id: "variables", role: "group" }),
    (name) => this.makeVariable(name),
  );
  readonly element = create("div", "debugger-variables", this.calls, this.list.parent);
  private variables: Variable[] | null = null;
  private flash = 0;

  constructor(
    private readonly say: Say,
    private readonly onPick: (variable: Variable) => void,
  ) {}

  show({ calls, depth, variables }: Snapshot, selected?: string): void {
    const outer =
      depth > calls.length ? [this.say("calls.more", { count: depth - calls.length })] : [];
    const path = [...outer, ...calls.map((name) => `${name}()`).reverse()];
    this.calls.textContent = path.join(" › ") || this.say("calls.none");
    this.flash ^= 1;
    const changed = this.variables ? `changed f${this.flash}` : "";
    this.variables = variables;
    this.list.show(
      [...variables].sort((one, other) => Number(other.isLocal) - Number(one.isLocal)),
      ({ name }) => name,
      ({ element, value }, { name, text, isLocal }) => {
        const classes = [
          value.data === text ? "" : changed,
          isLocal ? "local" : "",
          name === selected ? "selected" : "",
        ];
        element.className = classes.join(" ").trim();
        if (value.data !== text) {
          value.data = element.title = text;
        }
      },
    );
  }

  clear(): void {
    this.variables = null;
    this.list.clear();
  }

  translate(): void {
    this.list.parent.ariaLabel = this.say("variables");
  }

  private makeVariable(name: string) {
    const element = button("", () =>
      this.onPick(this.variables?.find((each) => each.name === name) as Variable),
    );
    const value = new Text();
    element.dataset.name = name;
    element.append(create("span", "", `${name}=`), create("b", "", value));
    return { element, value };
  }
}
