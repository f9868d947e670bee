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

/**
 * Runs in the page, which finds a control many times faster than the driver does. Works one of those that match, picked
 * by two numbers from 0 to 1; returns whether there was one.
 */
async function workControl({ selector, text = '', picks: [which, option], cancels }) {
  const workbench = document.querySelector('exprism-workbench');
  const matching = (root, isInForm) =>
    [...root.querySelectorAll(':not(svg *)')].flatMap((each) => {
      const inForm = isInForm || each.closest('exprism-options') !== null;
      const isWanted = each.matches(selector) && (inForm || each.matches('button'));
      return [...(isWanted ? [each] : []), ...(each.shadowRoot ? matching(each.shadowRoot, inForm) : [])];
    });
  const usable = matching(document, false).filter(
    (each) => each.checkVisibility() && !each.disabled && RegExp(text).test(each.ariaLabel ?? each.textContent.trim()),
  );
  const control = usable[Math.floor(which * usable.length)];
  if (control?.options) {
    control.selectedIndex = Math.floor(option * control.options.length);
    control.dispatchEvent(new Event('change'));
  } else {
    control?.click();
  }
  if (cancels) {
    // Still in the same task, so that the walk is the same however quick the run would have been.
    await workbench.shadowRoot.querySelector('.page > header + *').updateComplete;
    workbench.providedSession.runs.cancel();
  }
  return control !== undefined;
}

test('after 200 random actions, the pages, the report and the replayed recipe agree', async ({ app, page }) => {
  test.setTimeout(600_000);
  const random = randomLcg(Number(process.env.EXPRISM_WALK ?? 0.42));
  const oneOf = (list) => list[Math.floor(random() * list.length)];
  const work = async (selector, more) => {
    const isFound = await page.evaluate(workControl, { selector, picks: [random(), random()], ...more });
    await app.settled();
    return isFound;
  };
  const press = (text) => work('button', { text });
  const pages = ['Overview', ...analyses.map(([title]) => title), 'Subtypes', 'Replication'];
  const visit = (title) => work('nav button', { text: `^${title}$` });
  const menus = 'select:has(option)';
  let changes = 0;
  const actions = [
    ...Array(3).fill(() => visit(oneOf(pages))),
    ...Array(5).fill(async () => {
      if (await work(menus)) changes++;
    }),
    () => work('input[type=checkbox]'),
    () => work('.tabs button'),
    () => work(menus, { cancels: true }),
    () => press('^Undo$'),
    () => press('^(Redo|Run again|Back to the defaults)$'),
    async () => {
      await visit('Your groups');
      if (random() < 0.3) return press('^Remove (?!the)');
      await app.choose('Copy from', { label: 'subtype' });
      await app.choose('Group to copy', oneOf(['Basal', 'LumA', 'LumB']));
    },
    async () => {
      const name = oneOf(['centroids.tsv', 'manifest.tsv']);
      await visit('Data');
      if (!(await press(`^Remove ${name}$`))) await app.upload(path(name));
      await visit(oneOf(pages));
    },
    async () => random() < 0.3 && app.upload(await app.download(app.button('Save workspace'))),
  ];

  await app.upload(...cohort.files);
  // Reopened, so that no undo takes the cohort away.
  await app.upload(await app.download(app.button('Save workspace')));
  await app.go('Overview');
  const isOnData = () => document.querySelector('exprism-workbench').providedSession.view.page === 'data';
  for (let count = 1; count <= 200; count++) {
    if (await page.evaluate(isOnData)) await visit(oneOf(pages));
    await oneOf(actions)();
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
  expect(changes).toBeGreaterThan(20);
});
