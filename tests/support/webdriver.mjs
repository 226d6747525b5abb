// Just enough of a WebDriver client for WebKitGTK, on a display of its own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const TIMEOUT_MILLISECONDS = 60_000;

/** Gives the first result of `probe` that is truthy. */
export async function until(probe, patience = TIMEOUT_MILLISECONDS) {
  for (const end = Date.now() + patience; Date.now() < end; await sleep(50)) {
    const result = await probe();
    if (result) {
      return result;
    }
  }
  throw new Error(`This never came true: ${probe}`);
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function startWebKit() {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x1024x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [display] = await once(screen.stdout, "data");
  const port = await freePort();
  // In a group of its own, so that the browser ends with it.
  const driver = spawn("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], {
    env: { ...process.env, DISPLAY: `:${Number(display)}`, GDK_BACKEND: "x11", LANGUAGE: "en" },
    stdio: "ignore",
    detached: true,
  });
  const stop = () => {
    screen.kill();
    process.kill(-driver.pid);
  };

  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MILLISECONDS),
    });
    const { value } = await response.json();
    if (!response.ok) {
      throw new Error(`${path}: ${value.error} ${value.message}`);
    }
    return value;
  }

  const { sessionId } = await until(() => send("GET", "/status").catch(() => null))
    .then(() => send("POST", "/session", { capabilities: {} }))
    .catch((error) => {
      stop();
      throw error;
    });
  const post = (path, body = {}) => send("POST", `/session/${sessionId}/${path}`, body);
  async function postTo(selector, path, body) {
    const found = await post("element", { using: "css selector", value: selector });
    return post(`element/${Object.values(found)[0]}/${path}`, body);
  }

  return {
    stop,
    goTo: (url) => post("url", { url }),
    resize: (width, height) => post("window/rect", { width, height }),
    run: (work, ...args) =>
      post("execute/sync", { script: `return (${work})(...arguments)`, args }),
    click: (selector) => postTo(selector, "click"),
    type: (selector, text) => postTo(selector, "value", { text }),
  };
}
