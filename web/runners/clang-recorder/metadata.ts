// Reads the debugging information of a module in LLVM's text form.

const NODE = /^(!\d+) = (?:distinct )?!(\w*)[({](.*)[)}]$/;
const FIELD = /(\w+): (?:"([^"]*)"|([^,]*))/g;

/** Other bytes than ASCII are written as \EA. */
const unescaped = (text: string): string =>
  text.includes("\\") ? decodeURIComponent(text.replaceAll("\\", "%")) : text;

/** A node's fields as text, with its `id` and its `node`, such as DILocation. */
export type Fields = Record<string, string | undefined>;

export class Metadata {
  private readonly texts = new Map<string, { node: string; body: string }>();
  private readonly parsed = new Map<string, Fields>();

  constructor(lines: string[]) {
    for (const line of lines) {
      const [, id, node = "", body = ""] = NODE.exec(line) ?? [];
      if (id) {
        this.texts.set(id, { node, body });
      }
    }
  }

  /** An unknown node has no fields. */
  get(id = ""): Fields {
    let fields = this.parsed.get(id);
    if (!fields) {
      const { node, body = "" } = this.texts.get(id) ?? {};
      fields = { id, node };
      for (const [, name = "", text, other] of body.matchAll(FIELD)) {
        fields[name] = name === "name" ? unescaped(text ?? "") : (text ?? other);
      }
      this.parsed.set(id, fields);
    }
    return fields;
  }

  list(id = ""): Fields[] {
    return (this.texts.get(id)?.body.match(/!\d+/g) ?? []).map((each) => this.get(each));
  }

  /** Only the library's paths are absolute. */
  isStudents({ file }: Fields): boolean {
    return this.get(file).filename?.startsWith("/") === false;
  }

  scopesAround({ scope }: Fields): string[] {
    const outer = this.get(scope);
    return scope ? [scope, ...(outer.node === "DISubprogram" ? [] : this.scopesAround(outer))] : [];
  }
}
