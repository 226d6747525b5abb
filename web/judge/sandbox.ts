// A worker with no network, no page and no storage: it lives in a frame with no origin.
import type { Runner } from "../runners/contract";
import { RpcClient } from "./rpc-client";

const START_MILLISECONDS = 15_000;
const STOP_MILLISECONDS = 1500;

function answersWithin(port: MessagePort, milliseconds: number): Promise<boolean> {
  return new Promise((resolve) => {
    port.onmessage = () => resolve(true);
    setTimeout(resolve, milliseconds, false);
  });
}

export class Sandbox extends RpcClient<Runner> {
  private constructor(
    calls: MessagePort,
    private readonly control: MessagePort,
    private readonly frame: HTMLIFrameElement,
  ) {
    super(calls);
  }

  static async start(page: string, script: string): Promise<Sandbox> {
    const [calls, control] = [new MessageChannel(), new MessageChannel()];
    const frame = Object.assign(document.createElement("iframe"), { hidden: true, src: page });
    const failed = new Promise<false>((resolve) => {
      frame.onload = () => {
        // The browser's error page has another origin. So has any file, but that needs no network.
        if (!frame.contentDocument && location.protocol !== "file:") {
          resolve(false);
        } else {
          frame.contentWindow?.postMessage(script, "*", [calls.port2, control.port2]);
        }
        frame.onload = null;
      };
    });
    document.body.append(frame);
    if (!(await Promise.race([failed, answersWithin(control.port1, START_MILLISECONDS)]))) {
      frame.remove();
      throw new Error("The sandbox did not start.");
    }
    return new Sandbox(calls.port1, control.port1, frame);
  }

  /** Resolves to false if the frame had died, which running out of memory does to it. */
  async stop(reason: unknown = new Error("The sandbox was stopped.")): Promise<boolean> {
    this.close(reason);
    this.control.postMessage("stop");
    const wasAlive = await answersWithin(this.control, STOP_MILLISECONDS);
    this.frame.remove();
    return wasAlive;
  }
}
