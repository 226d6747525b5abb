// A stack on the heap, for the generators that rewrite-recursion.ts makes of recursive functions.
import { isStackOverflow } from "../streams";
import { type Callee, DEEP_BUILT_INS, type Steps } from "./deep-built-ins";

/** The variable in which a rewritten program expects its DeepStack. */
export const STACK = "$snakediceStack";

/** Node's stack on the judge, and what a call takes of it, as measured on Node 20. */
const STACK_BYTES = 64 * 2 ** 20;
export const FRAME_BYTES = { smallest: 64, withLoop: 104, builtIn: 192 };
const STEPS_BETWEEN_CHECKS = 4096;

const { apply, defineProperty, getPrototypeOf } = Reflect;
const { call: CALL, apply: APPLY } = Function.prototype;
const { reduce: REDUCE } = Array.prototype;
const { isArray } = Array;
// Each generator function would otherwise get a prototype of its own, which is slow.
const GENERATOR: Steps = Object.getPrototypeOf(function* () {}).prototype;

interface Body {
  generator: Callee;
  bytes: number;
  /** Whether an error that passes through it can make it run any code. */
  seesErrors: boolean;
  /** An arrow function's `this`. */
  receiver?: () => unknown;
}

class Frame {
  caller: Frame | undefined = undefined;

  constructor(
    readonly steps: Steps,
    readonly bytes: number,
    readonly seesErrors: boolean,
  ) {}
}

export class DeepStack {
  /** The browser's own stack overflowed, and the program caught the error. */
  hasCaughtOverflow = false;
  /** The program went deeper than Node can. */
  isExhausted = false;
  private readonly bodies = new WeakMap<object, Body>();
  private bytes = 0;
  private steps = 0;

  /** `checkTime` may throw to end the program. */
  constructor(private readonly checkTime: () => void) {}

  /** An ordinary function, for callers that cannot yield. */
  wrap(
    generator: Callee,
    name: string,
    bytes: number,
    seesErrors: boolean,
    receiver?: () => unknown,
  ): Callee {
    const stack = this;
    function wrapper(this: unknown, ...values: unknown[]): unknown {
      return stack.finish(stack.start(this, wrapper, values) as Frame);
    }
    generator.prototype = GENERATOR;
    this.bodies.set(wrapper, { generator, bytes, seesErrors, receiver });
    // Redefining these is slow, and a callback is made anew in each call.
    if (name) {
      defineProperty(wrapper, "name", { value: name });
      defineProperty(wrapper, "length", { value: generator.length });
    }
    return wrapper;
  }

  /** Yielding what this gives finishes the call, and gives its result. */
  start(receiver: unknown, callee: Callee, values: unknown[], name = "The callee"): unknown {
    const body = this.bodies.get(callee);
    if (body) {
      if (this.bytes >= STACK_BYTES) {
        this.isExhausted = true;
        throw new RangeError("Maximum call stack size exceeded");
      }
      const steps = apply(body.generator, body.receiver ? body.receiver() : receiver, values);
      return new Frame(steps as Steps, body.bytes, body.seesErrors);
    }
    if (typeof callee !== "function") {
      throw new TypeError(`${name} is not a function`);
    }
    return this.startBuiltIn(receiver, callee, values) ?? apply(callee, receiver, values);
  }

  /** Sees each error that the program is about to catch. */
  notice(error: unknown): unknown {
    this.hasCaughtOverflow ||= error instanceof Error && isStackOverflow(error.message);
    return error;
  }

  private startBuiltIn(receiver: unknown, callee: Callee, values: unknown[]): unknown {
    const [first, second = []] = [values[0], values[1]];
    if (this.bodies.has(receiver as object)) {
      const passed = callee === CALL ? values.slice(1) : callee === APPLY && second;
      return isArray(passed) ? this.start(first, receiver as Callee, passed) : undefined;
    }
    const method = this.bodies.has(first as object) && DEEP_BUILT_INS.get(callee);
    if (!method || !receiver || getPrototypeOf(receiver) !== method.prototype) {
      return undefined;
    }
    if (callee === REDUCE && values.length < 2 && !(receiver as unknown[]).some(() => true)) {
      return undefined; // The browser's own method throws the error.
    }
    const callbackReceiver = callee === REDUCE ? undefined : values[1];
    const start = (...passed: unknown[]) => this.start(callbackReceiver, first as Callee, passed);
    const steps = method.steps(receiver as never, start, values.slice(1));
    return new Frame(steps, FRAME_BYTES.builtIn, false);
  }

  private leave({ bytes, caller }: Frame): Frame | undefined {
    this.bytes -= bytes;
    return caller;
  }

  private finish(first: Frame): unknown {
    let frame: Frame | undefined = first;
    let value: unknown;
    let isThrown = false;
    this.bytes += first.bytes;
    while (frame) {
      const running: Frame = frame;
      try {
        if (++this.steps % STEPS_BETWEEN_CHECKS === 0) {
          this.checkTime();
        }
        const step = isThrown ? running.steps.throw(value) : running.steps.next(value);
        isThrown = false;
        value = step.value;
        if (step.done) {
          frame = this.leave(running);
        } else if (value instanceof Frame) {
          value.caller = running;
          frame = value;
          this.bytes += value.bytes;
        }
      } catch (error) {
        isThrown = true;
        value = error;
        frame = this.leave(running);
        // Throwing into each of a million frames would take seconds.
        while (frame && !frame.seesErrors) {
          frame = this.leave(frame);
        }
      }
    }
    if (isThrown) {
      throw value;
    }
    return value;
  }
}
