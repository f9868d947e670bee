import { expect, test, textFile } from './support/site.js';

const figure = (page, title) => page.locator('exprism-figure', { hasText: title });

test("the page opens on the cohort's activities, and a click shows one tumour", async ({ app, page }) => {
  await app.example('decompose');
  await expect(page.locator('.finding')).toContainText(/samples differ most clearly in .* This rests on/);
  await figure(page, 'Activity of each component')
    .locator('#picture > svg')
    .click({ position: { x: 200, y: 120 } });
  await app.settled();
  const sample = await page.getByRole('combobox', { name: 'Sample' }).inputValue();
  await expect(figure(page, `Activities of ${sample}`)).toBeInViewport();
  await expect(figure(page, `Lasso path of ${sample}`)).toContainText('up or down');
});

test('a reference of cell types gives stacked fractions', async ({ app, page }) => {
  const levels = Array.from({ length: 60 }, (_, gene) =>
    [0, 1, 2].map((type) => (gene % 3 === type ? 500 + 9 * gene : 5 + gene)),
  );
  const shares = [
    [0.6, 0.3, 0.1],
    [0.5, 0.3, 0.2],
    [0.7, 0.1, 0.2],
    [0.6, 0.35, 0.05],
  ];
  const mixed = levels.map((row) => shares.map((of) => of.reduce((sum, share, type) => sum + share * row[type], 0.01)));
  const tsv = (header, rows) =>
    [['gene', ...header], ...rows.map((row, gene) => [`G${gene}`, ...row])].map((row) => row.join('\t')).join('\n');
  await app.upload(
    textFile('expression.tsv', tsv(['a', 'b', 'c', 'd'], mixed)),
    textFile('components.tsv', tsv(['Liver', 'Brain', 'Lung'], levels)),
  );
  await app.go('Decomposition');
  await expect(page.locator('.finding')).toContainText('A typical sample has 60% Liver, 30% Brain and 15% Lung');
  await figure(page, 'What each sample is made of')
    .locator('#picture > svg')
    .click({ position: { x: 80, y: 100 } });
  await expect(figure(page, 'Fractions of c')).toContainText('70%');
});

test('dragging the penalty moves along the path, and can set it for the cohort', async ({ app, page }) => {
  await app.example('decompose');
  await page.getByLabel('Components', { exact: true }).selectOption('hallmarks');
  await app.button('Weights').click();
  await app.settled();
  const path = page.locator('exprism-figure', { hasText: 'Lasso path of' });
  const handle = path.locator('[data-drag]');
  await handle.scrollIntoViewIfNeeded();
  const { x, y, width } = await handle.boundingBox();
  await page.mouse.move(x + width / 2, y + 50);
  await page.mouse.down();
  await page.mouse.move(x + 2, y + 50);
  await expect(path).toContainText('0 non-zero weights');
  await page.mouse.move(x + 60, y + 50);
  await page.mouse.up();
  await expect(path).toContainText('1 non-zero weight,');
  await app.button('Use this μ for all samples').click();
  await expect(page.locator('.finding')).toContainText('In a typical one, 0 of');
});

test('each part of the decomposition shows its figures', async ({ app, page }) => {
  await app.example('decompose');
  const figures = {
    'Zero against non-zero': 'The strongest associations',
    'Order of entry': 'Flow of the order of entry',
    'Four variants': 'The four variants side by side',
    'Does it hold up?': 'under resampling',
  };
  for (const [part, title] of Object.entries(figures)) {
    await app.button(part).click();
    await expect(page.locator('exprism-figure', { hasText: title }).locator('#picture > svg')).toBeVisible();
  }
});
