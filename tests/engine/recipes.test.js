import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { useCli } from './support/cli.js';

const cli = useCli();
const runs = new Map();
beforeAll(() => cli.run('example', '--out', '.', '--samples', 120));

test.each(readdirSync('public/recipes'))('the published settings %s run and find groups', (name) => {
  cpSync(join('public/recipes', name), join(cli.folder, name));
  runs.set(name, cli.run('run', name).steps);
  const { decompose, contexts, biclusters } = runs.get(name);
  const groups = decompose?.groups ?? contexts?.contexts ?? biclusters.biclusters;
  expect(groups.length).toBeGreaterThan(1);
});

test("van Vliet's recipe has the paper's cross-tables and subgroups", () => {
  const steps = runs.get('van-vliet-2009.json');
  expect(steps['cross-tables'].groups).toEqual(steps['non-zero'].groups.map(({ name }) => name));
  expect(steps['cross-tables'].columns.map(({ name }) => name)).toEqual(expect.arrayContaining(['ER', 'subtype']));
  expect(steps['entry-order'].subgroups.map(({ name }) => name)).toEqual(expect.arrayContaining(['neg', 'pos']));
  expect(steps['entry-order-hallmarks'].subgroups.map(({ name }) => name)).toContain('Basal');
});

test("Nasser's recipe tests the contexts against the subtypes that it calls", () => {
  const { columns } = runs.get('nasser-2011.json')['context-summary'].association;
  expect(columns.find(({ name }) => name === 'called subtype').levels).toContain('Basal');
});

test('a version 1 recipe runs with the options it was saved with', () => {
  cpSync('tests/reference/saved/version-1.json', join(cli.folder, 'version-1.json'));
  const { steps } = cli.run('run', 'version-1.json');
  const direct = cli.run('biclusters', 'expression.tsv', '--keep-top-genes', 200, '--method', 'ap-isa');
  expect(steps.biclusters.biclusters).toEqual(direct.biclusters);
  expect(Object.keys(steps)).toEqual(expect.arrayContaining(['contexts', 'decompose', 'survival-biclusters']));
});

test('a version 2 recipe runs with the options it was saved with', () => {
  cpSync('tests/reference/saved/version-2.json', join(cli.folder, 'version-2.json'));
  const { steps } = cli.run('run', 'version-2.json');
  expect([steps.biclusters.method, steps.biclusters.genesUsed.length]).toEqual(['ap-isa', 200]);
  expect(steps.findings.findings.length).toBeGreaterThan(1);
});
