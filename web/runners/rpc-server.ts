import type { Call, Reply } from "./contract";

/** Answers the calls that come down the port in a worker's first message, one at a time. */
export function serveRpc(methods: object): void {
  const table = methods as Record<string, (...values: unknown[]) => unknown>;
  addEventListener(
    "message",
    ({ ports: [port] }) => {
      // Taken now, before a student's code can replace it.
      const reply: (message: Reply) => void = (port as MessagePort).postMessage.bind(port);
      (port as MessagePort).onmessage = async ({ data }: MessageEvent<Call>) => {
        try {
          reply({ value: await table[data.method]?.(...data.values) });
        } catch (error) {
          reply({ failure: String(error) });
        }
      };
    },
    { once: true },
  );
}
