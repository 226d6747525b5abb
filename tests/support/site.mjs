// A plain static host for build/site, under a sub-path, and the Chromium to open it in.
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { setTimeout as wait } from "node:timers/promises";
import { DELAY_MILLISECONDS, isLate } from "./delay.mjs";
import { root } from "./project.mjs";

const SUB_PATH = "/some/sub-path/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export async function serveSite(folder = join(root, "build/site")) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const name = pathname.slice(SUB_PATH.length) || "index.html";
    const body =
      pathname.startsWith(SUB_PATH) && (await readFile(join(folder, name)).catch(() => {}));
    if (isLate("host")) {
      await wait(DELAY_MILLISECONDS);
    }
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "text/plain" });
    response.end(body || "");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}${SUB_PATH}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

export function findOnPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export const launchOptions = {
  executablePath:
    process.env.CHROMIUM || findOnPath("chromium-headless-shell", "chromium", "google-chrome"),
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-gpu",
    // The headless shell crashes on an out-of-bounds wasm access that it leaves to a signal.
    "--js-flags=--wasm-enforce-bounds-checks",
  ],
  // In the C locale, Chromium saves every file with a Korean name as "download".
  env: { ...process.env, LC_ALL: "C.UTF-8" },
};
