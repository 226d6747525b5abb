// SNAKEDICE_DELAY, in milliseconds, makes late what is nearly always instant: the host's answers,
// reading a file and the clipboard. A test that wins a race by luck then loses it every time.
export const DELAY = Number(process.env.SNAKEDICE_DELAY ?? 0);

/** Runs in the page, before its own scripts. */
export function delayFilesAndClipboard(milliseconds) {
  // A test may stop the page's clock later.
  const { setTimeout } = window;
  const methods = [
    [Blob, "arrayBuffer"],
    [Blob, "text"],
    [window.Clipboard, "readText"],
    [window.Clipboard, "writeText"],
  ];
  for (const [{ prototype }, name] of methods.filter(([type]) => type)) {
    const method = prototype[name];
    prototype[name] = async function (...values) {
      await new Promise((resolve) => setTimeout(resolve, milliseconds));
      return method.apply(this, values);
    };
  }
}
