// Serves build/site on loopback until it is stopped. PORT picks the port.
import { fileURLToPath } from "node:url";
import { context } from "esbuild";

const host = "127.0.0.1";
const servedir = fileURLToPath(new URL("../../build/site", import.meta.url));
const wanted = process.env.PORT ? Number(process.env.PORT) : undefined;

const server = await context({ logLevel: "silent" });
try {
  const { port } = await server.serve({ host, servedir, port: wanted });
  console.log(`Snakedice is at http://${host}:${port}/ (Ctrl-C stops it)`);
} catch (error) {
  console.error(`Cannot serve on port ${process.env.PORT ?? 8000}. Choose another with PORT=...`);
  console.error(String(error));
  process.exit(1);
}
