// The student's code, the reference and the generator: their cards, and building them.
import type { App } from "../app/app";
import { Builder } from "../judge/builder";
import { CodeCard } from "../judge/code-card";
import type { Job, LazyResult } from "../judge/job";
import type { Submission } from "../judge/judge-run";
import type { Catalogue } from "../judge/mistakes/catalogue";
import { RuntimeStatus } from "../judge/runtime-status";
import type { Role } from "../runners/contract";
import { draftsKeyOf } from "../storage/own-problems";
import { FREE_PROBLEM } from "../wasm/free-core";

export type Built = { student: Submission } & Partial<Record<Role, Submission>>;

interface Listeners {
  onChange(role: Role): void;
  onSubmit(): void;
  onLineClick(role: Role, line: number): void;
}

export class Programs {
  readonly runtimeStatus: RuntimeStatus;
  readonly cards: Record<Role, CodeCard>;
  readonly builders: Record<Role, Builder>;

  constructor(
    app: App,
    private readonly catalogue: Catalogue,
    id: string,
    listeners: Listeners,
  ) {
    const cardOf = (role: Role) =>
      new CodeCard(
        app,
        catalogue,
        {
          onChange: () => listeners.onChange(role),
          onSubmit: listeners.onSubmit,
          onLineClick: (line) => listeners.onLineClick(role, line),
        },
        { name: role === "student" ? "code" : role, draftsKey: draftsKeyOf(id, role) },
      );
    this.cards = {
      student: cardOf("student"),
      reference: cardOf("reference"),
      generator: cardOf("generator"),
    };
    this.runtimeStatus = new RuntimeStatus(catalogue);
    const builderOf = (compilers?: Builder) =>
      new Builder(() => FREE_PROBLEM, catalogue, this.runtimeStatus, compilers);
    const student = builderOf();
    this.builders = { student, reference: builderOf(student), generator: builderOf(student) };
  }

  has(role: Role): boolean {
    return /\S/.test(this.cards[role].editor.code);
  }

  abandon(): void {
    for (const builder of Object.values(this.builders)) {
      builder.abandon();
    }
  }

  /** The student's, and those of `others` that there are. Or else why one cannot run. */
  async build(job: Job, others: Role[]): Promise<Built | LazyResult> {
    const student = await this.builders.student.build(job);
    if (typeof student === "function") {
      return student;
    }
    const built: Built = { student };
    for (const role of others.filter((each) => this.has(each))) {
      const { editor, facts } = this.cards[role];
      editor.markError();
      const submission = await this.builders[role].build({ ...job, code: editor.code, facts });
      if (typeof submission === "function") {
        return this.blaming(role, submission);
      }
      built[role] = submission;
    }
    return built;
  }

  private blaming(role: Role, failure: LazyResult): LazyResult {
    return async () => {
      const { verdict, line, ...rest } = await failure();
      const isRejected = verdict === "compile_error";
      this.cards[role].editor.markError(line, rest.errors?.slice(-400));
      const text = this.catalogue.say(`free.${role}.${isRejected ? "rejected" : "unsupported"}`);
      return { ...rest, verdict: "unsupported", text };
    };
  }
}
