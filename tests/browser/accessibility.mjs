import AxeBuilder from "@axe-core/playwright";
import { expect } from "./fixtures.mjs";

/** Of one part, or of all the page. */
export async function expectAccessible(page, { part, view } = {}) {
  const axe = new AxeBuilder({ page }).setLegacyMode();
  const { violations } = await (part ? axe.include(part) : axe).analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect(found, view).toEqual([]);
}
