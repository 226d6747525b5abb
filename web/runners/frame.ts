// The script of sandbox.html, which runs no student code. It makes the frame that does, and that
// frame inherits this page's policy. Were this page itself the frame with no origin, the service
// worker could not serve it, and judging would not work offline.

addEventListener(
  "message",
  ({ source, data, ports }: MessageEvent<string>) => {
    if (source !== parent) {
      return;
    }
    const frame = document.createElement("iframe");
    frame.sandbox.add("allow-scripts");
    frame.srcdoc = `<script>${SANDBOX_SCRIPT}</${"script"}>`;
    frame.onload = () => frame.contentWindow?.postMessage(data, "*", [...ports]);
    document.documentElement.append(frame);
  },
  { once: true },
);

export {};
