import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { bundle, web } from "./bundle.mjs";

/**
 * One file with its style inside, so that keeping it offline is keeping that file.
 * @returns {Promise<string>}
 */
export async function aboutPage() {
  const { style } = await bundle("styles/about.css");
  const hash = createHash("sha256").update(style).digest("base64");
  const policy = `default-src 'none'; style-src 'sha256-${hash}'; img-src 'self'; base-uri 'none'`;
  return readFileSync(join(web, "text/about.html"), "utf8").replace(
    "%STYLE%",
    () => `<meta http-equiv="Content-Security-Policy" content="${policy}"><style>${style}</style>`,
  );
}
