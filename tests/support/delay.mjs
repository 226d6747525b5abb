// SNAKEDICE_LATE makes late what is nearly always instant, to expose a test that wins a race by luck.
export const DELAY_MILLISECONDS = 700;

/** `part` is "host", "files" or "processor". */
export const isLate = (part) => process.env.SNAKEDICE_LATE?.split(",").includes(part);

export async function slowProcessor(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 3 });
}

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
