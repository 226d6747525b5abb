import { bundle } from "./bundle.mjs";

/** Runtimes need eval and blobs, and get nothing else. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:; base-uri 'none'; form-action 'none'";

/** @returns {Promise<string>} */
export async function sandboxPage() {
  const inner = await bundle("runners/sandbox.ts");
  const { script } = await bundle("runners/frame.ts", {
    constants: { SANDBOX_SCRIPT: inner.script },
  });
  return `<!doctype html><meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="${POLICY}"><title>Sandbox</title><script>${script}</script>`;
}
