import type { Reply } from "../runners/contract";

/** Calls the methods of a worker that answers with `serveRpc`, in turn. */
export class RpcClient<Methods> {
  private queue: Promise<unknown> = Promise.resolve();
  private rejectPending: (reason: unknown) => void = () => {};
  private closedBy: unknown;

  constructor(private readonly port: MessagePort) {}

  call<Name extends keyof Methods>(
    method: Name,
    ...values: Methods[Name] extends (...values: infer Values) => unknown ? Values : never
  ): Promise<Methods[Name] extends (...values: never) => infer Result ? Awaited<Result> : never> {
    const send = (): Promise<never> =>
      new Promise((resolve, reject) => {
        if (this.closedBy) {
          throw this.closedBy;
        }
        this.rejectPending = reject;
        this.port.onmessage = ({ data }: MessageEvent<Reply>) =>
          "failure" in data ? reject(new Error(data.failure)) : resolve(data.value as never);
        this.port.postMessage({ method, values });
      });
    const result = this.queue.then(send, send);
    this.queue = result.catch(() => {});
    return result;
  }

  /** Every call that is waiting, or made later, fails with `reason`. */
  close(reason: unknown): void {
    this.closedBy = reason;
    this.rejectPending(reason);
    this.port.close();
  }
}
