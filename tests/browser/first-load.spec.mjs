// All that a first visit downloads before the user does anything.
import { gzipSync } from "node:zlib";
import { expect, open, test } from "./fixtures.mjs";

for (const language of ["en", "ko"]) {
  test.describe(language, () => {
    test.use({ locale: language });

    test("the first load is under 90 KB gzipped", async ({ page, context, site }) => {
      const bodies = new Map();
      context.on("response", (response) => {
        // The service worker fetches each file again, and those responses have no body here.
        if (response.ok() && !bodies.has(response.url())) {
          bodies.set(response.url(), response.body());
        }
      });
      await open(page, site);
      await expect(page.locator("html")).toHaveAttribute("lang", language);
      await page.evaluate(() => navigator.serviceWorker.ready);
      const sizes = (await Promise.all(bodies.values())).map((body) => gzipSync(body).length);
      expect([...bodies.keys()].filter((url) => url.includes("language-"))).toHaveLength(1);
      const total = sizes.reduce((sum, size) => sum + size);
      expect(total, "the bodies were read").toBeGreaterThan(50_000);
      expect(total).toBeLessThan(90_000);
    });
  });
}
