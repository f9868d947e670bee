import { deviation, mean, randomLcg, randomNormal, range, shuffler } from 'd3';
import { describe, expect, test } from 'vitest';
import { openFile } from '../../web/engine/node.ts';
import { jaccard } from '../bench/agreement.js';
import { realData, realDataTest, useEngine } from './support/engine.js';
import { namingSets } from './support/naming-sets.js';

const engine = await useEngine();
const readShipped = async (file) => engine.read(await engine.shipped(file));
const sets = await namingSets(readShipped);
const { directory } = await readShipped('gene-directory.tsv.gz');
const find = (cohort, options) => engine.run('findings', { cohort, ...sets }, options);
const words = (text) => text.split(' ');

const samples = range(120).map((j) => `s${j}`);
const within = (from, to, shift) => (j) => (j >= from && j < to ? shift : 0);
const slope = range(120).map(randomNormal.source(randomLcg(5))(0, 1.5));
const modules = [
  [words('CD2 CD3D CD3E CD3G CD247 CD5 CD6 LCK ZAP70 ITK SH2D1A TRAT1'), (j) => slope[j]],
  [words('ERBB2 GRB7 STARD3 PGAP3 MIEN1 TCAP PNMT'), within(0, 20, 4)],
  [words('MKI67 TOP2A CCNB1 CCNB2 CDK1 CDC20 BUB1 AURKA BIRC5 UBE2C TPX2 PLK1'), within(15, 50, -3)],
  [words('RPS4Y1 DDX3Y KDM5D EIF1AY USP9Y UTY ZFY'), (j) => (j % 5 < 2 ? 6 : 0)],
  [words('ALB APOA1 APOA2 APOB FGA FGB FGG HP TTR AHSG'), within(100, 112, 6)],
  [range(15).map((i) => `ORF${i}`), within(60, 90, 3)],
  [range(400).map((i) => `N${i}`), () => 0],
];
const genes = modules.flatMap(([names]) => names);
const noise = randomNormal.source(randomLcg(1))(8, 0.6);
const values = modules.flatMap(([names, shift]) => names.map(() => range(120).map((j) => noise() + shift(j))));
const cohortOf = async (matrix) => (await engine.run('makeCohort', matrix)).cohort;
const cohort = await cohortOf({ genes, samples, values });
const planted = await find(cohort);
const named = (pattern, { findings } = planted) => findings.find(({ name }) => pattern.test(name));

describe('on planted programmes', () => {
  test('each is listed once, with its name, kind, shape and samples, and artefacts last', () => {
    const rows = planted.findings.map(({ name, kind, shape }) => [name.replace(/ORF.* /, 'ORF '), kind, shape]);
    expect(rows.slice(0, 4).sort()).toEqual([
      ['17q12 amplicon (ERBB2)', 'genomic region', 'split'],
      ['ORF high', 'unclassified', 'split'],
      ['Proliferation low', 'tumour programme', 'split'],
      [expect.stringMatching(/^T cells (high|low)$/), 'microenvironment', 'gradient'],
    ]);
    expect(rows.slice(4).sort()).toEqual([
      ['Liver high', 'likely artefact', 'split'],
      [expect.stringMatching(/^Sex \(Y genes/), 'likely artefact', 'split'],
    ]);
    expect(named(/Sex/).naming.caution).toMatch(/Y chromosome/);
    expect(jaccard(named(/17q12/).samples, samples.slice(0, 20))).toBe(1);
    expect(named(/Proliferation/).down.toSorted()).toEqual(modules[2][0].toSorted());
    expect(named(/Proliferation/).stability).toBeGreaterThan(0.95);
  });

  test('a score is the standardised mean of the signed, standardised genes', () => {
    const z = (row) => row.map((value) => (value - mean(row)) / deviation(row));
    const { genes: own, scores, name } = named(/Proliferation/);
    const rows = own.map((gene) => z(values[genes.indexOf(gene)]));
    const expected = z(samples.map((_, j) => -mean(rows, (row) => row[j])));
    expect(planted.samples).toEqual(samples);
    for (const [j, score] of scores.entries()) expect(score).toBeCloseTo(expected[j], 4);
    const [{ names, values: bySample }] = planted.variables;
    expect(bySample.map((row) => row[names.indexOf(name)])).toEqual(scores);
  });

  test('the order of rows and columns changes nothing', async () => {
    const [rows, columns] = [genes, samples].map((list) => shuffler(randomLcg(3))(range(list.length)));
    const reordered = await cohortOf({
      genes: rows.map((i) => genes[i]),
      samples: columns.map((j) => samples[j]),
      values: rows.map((i) => columns.map((j) => values[i][j])),
    });
    const summary = ({ findings }) => findings.map((each) => [each.name, each.samples, each.genes, each.stability]);
    expect(summary(await find(reordered))).toEqual(summary(planted));
  });

  test('clinical data describe the findings, and change neither them nor their order', async () => {
    const random = randomLcg(9);
    const rows = samples.map((sample, j) => {
      const time = -Math.log(random()) * (j >= 15 && j < 50 ? 100 : 20);
      return [sample, j < 20 ? 'pos' : 'neg', time.toFixed(3), Number(j % 7 > 0)].join('\t');
    });
    const file = new File([['sample\tHER2\tos_months\tos_event', ...rows].join('\n')], 'c.tsv');
    const { table } = await engine.read(file, { as: 'table' });
    const joined = await engine.run('join', { cohort, tables: [table] });
    const described = await find(joined.cohort);
    expect(described.findings.map(({ scores }) => scores)).toEqual(planted.findings.map(({ scores }) => scores));
    expect(named(/17q12/, described).associations).toMatchObject([
      { column: 'HER2', level: 'pos', members: 1, rest: 0 },
    ]);
    const { hazard, q } = named(/Proliferation/, described).survival;
    expect([hazard.upper < 0.7, q < 1e-4]).toEqual([true, true]);
    expect(described.outcome).toMatchObject({ patients: 120, events: 102 });
  });

  test('genes of one probe, and a shift of most genes of a whole array, are artefacts', async () => {
    const some = samples.slice(0, 48);
    const probe = some.map((_, j) => noise() + (j % 4 === 1 ? 5 : 0));
    const shifted = (offset) => some.map((_, j) => noise() + (j % 3 === 0 ? offset : 0));
    const twins = words('P1 P2 P3 P4 P5 P6');
    const kindsWith = async (count) => {
      const offsets = range(count).map(randomNormal.source(randomLcg(2))(0, 1.5));
      const array = await cohortOf({
        genes: [...twins, ...genes.slice(0, 48), ...offsets.map((_, i) => `B${i}`)],
        samples: some,
        values: [...twins.map(() => probe), ...range(48).map(() => shifted(0)), ...offsets.map(shifted)],
      });
      return (await find(array)).findings.map(({ name, kind }) => [name.split(' (')[0], kind]).sort();
    };
    const sharedProbe = ['Shared probe', 'likely artefact'];
    expect(await kindsWith(3000)).toEqual([['Possible batch', 'likely artefact'], sharedProbe]);
    expect(await kindsWith(300)).toEqual([[expect.stringMatching(/^B\d/), 'unclassified'], sharedProbe]);
  });
});

test('a long tail is no true split', async () => {
  const normal = randomNormal.source(randomLcg(4))();
  const levels = range(400).map(() => Math.exp(0.8 * normal()));
  const tailed = await cohortOf({
    genes: range(200).map((i) => `g${i}`),
    samples: range(400).map((j) => `s${j}`),
    values: range(200).map((i) => levels.map((level) => 0.5 * normal() + (i < 30 ? level : 0))),
  });
  const { findings, notes } = await find(tailed);
  expect(findings.map(({ shape }) => shape)).toEqual(['gradient']);
  expect(notes.join()).toMatch(/called after their genes/);
});

test('noise has no findings', async () => {
  const { findings, notes } = await find(
    await cohortOf({ genes: genes.slice(-400), samples, values: values.slice(-400) }),
  );
  expect([findings, notes.at(-1)]).toEqual([[], expect.stringMatching(/chance/)]);
});

test('an organ is a neighbour where it is rare, and a lineage where it is common', async () => {
  const liver = (members) => ({ name: 'g', samples: members, genes: modules[4][0] });
  const groups = [liver(samples.slice(0, 10)), liver(samples.slice(0, 90)), { name: 'bare', samples, genes: [] }];
  const { names } = await engine.run('nameGroups', { cohort, groups });
  expect(names.map(({ name, kind }) => [name, kind])).toEqual([
    ['Liver high', 'likely artefact'],
    ['Liver high', 'tumour programme'],
    ['bare', 'unclassified'],
  ]);
});

async function realFindings(path) {
  const read = await engine.read(await openFile(realData(path)));
  return (await find((await engine.run('prepare', { cohort: read.cohort, directory })).cohort)).findings;
}

realDataTest("scanb's first ten findings name its known biology, once each", { timeout: 60_000 }, async () => {
  const first = (await realFindings('scanb/expression.tsv.gz')).slice(0, 10).map(({ name }) => name);
  for (const topic of ['Oestrogen', 'Basal', 'Proliferation', 'ERBB2', 'T cells', 'Stroma', 'Adipocytes']) {
    expect(
      first.filter((name) => name.includes(topic)),
      topic,
    ).toHaveLength(1);
  }
});

realDataTest('sex is an artefact of crc_counts, whose genes are Entrez numbers', { timeout: 60_000 }, async () => {
  const findings = await realFindings('crc_counts/counts.tsv.gz');
  expect(named(/^Sex/, { findings }).kind).toBe('likely artefact');
  expect(findings[0].name).toMatch(/^Stroma/);
});
