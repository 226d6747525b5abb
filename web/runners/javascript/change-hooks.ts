// Rewrites the expressions that can change something, so that they record it at once.
import type { AnyNode, CallExpression, MemberExpression, PropertyDefinition } from "acorn";
import { RECORDER } from "./recorder";
import { Scopes, targetsOf } from "./scopes";
import { SourceEdits } from "./source-edits";
import {
  childrenOf,
  hasOptionalLink,
  isFunction,
  nameOf,
  parseProgram,
  withoutParentheses,
} from "./syntax-tree";

const CHANGES_ITS_OBJECT =
  /^(push|pop|shift|unshift|splice|sort|reverse|fill|copyWithin|add|set|delete|clear)$/;
const CHANGES_ITS_ARGUMENT = /^(call|apply|assign|defineProperty)$/;

export class ChangeHooks {
  protected readonly program: AnyNode;
  protected readonly scopes: Scopes;
  protected readonly edits: SourceEdits;
  private readonly wrappers = new Map<AnyNode, { before: string; after: string }>();

  constructor(code: string) {
    this.program = parseProgram(code, { locations: true });
    this.scopes = new Scopes(this.program);
    this.edits = new SourceEdits(code);
  }

  /** The text goes inside whatever the node was wrapped in earlier. */
  protected wrap(node: AnyNode, before: string, after = ""): void {
    const outer = this.wrappers.get(node) ?? { before: "", after: "" };
    this.wrappers.set(node, { before: outer.before + before, after: after + outer.after });
  }

  protected applyWrappers(node: AnyNode): void {
    const wrapper = this.wrappers.get(node);
    if (wrapper) {
      this.edits.insert(node.start, ` ${wrapper.before}`); // It may touch a keyword.
    }
    for (const child of childrenOf(node).sort((one, other) => one.start - other.start)) {
      this.applyWrappers(child);
    }
    if (wrapper) {
      this.edits.insert(node.end, wrapper.after);
    }
  }

  protected frameOf(owner: AnyNode): string {
    return isFunction(owner) ? `$snakediceFrame${owner.start}` : `${RECORDER}.globals`;
  }

  /** For each recorded variable among the targets, the arguments of `variable` after the first. */
  protected variablesIn(pattern: AnyNode): string[] {
    return targetsOf(pattern).flatMap((target) => {
      const binding = target.type === "Identifier" ? this.scopes.bindingOf(target) : undefined;
      return binding?.owner
        ? `${this.frameOf(binding.owner)},${binding.number},${nameOf(target)}`
        : [];
    });
  }

  protected hookChanges(node: AnyNode): void {
    if (node.type === "AssignmentExpression") {
      this.hookStore(node, node.left);
    } else if (node.type === "UpdateExpression") {
      this.hookStore(node, node.argument);
    } else if (node.type === "CallExpression") {
      this.hookCall(node);
    } else if (node.type === "PropertyDefinition") {
      this.hookField(node);
    } else if (node.type === "UnaryExpression" && node.operator === "delete") {
      const member = withoutParentheses(node.argument);
      if (member.type === "MemberExpression" && member.object.type !== "Super") {
        this.wrapChange(node);
        this.wrap(member.object, `${RECORDER}.on(`, ")");
      }
    }
  }

  private wrapChange(node: AnyNode): void {
    this.wrap(node, `${RECORDER}.changed(${RECORDER}.mark(),`, ")");
  }

  private wrapKey(node: AnyNode): void {
    this.wrap(node, `${RECORDER}.key(${RECORDER}.mark(),(`, "))");
  }

  private hookStore(node: AnyNode, pattern: AnyNode): void {
    for (const place of this.variablesIn(pattern).reverse()) {
      this.wrap(node, `${RECORDER}.variable(`, `,${place})`);
    }
    const members = targetsOf(pattern).filter(
      (each): each is MemberExpression =>
        each.type === "MemberExpression" && each.object.type !== "Super",
    );
    if (members.length > 0) {
      this.wrapChange(node);
    }
    for (const member of members) {
      const name = nameOf(member);
      const read = name?.startsWith("#") ? `,target=>target.${name}` : "";
      this.wrap(member.object, `${RECORDER}.at(`, name ? `,"${name}"${read})` : ")");
      if (!name) {
        this.wrapKey(member.property);
      }
    }
  }

  private hookCall(node: CallExpression): void {
    const { callee } = node;
    if (callee.type !== "MemberExpression") {
      return;
    }
    const name = nameOf(callee);
    const first = node.arguments[0]?.type === "SpreadElement" ? undefined : node.arguments[0];
    // A call that is taken out of its optional chain would no longer be skipped with it.
    const isChain = (each: AnyNode) => each.type === "ChainExpression";
    const whole = hasOptionalLink(node) ? this.scopes.closest(node, isChain) : node;
    if (first && CHANGES_ITS_ARGUMENT.test(name ?? "")) {
      this.wrapChange(whole);
      this.wrap(first, `${RECORDER}.on(`, ")");
    } else if (callee.object.type === "Super") {
      if (CHANGES_ITS_OBJECT.test(name ?? "")) {
        this.wrap(whole, `${RECORDER}.changed(${RECORDER}.mark(),(${RECORDER}.on(this),`, "))");
      }
    } else if (!name || CHANGES_ITS_OBJECT.test(name)) {
      const needsOptional = hasOptionalLink(callee.object) && !callee.optional;
      const end = `${name ? `,"${name}"` : ""})${needsOptional ? "?.valueOf()" : ""}`;
      this.wrapChange(whole);
      this.wrap(callee.object, `${RECORDER}.on(`, end);
      if (first && (name === "add" || name === "set")) {
        this.wrapKey(first);
      }
    }
  }

  private hookField({ key, value, computed }: PropertyDefinition): void {
    if (value && !computed && nameOf(key) && !isFunction(value)) {
      this.wrap(value, `${RECORDER}.field(this,"${nameOf(key)}",`, ")");
    }
  }
}
