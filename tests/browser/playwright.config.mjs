import { launchOptions } from "../support/site.mjs";

export default {
  outputDir: "../../build/browser-tests",
  testMatch: "*.spec.mjs",
  fullyParallel: true,
  workers: 2,
  reporter: "list",
  use: { launchOptions, locale: "en-US", viewport: { width: 1366, height: 768 } },
};
