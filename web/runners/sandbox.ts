// The script of the frame with no origin. It starts one worker, which inherits that and the
// policy, and ends it on request.

addEventListener(
  "message",
  ({ source, data, ports: [calls, control] }: MessageEvent<string>) => {
    if (source !== parent || !calls || !control) {
      return;
    }
    const worker = new Worker(URL.createObjectURL(new Blob([data], { type: "text/javascript" })));
    worker.postMessage(null, [calls]);
    control.onmessage = () => {
      worker.terminate();
      control.postMessage("stopped");
    };
    control.postMessage("started");
  },
  { once: true },
);

export {};
