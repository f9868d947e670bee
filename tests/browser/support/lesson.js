import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from './site.js';

export { expect };

/** `openLesson(id, fragment)` waits for the lesson's first results. Any uncaught error fails the test. */
export const test = base.extend({
  async openLesson({ page, site }, use) {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.stack));
    await use(async (id, fragment = '') => {
      await page.goto('about:blank');
      await page.goto(`${site}learn/${id}.html${fragment}`);
      await expect(page.locator('main[aria-busy=false]')).toBeVisible();
    });
    expect(errors).toEqual([]);
  },
});

/** Presses the button beside the experiment whose text matches. */
export const tryIt = (page, text) => page.locator('.experiments > div', { hasText: text }).getByRole('button').click();

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}
