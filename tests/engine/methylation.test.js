import { expect, test } from 'vitest';
import { presenter } from '../../web/analyses/methylation/presenters/methylation.ts';
import { useEngine } from './support/engine.js';
import { expectLike, range, tableFrom } from './support/tables.js';

const engine = await useEngine();
const make = async (genes, samples, values) => (await engine.run('makeCohort', { genes, samples, values })).cohort;

const samples = range(0, 6);
const rising = [0.1, 0.2, 0.3, 0.6, 0.7, 0.8];
const probes = range(1, 5, 'cg');
const values = [[...rising, 1], [null, 0.4, 0.5, 0.8, 0.9, 1, 1], Array(7).fill(0.5), Array(7).fill(0.9)];
const methylation = await make(probes, [...samples, 'outsider'], values);
const manifest = await tableFrom(engine, {
  sample: probes,
  UCSC_RefGene_Name: ['A;A', 'A', 'B;A', null],
  UCSC_RefGene_Group: ['TSS200;TSS200', 'TSS200', "5'UTR;Body", null],
});
const cohort = await make(['A', 'B'], samples, [rising.toReversed(), rising]);
const groups = [{ name: 'low', samples: range(0, 3), genes: ['A'] }];

test('averages by region, against the rest of the cohort and against expression', async () => {
  const [{ regions, genes }] = (await engine.run('methylation', { cohort, methylation, manifest, groups })).groups;
  const promoter = { region: 'TSS200', probes: 2, mean: 0.8 / 3, restMean: 0.8, p: 0.1, q: 0.2, correlation: -1 };
  expectLike(regions, [
    { contrast: promoter, profile: [0.1, 0.3, 0.4] },
    { contrast: { region: 'Body', mean: 0.5, p: 1 } },
  ]);
  expectLike(genes[0], { gene: 'A', contrast: promoter });
});

test('compares a group only with the samples that it was drawn from', async () => {
  const within = [{ ...groups[0], population: range(0, 5) }];
  const result = await engine.run('methylation', { cohort, methylation, manifest, groups: within });
  expectLike(result, { samples: 5, groups: [{ regions: [{ contrast: { restMean: 0.75, p: 0.2 } }, {}] }] });
});

test('gives no headline to a few genes of many, and states how many it rests on', async () => {
  const [many, genes] = [range(0, 20), range(0, 132, 'G')];
  const levels = many.map((_, sample) => (sample < 10 ? 0.2 : 0.7) + sample / 100);
  const summaryWith = async (count) => {
    const beta = await make(genes.slice(0, count), many, Array(count).fill(levels));
    const high = [{ name: 'High', samples: many.slice(10), genes }];
    return presenter.summary({ result: await engine.run('methylation', { methylation: beta, groups: high }) });
  };
  expect(await summaryWith(5)).toBe(
    "Too few of any group's genes have probes to speak for it: at most 5 of the 132 genes of “High”. Single genes are compared in the table.",
  );
  expect(await summaryWith(40)).toContain('over 40 of its 132 genes');
});

test('refuses M-values, and probes without a manifest', async () => {
  const logits = await make(['cg1'], samples, [[-2, 1, 0, 1, 2, 3]]);
  await expect(engine.run('methylation', { methylation: logits, manifest, groups })).rejects.toThrow('between 0 and 1');
  await expect(engine.run('methylation', { methylation, groups })).rejects.toThrow('manifest');
});
