import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { openFile } from '../../web/engine/node.ts';
import { jaccard } from '../bench/agreement.js';
import { useCli } from './support/cli.js';
import { realData, realDataTest, useEngine } from './support/engine.js';

const engine = await useEngine();
const first = await engine.run('simulate', {}, { samples: 200, genes: 1000 });
const second = await engine.run('simulate', {}, { samples: 150, genes: 1000, seed: 2 });
const basalOf = ({ truth }) => truth.subtypes.find(({ name }) => name === 'Basal').samples;
const closestTo = (samples, groups) =>
  groups.reduce((best, group) => (jaccard(group.samples, samples) > jaccard(best.samples, samples) ? group : best));
const apply = (cohort, model, options) => engine.run('apply', { cohort, model }, options);

/** Part of a cohort, each value changed by `change(value, gene, sample)`. */
async function derived(cohort, part, change = (value) => value) {
  const { genes, samples, values } = await engine.run('slice', { cohort, ...part });
  const rows = genes.map((_, i) => samples.map((_, j) => change(values.values[i * samples.length + j], i, j)));
  return (await engine.run('makeCohort', { genes, samples, values: rows })).cohort;
}

describe('stability', () => {
  test('a clear group always recurs, and the samples at the edge of a blurred one stay in it less often', async () => {
    const { findings, samples, membership } = await engine.run(
      'biclusterStability',
      { cohort: first.cohort },
      { resamples: 5 },
    );
    const { biclusters } = await engine.run('biclusters', { cohort: first.cohort });
    expect(findings.map((each) => each.samples)).toEqual(biclusters.map((each) => each.samples));
    const basal = closestTo(basalOf(first), findings);
    expect(basal.recurrence).toBe(1);
    expect(basal.firmness.filter((firmness) => firmness === 1).length).toBeGreaterThan(0.9 * basal.samples.length);
    const weakest = findings.reduce((a, b) => (b.overlap < a.overlap ? b : a));
    expect(weakest.recurrence).toBeLessThan(0.8);
    expect(Math.min(...weakest.firmness)).toBeLessThan(1);
    const row = findings.indexOf(weakest) * samples.length;
    expect(weakest.samples.map((sample) => membership.values[row + samples.indexOf(sample)])).toEqual(weakest.firmness);
  });

  test('contexts are resampled with their own options', async () => {
    const { findings } = await engine.run('contextStability', { cohort: first.cohort }, { resamples: 5, most: 8 });
    expect(findings).toHaveLength(8);
    expect(findings[0].recurrence).toBeGreaterThanOrEqual(0.8);
  });

  test('too few samples are refused, and no findings are a result', async () => {
    const few = await derived(first.cohort, { samples: basalOf(first).slice(0, 9) });
    await expect(engine.run('biclusterStability', { cohort: few })).rejects.toThrow('at least 10 samples, not 9');
    const noise = await engine.run('shuffleGenes', { cohort: first.cohort });
    expect(await engine.run('biclusterStability', noise)).toMatchObject({ findings: [], resamples: 0 });
  });
});

const { model, file } = await engine.run('freeze', { cohort: first.cohort });
const own = await apply(first.cohort, file);
const { name } = closestTo(basalOf(first), own.groups);
const named = (list) => list.find((each) => each.name === name);
const replica = await apply(second.cohort, file);

describe('a model of biclusters', () => {
  test('names no sample, and gives its own cohort the recorded shares and coherence', () => {
    for (const sample of own.samples) expect(file).not.toContain(sample);
    expect(JSON.parse(file)).toEqual(model);
    model.signatures.forEach(({ share, coherence }, index) => {
      expect(own.signatures[index].members).toBe(Math.round(200 * share));
      expect(own.signatures[index].test.coherence).toBeCloseTo(coherence, 6);
    });
  });

  test('finds the group and its associations in other patients', () => {
    expect(replica.centring).toBe('model');
    expect(jaccard(named(replica.groups).samples, basalOf(second))).toBeGreaterThan(0.9);
    expect(named(replica.signatures).test.holds).toBe(true);
    const er = replica.associations.find(({ original }) => original.group === name && original.feature === 'ER');
    expect(er).toMatchObject({ verdict: 'replicated', observed: { level: er.original.level } });
  });

  test('finds no coherence and few associations in shuffled genes', async () => {
    const { cohort } = await engine.run('shuffleGenes', { cohort: second.cohort });
    const { signatures, associations } = await apply(cohort, file);
    expect(signatures.filter(({ test }) => test.holds).length).toBeLessThan(0.25 * signatures.length);
    expect(associations.filter(({ verdict }) => verdict === 'replicated').length).toBeLessThan(
      0.15 * associations.length,
    );
  });

  test('scores a sample alike alone, among its own kind and in its cohort', async () => {
    const samples = basalOf(second);
    const margin = named(replica.signatures).margins[replica.samples.indexOf(samples[0])];
    for (const part of [samples.slice(0, 1), samples]) {
      const result = await apply(await derived(second.cohort, { samples: part }), file);
      expect(named(result.signatures).margins[0]).toBe(margin);
    }
  });

  test('crosses to another scale with half of the genes, but not for one sample', async () => {
    const { genes } = await engine.run('slice', { cohort: second.cohort });
    const part = { genes: genes.filter((_, i) => i % 2 === 0) };
    const rescale = (value, i, j) => ((i + j) % 20 === 0 ? null : 0.3 * value + (i % 7));
    const result = await apply(await derived(second.cohort, part, rescale), file);
    expect(result.centring).toBe('cohort');
    expect(jaccard(named(result.groups).samples, basalOf(second))).toBeGreaterThan(0.85);
    const lost = named(model.signatures).genes.filter((gene) => !part.genes.includes(gene.name));
    expect(named(result.signatures).missingGenes).toEqual(lost.map((gene) => gene.name));
    const one = await derived(second.cohort, { ...part, samples: [result.samples[0]] }, rescale);
    await expect(apply(one, file)).rejects.toThrow('not on the scale');
  });

  test('says so if the cohort lacks its genes', async () => {
    const { cohort } = await engine.run('makeCohort', { genes: ['x'], samples: ['a'], values: [[1]] });
    await expect(apply(cohort, file)).rejects.toThrow("has 0 of the model's");
  });

  test.each([
    ['cut short', () => file.slice(0, -50), 'damaged: it is not whole JSON'],
    ['newer', () => JSON.stringify({ ...model, version: 2, signatures: 'changed' }), 'newer Exprism (format 2'],
    ['of another kind', () => '{"format":"exprism-recipe"}', 'not an Exprism model'],
    ['empty', () => '', 'not an Exprism model'],
    ['without groups', () => JSON.stringify({ ...model, signatures: [] }), 'damaged. It must hold'],
    ['with text for a number', () => file.replace(/"threshold":[^,]+/, '"threshold":"x"'), 'damaged. "threshold"'],
    ['with no spread', () => file.replace(/"sd":[^,]+/, '"sd":0'), 'has no spread'],
  ])('a file that is %s gets a clear message', async (_, text, message) => {
    await expect(apply(second.cohort, text())).rejects.toThrow(message);
  });
});

test('a version 1 file gives the scores that its formula defines', async () => {
  const model = readFileSync('tests/reference/models/version-1.json', 'utf8');
  const values = [
    [9, 5, null],
    [1, 3, 1],
    [6, null, 4],
  ];
  const { cohort } = await engine.run('makeCohort', { genes: ['A', 'B', 'C'], samples: ['x', 'y', 'z'], values });
  const { signatures, groups, associations } = await apply(cohort, model, { centring: 'model' });
  const scores = [(1.6 + 1.2 + 0.5) / 1.25, 0, (1.2 - 0.5) / 0.61];
  expect(signatures[0].margins).toEqual(scores.map((score) => expect.closeTo((score - 1) / 2, 6)));
  expect(groups[0].samples).toEqual(['x', 'z']);
  expect(associations[0].verdict).toBe('untested');
});

test('groups without genes get markers, and tiny groups stay out of a model', async () => {
  const groups = [
    { name: 'Basal', samples: basalOf(first), genes: [] },
    { name: 'One patient', samples: basalOf(first).slice(0, 1), genes: [] },
  ];
  const { model, notes } = await engine.run('freeze', { cohort: first.cohort, groups });
  expect(model.signatures).toMatchObject([{ name: 'Basal', fidelity: expect.closeTo(1, 1) }]);
  expect(notes[0]).toContain('Left out One patient');
  await expect(engine.run('freeze', { cohort: first.cohort, groups: [groups[1]] })).rejects.toThrow(
    'nothing to freeze',
  );
});

test('a frozen decomposition gives one sample the weights it had in its cohort', async () => {
  const { cohort, perturbations, classes } = first;
  const { file } = await engine.run('freezeDecomposition', { cohort, perturbations, classes });
  const { samples, components, weights } = await engine.run('decompose', { cohort, perturbations, classes });
  const { decomposition } = await apply(await derived(cohort, { samples: [samples[0]] }), file);
  expect([...decomposition.weights.values]).toEqual([...weights.values.slice(0, components.length)]);
});

describe('the command line', () => {
  const cli = useCli();
  test('freezes contexts into a file, and applies it', () => {
    cli.run('example', '--out', '.', '--samples', 120, '--genes', 1000);
    const data = ['expression.tsv', '--clinical', 'clinical.tsv'];
    const { model } = cli.run('freeze', ...data, '--analysis', 'contexts', '--out', 'frozen');
    const { source, groups } = cli.run('apply', ...data, '--model', 'frozen/model.json', '--out', 'applied');
    expect([source, groups.length]).toEqual(['contexts', model.signatures.length]);
    expect(cli.fail('apply', 'expression.tsv', '--model', 'clinical.tsv')).toContain('not an Exprism model');
  });
});

describe('on public cohorts', () => {
  async function open(folder) {
    const { cohort } = await engine.read(await openFile(realData(`${folder}/expression.tsv.gz`)));
    const { table } = await engine.read(await openFile(realData(`${folder}/clinical.tsv`)));
    return { cohort: (await engine.run('prepare', { cohort })).cohort, clinical: table };
  }

  async function narrowed(cohort, samples) {
    const { table } = await engine.read(new File([['sample', ...samples].join('\n')], 'samples.tsv'), { as: 'table' });
    return (await engine.run('prepare', { cohort, sampleList: table })).cohort;
  }

  /** The group is chosen in the model's own cohort, and only then scored in the other. */
  async function basalAgreement(from, to) {
    const { file } = await engine.run('freeze', { cohort: from.cohort });
    const basal = async ({ cohort, clinical }, keep) => {
      const { groups, samples } = await apply(cohort, file);
      const { groups: levels } = await engine.run('levels', { clinical }, { by: 'PAM50' });
      const isBasal = new Set(levels.find(({ name }) => name === 'Basal').samples);
      const text = ['sample\tbasal', ...samples.map((sample) => `${sample}\t${isBasal.has(sample) ? 'yes' : 'no'}`)];
      const { table } = await engine.read(new File([text.join('\n')], 'basal.tsv'), { as: 'table' });
      return (await engine.run('subtypeCapture', { groups: groups.filter(keep), clinical: table }, { by: 'basal' }))
        .classes[0];
    };
    const { group } = await basal(from, () => true);
    return (await basal(to, ({ name }) => name === group)).agreement;
  }

  realDataTest("a model frozen on half of scanb gives the other half's basal group", async () => {
    const { cohort, clinical } = await open('scanb');
    const { samples } = await engine.run('slice', { cohort, genes: [] });
    const half = async (side) => ({
      cohort: await narrowed(
        cohort,
        samples.filter((_, j) => j % 2 === side),
      ),
      clinical,
    });
    const [even, odd] = [await half(0), await half(1)];
    const scores = [await basalAgreement(even, odd), await basalAgreement(odd, even)];
    expect(Math.min(...scores)).toBeGreaterThanOrEqual(0.8);
  });

  realDataTest('one tumour, or a cohort of one subtype, is scored as it was among all the others', async () => {
    const { cohort, clinical } = await open('scanb');
    const { groups } = await engine.run('levels', { clinical }, { by: 'PAM50' });
    const { file } = await engine.run('freeze', { cohort, groups });
    const parts = groups.flatMap(({ samples }) => [samples, samples.slice(0, 1)]);
    for (const samples of parts) expect((await apply(await narrowed(cohort, samples), file)).centring).toBe('model');
  });

  realDataTest('a model frozen on tcga2012_348 finds the basal group in scanb', async () => {
    const score = await basalAgreement(await open('tcga2012_348'), await open('scanb'));
    expect(score).toBeGreaterThanOrEqual(0.8);
  });
});
