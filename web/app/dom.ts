/** The element with this id in index.html. */
export function byId<Type extends HTMLElement = HTMLElement>(id: string): Type {
  const found = document.getElementById(id);
  if (!found) {
    throw new Error(`The page has no #${id}.`);
  }
  return found as Type;
}

/** Strings among the children become text, never markup. */
export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  if (className) {
    element.className = className;
  }
  element.append(...children);
  return element;
}

/** Names a control that shows no text, for screen readers and as a tooltip. */
export function setLabel(element: HTMLElement, label: string): void {
  element.setAttribute("aria-label", label);
  if (element instanceof HTMLButtonElement) {
    element.title = label;
  }
}

export function button(text: string, onClick: () => void, label?: string): HTMLButtonElement {
  const element = create("button", "", text);
  element.addEventListener("click", onClick);
  if (label) {
    setLabel(element, label);
  }
  return element;
}

/** Lets its button, or a click outside it, close the dialog. */
export function connectDialog(id: string): HTMLDialogElement {
  const dialog = byId<HTMLDialogElement>(id);
  byId(`${id}-close`).addEventListener("click", () => dialog.close());
  dialog.addEventListener("click", ({ target, clientX, clientY }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    if (
      target === dialog &&
      (clientX < left || clientX > right || clientY < top || clientY > bottom)
    ) {
      dialog.close();
    }
  });
  return dialog;
}

const shownKeys = new WeakMap<Element, string>();

/** Gives `parent` a child for each item, keeping those whose key has not changed. */
export function showList<Item>(
  parent: Element,
  items: Item[],
  keyOf: (item: Item) => unknown,
  make: (item: Item) => Element,
): void {
  items.forEach((item, index) => {
    const [old, key] = [parent.children[index], JSON.stringify(keyOf(item))];
    if (!old || shownKeys.get(old) !== key) {
      const child = make(item);
      shownKeys.set(child, key);
      parent.insertBefore(child, old ?? null);
      old?.remove();
    }
  });
  while (parent.children.length > items.length) {
    parent.lastElementChild?.remove();
  }
}
