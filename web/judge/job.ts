// One press of a button in the judge's view, and what comes of it.
import type { Findings, Inspection, Verdict } from "../wasm/judge-core";
import type { Submission } from "./judge-run";

export interface Job {
  code: string;
  facts: Inspection;
  signal: AbortSignal;
  onWork(words: string, share?: number): void;
}

export interface Result extends Partial<Omit<Findings, "verdict">> {
  verdict: Verdict | "unsupported";
  text: string;
  /** The input is the one in the box, so it need not be shown again. */
  isOwnInput?: boolean;
  /** The input is a row of the list of tests. */
  isTest?: boolean;
  /** The output is the reference's, and not the student's. */
  isOfReference?: boolean;
  /** It rests on a format that is only a guess, or on the page's extra time. */
  isInDoubt?: boolean;
  line?: number;
  /** The program, if it compiled and there is an input to record it on. */
  submission?: Submission;
  keepTesting?: Work;
  /** What would judge it instead. */
  command?: string;
}

export const isPass = ({ verdict, isInDoubt }: Result): boolean =>
  verdict === "accepted" && !isInDoubt;

/** Of the judge's search, and not of one input or a list of tests. */
export const isPassOfSearch = (result: Result): boolean =>
  Boolean(result.keepTesting) && isPass(result);

export const fails = ({ verdict }: Pick<Result, "verdict">): boolean =>
  verdict !== "accepted" && verdict !== "unsupported";

/** A function, so that the result can be made again in another language. */
export type LazyResult = () => Result | Promise<Result>;

export type Work = (job: Job) => Promise<LazyResult>;
