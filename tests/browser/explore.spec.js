import { expect, test } from './support/site.js';

const selection = (page) => page.getByRole('form', { name: 'Selection' });

/** Opens the heatmap of the example, with ways to aim at it. */
async function openHeatmap(app) {
  await app.example('heatmap');
  const canvas = app.page.getByRole('application', { name: 'Heatmap' });
  await expect(canvas).toHaveAttribute('aria-busy', 'false');
  const at = async (across, down) => {
    const { x, y, width, height } = await canvas.boundingBox();
    return [x + across * width, y + down * height];
  };
  return { canvas, at, tip: app.page.locator('#tip') };
}

test('the heatmap zooms to exact values, finds a gene, and exports what is in view', async ({ app, page }) => {
  const { canvas, at, tip } = await openHeatmap(app);
  await page.mouse.move(...(await at(0.5, 0.6)));
  await expect(tip).toContainText('mean with its neighbours');
  const pointed = await tip.locator('div').first().textContent();
  await page.mouse.wheel(0, -1200);
  await expect(app.button('Show all')).toBeEnabled();
  await app.settled();
  await expect(tip).toContainText(pointed);
  await expect(tip).not.toContainText('mean with');

  await page.getByLabel('Find genes or samples').fill('esr1 nonesuch');
  await app.button('Find').click();
  await expect(page.getByRole('alert')).toHaveText('The cohort has no gene or sample called nonesuch.');
  await app.settled();
  await app.button('Export').click();
  const svg = (await app.download(app.button('SVG'))).buffer.toString();
  expect(svg.match(/<image/g)).toHaveLength(1);
  expect(svg).toMatch(/font-weight="bold">ESR1</);
  await app.button('Export').click();
  const { buffer } = await app.download(app.button('PNG'));
  expect(buffer.readUInt32BE(16)).toBe(2125);

  await canvas.press('0');
  await expect(app.button('Show all')).toBeDisabled();
});

test('the heatmap sorts by several keys, and selects by keyboard and by dragging', async ({ app, page }) => {
  const { canvas, at, tip } = await openHeatmap(app);
  await page.getByLabel('Split into groups').selectOption('Split by subtype');
  await page.getByLabel('Sort samples by').selectOption('node');
  await page.getByLabel('Sort samples by').selectOption('grade');
  await app.button('Reverse grade, now ascending').click();
  await app.settled();
  await canvas.press('ArrowRight');
  await expect(tip).toContainText(/Group: Basal.*grade: 3.*node: neg/);
  await canvas.press('Space');
  await expect(selection(page)).toContainText('1 sample selected');
  await canvas.press('Enter');
  await expect(page.getByRole('heading', { name: /by group$/ })).toBeVisible();

  await page.mouse.move(...(await at(0.5, 0.6)));
  await page.mouse.down();
  await page.mouse.move(...(await at(0.99, 0.6)));
  await page.mouse.move(...(await at(0, 0.6)));
  await page.mouse.up();
  await expect(selection(page)).toContainText(/1\d\d samples selected/);
  await canvas.press('Escape');
  await expect(selection(page)).toBeHidden();
});

test('samples brushed in the PCA can be compared with a group built from filters', async ({ app, page }) => {
  await app.example('quality');
  const { x, y, width, height } = await page.getByRole('group', { name: 'Principal components' }).boundingBox();
  await page.mouse.move(x + 5, y + 5);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + height - 40, { steps: 2 });
  await page.mouse.up();
  await selection(page).getByLabel('Name of the group').fill('Left');
  await app.button('Keep as a group').click();

  await app.go('Your groups');
  await page.getByLabel('Column', { exact: true }).selectOption('age');
  await page.getByLabel('Value of age').fill('0');
  await expect(page.getByText('300 of 300 samples.')).toBeVisible();
  await app.button('Add a condition').click();
  await page.getByLabel('Basal', { exact: true }).check();
  await expect(page.getByPlaceholder('age >= 0 and subtype = Basal')).toBeVisible();
  await page.getByLabel('Name of the group').fill('Basal-like');
  await app.button('Keep this group').click();

  await page.getByRole('main').getByRole('button', { name: 'Marker genes' }).click();
  await page.getByRole('combobox', { name: 'Group', exact: true }).selectOption('Basal-like');
  await expect(page.getByText(/are higher in Basal-like/)).toBeVisible();
  await page.getByLabel('Gene to show').fill('ESR1');
  await page.getByLabel('Gene to show').press('Enter');
  await expect(page.getByText(/The median of ESR1 runs from .* in (Basal-like|Left)/)).toBeVisible();
});

test('the PCA takes its colours from any variable', async ({ app, page }) => {
  await app.example('quality');
  const picture = page.getByRole('group', { name: 'Principal components', exact: true });
  const colourBy = async (text) => {
    await page.getByLabel('Or by any variable').fill(text);
    await page.keyboard.press('Enter');
    await app.settled();
  };
  const menu = page.getByLabel('Colour by').locator('option:checked');
  for (const [text, name] of [
    ['esr1', 'ESR1'],
    ['ESR1 + PGR - MKI67', 'ESR1 + PGR - MKI67'],
    ['grade', 'grade'],
  ]) {
    await colourBy(text);
    await expect(menu).toHaveText(name);
    await expect(picture).toContainText(name);
  }
  await colourBy('NOSUCHGENE');
  await expect(page.getByRole('alert')).toContainText('neither a clinical column nor a gene');
  await expect(menu).toHaveText('grade');
  await app.choose('Colour by', { label: 'subtype' });
  await expect(picture).toContainText('Basal');
});

test("a patient's page shows the path, subtype and groups, and prints with its warning", async ({ app, page }) => {
  await app.example('patient');
  await app.button('Next').click();
  await app.settled();
  const sample = await page.getByRole('combobox', { name: 'Sample' }).inputValue();
  await expect(page.getByRole('heading', { name: `Lasso path of ${sample}` })).toBeVisible();
  const [, call] = (await page.getByText(/The nearest subtype is/).textContent()).match(/is (\w+), ahead of/);
  await expect(page.getByRole('row', { name: new RegExp(`^${call} Subtypes`) })).toBeVisible();
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByText('For research use only.', { exact: true })).toBeVisible();
  await expect(app.button('Print')).toBeHidden();
});
