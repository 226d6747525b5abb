/** One state object. Watchers run when a part that they named changes. */
export class Store<State extends object> {
  private readonly watchers: { keys: (keyof State)[]; run: (state: State) => void }[] = [];

  constructor(private current: State) {}

  get state(): Readonly<State> {
    return this.current;
  }

  /** Runs `run` now, and after every change to one of `keys`. */
  watch(keys: (keyof State)[], run: (state: State) => void): void {
    this.watchers.push({ keys, run });
    run(this.current);
  }

  update(changes: Partial<State>): void {
    const before = this.current;
    const after = { ...before, ...changes };
    this.current = after;
    for (const { keys, run } of this.watchers) {
      if (keys.some((key) => before[key] !== after[key])) {
        run(this.current);
      }
    }
  }
}
