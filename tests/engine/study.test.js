// What a study means on the command line, and what may leave with it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { parseRecipe } from '../../web/api/recipes.ts';
import { cliScript, useCli, userNode } from './support/cli.js';

const cli = useCli();
const path = (...names) => join(cli.folder, ...names);
const textOf = (...names) => readFileSync(path(...names), 'utf8');
const cohort = ['expression.tsv', '--clinical', 'clinical.tsv'];
const ofVersion1 = (fields) => JSON.stringify({ format: 'exprism-recipe', version: 1, ...fields });

beforeAll(() => cli.run('example', '--out', '.', '--samples', 40, '--genes', 400));

test.each([
  ['decompose', 'weights'],
  ['biclusters', 'biclusters'],
])('--as-is means for a recipe what it means for %s alone', (command, field) => {
  const prepared = cli.run(command, 'expression.tsv', '--out', command)[field];
  const asIs = cli.run(command, 'expression.tsv', '--as-is')[field];
  expect(cli.run('run', `${command}/recipe.json`, '--as-is').steps[command][field]).toEqual(asIs);
  if (command === 'decompose') expect(asIs).not.toEqual(prepared);
});

describe('--out', () => {
  test("leaves one run's files, and all of the user's", () => {
    cli.run('quality', ...cohort, '--out', 'used');
    cli.write('used/notes.txt', 'mine');
    cli.write('used/quality-samples.tsv', 'edited');
    cli.write('groups.json', JSON.stringify([{ name: 'A', samples: ['T001', 'T002', 'T003'] }]));
    for (const folder of ['used', 'fresh'])
      cli.run('survival', 'clinical.tsv', '--groups', 'groups.json', '--out', folder);
    expect(readdirSync(path('used')).sort()).toEqual(
      [...readdirSync(path('fresh')), 'notes.txt', 'quality-samples.tsv'].sort(),
    );
    expect(existsSync(path('used/recipe.json'))).toBe(false);
  });

  test('leaves the last run whole when it is interrupted', async () => {
    cli.run('survival', 'clinical.tsv', '--out', 'stopped');
    const contents = () => readdirSync(path('stopped')).map((name) => [name, textOf('stopped', name)]);
    const before = contents();
    const child = spawn(userNode, [cliScript, 'contexts', ...cohort, '--out', 'stopped'], {
      cwd: cli.folder,
      stdio: 'ignore',
    });
    await expect
      .poll(() => readdirSync(path('stopped')).length, { interval: 2, timeout: 60_000 })
      .toBeGreaterThan(before.length);
    child.kill('SIGINT');
    expect((await once(child, 'exit'))[1]).toBe('SIGINT');
    expect(contents()).toEqual(before);
  });
});

describe('a recipe', () => {
  const withIds = () => {
    const [header, ...rows] = textOf('clinical.tsv').trim().split('\n');
    return cli.write('ids.tsv', [`${header}\trecord`, ...rows.map((row, index) => `${row}\tMRN${index}`)].join('\n'));
  };

  test('reads samples that were picked by name from a file of their own', () => {
    const picked = Array.from({ length: 12 }, (_, index) => `MRN${index}`).join();
    const flags = ['--clinical', withIds(), '--subset-by', 'record', '--subset-levels', picked];
    const { scores } = cli.run('pca', 'expression.tsv', ...flags, '--out', 'picked');
    expect(textOf('picked/recipe.json')).not.toMatch(/MRN|T0\d\d/);
    const { steps, files } = cli.run('run', 'picked/recipe.json');
    expect(steps.pca.scores).toEqual(scores);
    expect(files).toEqual(['expression.tsv', 'ids.tsv', 'picked/samples.txt']);
  });

  test.each([
    ['record = MRN1 | MRN2', false],
    ['ER = pos', true],
    ['age > 50', true],
  ])('of the filter %s is written: %s', (where, isWritten) => {
    cli.run('filter', withIds(), '--where', where, '--out', 'filtered');
    expect(existsSync(path('filtered/recipe.json'))).toBe(isWritten);
  });

  test.each([
    { files: [{ shipped: '../../../package.json' }] },
    { steps: [{ id: 'a', shipped: '../../../package.json' }] },
  ])('can name no file but the built-in ones as shipped: %j', (fields) =>
    expect(() => parseRecipe(ofVersion1(fields))).toThrow('unknown built-in file'),
  );

  test('of an example needs no files', () => {
    const files = [{ file: 'simulated-clinical.tsv', role: 'clinical' }];
    const recipe = {
      format: 'exprism-recipe',
      version: 2,
      example: 'simulated',
      files,
      analyses: [{ id: 'all', command: 'survival' }],
    };
    expect(cli.run('run', cli.write('example/recipe.json', JSON.stringify(recipe))).steps.all.n).toBeGreaterThan(100);
  });

  test('of version 1 keeps whatever its steps spelt out', () => {
    const clinical = { from: 'table.table' };
    const steps = [
      { id: 'table', file: 'clinical.tsv' },
      { id: 'levels', command: 'levels', inputs: { clinical }, options: { by: 'subtype' } },
      { id: 'second', command: 'survival', inputs: { clinical, groups: [{ from: 'levels.groups.1' }] } },
      { id: 'all', command: 'survival', inputs: { clinical, groups: { from: 'levels.groups' } } },
      {
        id: 'turned',
        command: 'survival',
        inputs: { clinical },
        options: { eventValues: ['0'], censoredValues: ['1'] },
      },
    ];
    const results = cli.run('run', cli.write('spelt.json', ofVersion1({ steps }))).steps;
    expect(results.second.groups.map(({ name }) => name)).toEqual([results.levels.groups[1].name]);
    expect(results.all.logRank).toEqual(cli.run('survival', 'clinical.tsv', '--by', 'subtype').logRank);
    expect(results.turned.events).toBe(results.all.n - results.all.events);
  });

  test('of version 1 says which of its methods have changed', () => {
    const steps = [{ id: 'found', command: 'biclusters', inputs: { cohort: { from: 'prepared.cohort' } } }];
    const { notes } = cli.run('run', cli.write('old.json', ofVersion1({ files: [{ file: 'expression.tsv' }], steps })));
    expect(notes.join()).toMatch(/improved since.*: biclusters\./);
  });
});
