// The page, its report, an element, a recipe and the command line all follow one plan.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { randomLcg } from 'd3';
import { serveFolder } from '../../web/cli/server.ts';
import { simulatedFolder } from './support/cohort.js';
import { App, expect, test } from './support/site.js';

let cohort;
const path = (...names) => join(cohort.folder, ...names);

test.beforeAll(() => {
  cohort = simulatedFolder({ samples: 60, genes: 400 });
});

/** The sentence of each analysis that the command line wrote into a folder. */
const summariesIn = (folder) =>
  readdirSync(path(folder), { recursive: true })
    .filter((name) => name.endsWith('summary.txt'))
    .map((name) => readFileSync(path(folder, name), 'utf8').split('\n\n')[1]);

function replayed(recipe, folder) {
  writeFileSync(path('recipe.json'), recipe.buffer);
  return { ...cohort.cli('run', 'recipe.json', '--out', folder), summaries: summariesIn(folder) };
}

const bySubtype = ['--by', 'subtype'];
const analyses = [
  ['Quality', 'quality'],
  ['Heatmap', 'heatmap'],
  ['Decomposition', 'decompose'],
  ['Contexts', 'contexts'],
  ['Biclusters', 'biclusters'],
  ['Clinical features', 'associate', ...bySubtype],
  ['Survival', 'survival', ...bySubtype],
  ['Cox regression', 'cox', ...bySubtype],
  ['Pathways', 'enrich', ...bySubtype],
  ['Marker genes', 'markers', ...bySubtype],
];

/** Every number of a result, in order, whether its matrices are typed arrays or lists. */
function numbersIn(value) {
  if (typeof value === 'number') return Number.isFinite(value) ? [Math.fround(value) + 0] : [];
  if (typeof value !== 'object' || value === null || value.handle) return [];
  return Object.values(value.rows && ArrayBuffer.isView(value.values) ? value.values : value).flatMap(numbersIn);
}

test('each analysis gives the same numbers on the page, in its snippet, in a recipe and alone', async ({
  app,
  page,
  context,
}) => {
  test.slow();
  const host = await serveFolder(cohort.folder, { isolate: false });
  const elsewhere = await context.newPage();
  const recorder = `<script>addEventListener('exprism-result', ({ detail }) => { (window.results ??= {})[detail.command] = detail.result })</script>`;
  await app.upload(...cohort.files);
  await page.getByRole('spinbutton', { name: 'Most variable genes' }).fill('300');
  await page.keyboard.press('Tab');
  await app.settled();
  await app.go('Survival');
  await app.choose('Groups', { label: 'subtype' });

  const expected = new Map();
  for (const [title, command, ...flags] of analyses) {
    const printed = cohort.cli(
      command,
      'expression.tsv',
      '--clinical',
      'clinical.tsv',
      '--keep-top-genes',
      '300',
      ...flags,
    );
    expected.set(command, numbersIn(printed));
    await app.go(title);
    await app.button('Embed').click();
    const snippet = await page.locator('dialog pre').innerText();
    await page.keyboard.press('Escape');

    writeFileSync(path('host.html'), `<!doctype html><meta charset="utf-8">${recorder}${snippet}`);
    await elsewhere.goto(`${host.url}host.html`);
    const result = await (await elsewhere.waitForFunction((name) => window.results?.[name], command)).jsonValue();
    expect(numbersIn(result), title).toEqual(expected.get(command));
    await new App(elsewhere).settled();
    expect(await elsewhere.locator('.finding').allInnerTexts(), title).toEqual(
      await page.locator('.finding').allInnerTexts(),
    );
  }

  const { text, recipe } = await app.report();
  const { steps, summaries } = replayed(recipe, 'each');
  for (const [, command, by] of analyses)
    expect(numbersIn(steps[by ? `${command}-by-subtype` : command]), command).toEqual(expected.get(command));
  for (const summary of summaries) expect(text).toContain(summary);
  await host.close();
});

test('after 200 random actions, the pages, the report and the replayed recipe agree', async ({ app, page }) => {
  test.setTimeout(600_000);
  const random = randomLcg(Number(process.env.EXPRISM_WALK ?? 0.42));
  const oneOf = (list) => list[Math.floor(random() * list.length)];
  const anyOf = async (locator) => oneOf(await locator.filter({ visible: true }).all());
  const press = async (name) => (await anyOf(page.getByRole('button', { name, disabled: false })))?.click();
  const pages = ['Overview', ...analyses.map(([title]) => title), 'Subtypes', 'Replication'];
  const visit = async (title) => {
    const link = page.getByRole('navigation').getByRole('button', { name: title, exact: true, disabled: false });
    if (await link.count()) await app.go(title);
  };
  const form = page.locator('main exprism-options');
  const anyChoice = async () => {
    const menu = await anyOf(form.locator('select:has(option)'));
    return { menu, index: Math.floor(random() * ((await menu?.locator('option').count()) ?? 0)) };
  };
  const changeMenu = () => anyChoice().then(({ menu, index }) => menu?.selectOption({ index }));
  // Both in one task, so that the walk is the same however quick the run would have been.
  const changeAndCancel = async (menu, index) => {
    const workbench = document.querySelector('exprism-workbench');
    const view = workbench.shadowRoot.querySelector('.page > header + *');
    menu.selectedIndex = index;
    menu.dispatchEvent(new Event('change'));
    await view.updateComplete;
    workbench.providedSession.runs.cancel();
  };
  const actions = [
    ...Array(3).fill(() => visit(oneOf(pages))),
    ...Array(5).fill(changeMenu),
    async () => (await anyOf(form.getByRole('checkbox')))?.click(),
    async () => (await anyOf(page.locator('.tabs button')))?.click(),
    () => anyChoice().then(({ menu, index }) => menu?.evaluate(changeAndCancel, index)),
    () => press('Undo'),
    () => press(/^(Redo|Run again|Back to the defaults)$/),
    async () => {
      await visit('Your groups');
      if (random() < 0.3) return press(/^Remove (?!the)/);
      await app.choose('Copy from', { label: 'subtype' });
      await app.choose('Group to copy', oneOf(['Basal', 'LumA', 'LumB']));
    },
    async () => {
      const name = oneOf(['centroids.tsv', 'manifest.tsv']);
      await visit('Data');
      await ((await app.button(`Remove ${name}`).count()) ? press(`Remove ${name}`) : app.upload(path(name)));
      await app.settled();
      await visit(oneOf(pages));
    },
    async () => random() < 0.3 && app.upload(await app.download(app.button('Save workspace'))),
  ];

  await app.upload(...cohort.files);
  // Reopened, so that no undo takes the cohort away.
  await app.upload(await app.download(app.button('Save workspace')));
  await app.go('Overview');
  for (let count = 1; count <= 200; count++) {
    if (await page.getByRole('heading', { name: 'Data', level: 1 }).count()) await visit(oneOf(pages));
    await oneOf(actions)();
    await app.settled();
    if (count % 100 > 0) continue;

    await page.evaluate(() => document.querySelector('exprism-workbench').providedSession.retry());
    const onPages = [];
    for (const title of pages) {
      await visit(title);
      onPages.push(...(await page.locator('.outcome > .stack > .finding').allInnerTexts()));
    }
    const { text, recipe } = await app.report();
    const { summaries } = replayed(recipe, `after-${count}`);
    expect(Math.min(onPages.length, summaries.length)).toBeGreaterThan(5);
    for (const sentence of [...onPages, ...summaries]) expect(text).toContain(sentence);
  }
});
