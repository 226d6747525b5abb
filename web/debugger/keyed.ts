// An element's children, each kept for as long as its key is shown, so that it updates in place.

export class Keyed<Child extends { element: HTMLElement }> {
  private readonly children = new Map<string, Child>();

  constructor(
    readonly parent: HTMLElement,
    private readonly make: (key: string) => Child,
  ) {}

  show<Item>(
    items: Item[],
    keyOf: (item: Item) => string,
    update: (child: Child, item: Item) => void,
  ): void {
    const wanted = new Map(items.map((item) => [keyOf(item), item]));
    for (const [key, { element }] of this.children) {
      if (!wanted.has(key)) {
        this.keepFocus(element);
        element.remove();
        this.children.delete(key);
      }
    }
    [...wanted].forEach(([key, item], index) => {
      const child = this.children.get(key) ?? this.make(key);
      this.children.set(key, child);
      const next = this.parent.children[index] ?? null;
      if (next !== child.element) {
        this.keepFocus(child.element);
        this.parent.insertBefore(child.element, next);
      }
      update(child, item);
    });
  }

  clear(): void {
    this.show([], String, () => {});
  }

  /** Focus would otherwise go to the page, and the keys would stop working. */
  private keepFocus(leaving: HTMLElement): void {
    if (leaving.contains(document.activeElement)) {
      this.parent.closest<HTMLElement>("[tabindex]")?.focus({ preventScroll: true });
    }
  }
}
