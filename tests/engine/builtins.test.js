// The built-in data, and the simulated cohort that is tied to them.
import { expect, test } from 'vitest';
import { builtIns, cellOf, exampleFiles, loadData } from '../../web/engine/node.ts';
import { useEngine } from './support/engine.js';

const engine = await useEngine();
const { cohort, truth } = await engine.run('simulate', {});

test.each([
  ['progeny', { kind: 'matrix', rows: 1301, columns: 14 }],
  ['hallmarks', { kind: 'gene-sets', rows: 16 }],
  ['msigdb-hallmark', { kind: 'gene-sets', rows: 50 }],
  ['msigdb-positional', { kind: 'gene-sets', rows: 286 }],
  ['msigdb-cell-types', { kind: 'gene-sets', rows: 574 }],
  ['cell-markers', { kind: 'gene-sets', rows: 16 }],
  ['go-bp', { kind: 'gene-sets', rows: 6403 }],
  ['reactome', { kind: 'gene-sets', rows: 1648 }],
  ['golub', { kind: 'matrix', rows: 3051, columns: 38 }],
  ['golub-clinical', { kind: 'table', rows: 38 }],
])('%s reads whole', async (name, expected) => {
  expect(await engine.read(await engine.shipped(builtIns[name].shipped))).toMatchObject(expected);
});

test('decomposing the simulated cohort into PROGENy finds the planted activities', async () => {
  const { components } = await loadData(engine, { components: 'progeny' });
  const found = await engine.run('decompose', { cohort, components }, { variant: 'U' });
  const centred = (matrix, column) => {
    const values = found.samples.map((_, row) => cellOf(matrix, row, column));
    const mean = values.reduce((a, b) => a + b) / values.length;
    return values.map((value) => value - mean);
  };
  for (const pathway of ['EGFR', 'Estrogen', 'Hypoxia', 'JAK-STAT', 'TGFb', 'p53']) {
    const ours = centred(found.weights, found.components.indexOf(pathway));
    const planted = centred(truth.activities, truth.pathways.indexOf(pathway));
    const product = ours.reduce((sum, value, row) => sum + value * planted[row], 0);
    expect(product / Math.hypot(...ours) / Math.hypot(...planted), pathway).toBeGreaterThan(0.9);
  }
});

test("GO names the simulated contexts' biology", async () => {
  const { geneSets } = await loadData(engine, { geneSets: 'go-bp' });
  const { groups } = await engine.run('enrich', { cohort, geneSets, groups: truth.contexts.slice(0, 2) }, { top: 5 });
  const [tCells, adipocytes] = groups.map(({ sets }) => sets.map(({ name }) => name).join());
  expect(tCells).toMatch(/T cell/);
  expect(adipocytes).toMatch(/lipid|fat/);
});

test('loadData keeps nothing but what it returns, even when it fails', async () => {
  const [expression, clinical] = (await exampleFiles(engine, { genes: 100, samples: 20 })).map(({ file }) => file);
  const { heldObjects } = await engine.memory();
  const data = await loadData(engine, { expression, clinical });
  expect((await engine.run('inspect', { cohort: data.cohort })).clinical.subtype).toHaveLength(20);
  await engine.release(data);
  await expect(
    loadData(engine, { expression, clinical: new File(['id\tage\nX\t1\n'], 'other.tsv') }),
  ).rejects.toThrow();
  await expect(loadData(engine, { expression: 'expression.tsv' })).rejects.toThrow(/openFile/);
  expect((await engine.memory()).heldObjects).toBe(heldObjects);
});
