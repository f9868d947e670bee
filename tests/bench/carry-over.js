// How calls hold in parts of a cohort and on other platforms, as Markdown tables:
// `node tests/bench/carry-over.js subtypes|centres|models [--draws 100] [--seed 1] [--list]`.
// It needs $EXPRISM_DATA.
import { parseArgs } from 'node:util';
import { mean, randomLcg, range } from 'd3';
import { createEngine } from '../../web/engine/node.ts';
import { rowOf } from '../../web/engine/values.ts';
import { Bench, shuffled } from '../claims/support/bench.js';

const { values: flags, positionals } = parseArgs({
  options: {
    list: { type: 'boolean' },
    draws: { type: 'string', default: '100' },
    seed: { type: 'string', default: '1' },
  },
  allowPositionals: true,
});
const bench = new Bench(await createEngine({ threads: 1 }));
const print = (...cells) => console.log(`| ${cells.join(' | ')} |`);
const percent = (share) => `${Math.round(100 * share)}%`;

const files = {
  scanb: 'scanb/expression.tsv.gz',
  tcga2012_348: 'tcga2012_348/expression.tsv.gz',
  vdx: 'vdx/expression.tsv',
  nki150: 'nki150/expression.tsv',
  duke_gse3143: 'duke_gse3143/expression.tsv.gz',
  parker200: 'parker200/expression.tsv',
  training232: 'parker200/training232_expression.tsv',
};

const studies = {
  scanb: 'SCAN-B',
  tcga2012_348: 'TCGA 2012',
  vdx: 'Wang 2005',
  nki150: 'van de Vijver 2002',
  duke_gse3143: 'Bild 2006',
  parker200: 'Parker 2009, example',
  training232: 'Parker 2009, training',
};

async function open(name) {
  const { cohort } = await bench.readReal(files[name]);
  const { samples } = await bench.run('slice', { cohort, genes: [] });
  if (!files[name].startsWith(name) || name === 'parker200') return { name, cohort, samples, levels: {} };
  const { table } = await bench.readReal(`${name}/clinical.tsv`, { as: 'table' });
  const levels = {};
  for (const by of ['PAM50', 'ER', 'PR', 'HER2', 'grade', 'node']) {
    const found = await orRefused(bench.run('levels', { clinical: table }, { by }));
    if (found) levels[by] = found.groups;
  }
  return { name, cohort, samples, table, levels };
}

const orRefused = (result) => result.catch((error) => (error.kind === 'input' ? undefined : Promise.reject(error)));

async function partOf(cohort, wanted) {
  const { genes, samples, values } = await bench.run('slice', { cohort, ...wanted });
  const rows = genes.map((_, gene) => [...rowOf(values, gene)]);
  return bench.cohort(rows, { genes, samples, scale: 'log' });
}

function drawn(samples, size) {
  const random = randomLcg(Number(flags.seed));
  return range(Number(flags.draws)).map((draw) => ({
    name: `${draw}`,
    samples: shuffled(samples, random).slice(0, size),
  }));
}

const clinicalSubsets = (levels) =>
  ['ER', 'PR', 'HER2', 'grade', 'node'].flatMap((by) =>
    (levels[by] ?? []).map((level) => ({ ...level, name: `${by} ${level.name}` })),
  );

function subsetsOf({ samples, levels }, classes) {
  const union = (groups, name) => ({ name, samples: groups.flatMap((group) => group.samples) });
  return {
    'Random 60': drawn(samples, 60),
    'One subtype': levels.PAM50 ?? classes,
    'By a clinical column': clinicalSubsets(levels),
    'All but one subtype': classes.map((one) =>
      union(
        classes.filter((other) => other !== one),
        `no ${one.name}`,
      ),
    ),
    'Two subtypes': classes.flatMap((one, i) =>
      classes.slice(i + 1).map((other) => union([one, other], `${one.name} ${other.name}`)),
    ),
  };
}

const callsOf = ({ samples, calls }) => new Map(samples.map((sample, index) => [sample, calls[index]]));
const agreement = ({ samples, calls }, known) => mean(samples, (sample, index) => calls[index] === known.get(sample));

/** As "accepted of tried (accepted, but under 85%)". */
async function tally(subsets, label, agreementOf) {
  const tried = subsets.filter(({ samples }) => samples.length >= 10);
  let [accepted, poor] = [0, 0];
  for (const { name, samples } of tried) {
    const share = await bench.scoped(() => agreementOf(samples));
    if (share === undefined) continue;
    accepted++;
    if (share < 0.85) poor++;
    if (share < 0.85 && flags.list) console.error(`  ${label}, ${name} (${samples.length}): ${percent(share)}`);
  }
  return tried.length > 0 ? `${accepted} of ${tried.length} (${poor})` : '';
}

const signatures = { PAM50: 'pam50_current_symbols.tsv', 'PAM50 of 2009': 'pam50_centroids.txt', Hu: 'hu2006.tsv' };
const centroidsOf = async (signature) => (await bench.readReal(`centroids/${signatures[signature]}`)).cohort;

async function subtypes() {
  const cases = [
    ...['scanb', 'vdx', 'duke_gse3143', 'nki150'].map((name) => [name, 'PAM50']),
    ...['parker200', 'training232'].map((name) => [name, 'PAM50 of 2009']),
    ...['scanb', 'duke_gse3143'].map((name) => [name, 'Hu']),
  ];
  print('Cohort', 'Centroids', 'ER column', ...Object.keys(subsetsOf({ samples: [], levels: {} }, [])));
  for (const [name, signature] of cases) {
    const opened = await open(name);
    const centroids = await centroidsOf(signature);
    const { genes } = await bench.run('subtypes', { cohort: opened.cohort, centroids }, { centring: 'median' });
    for (const table of new Set([undefined, opened.table])) {
      const call = async (samples) => {
        const part = await partOf(opened.cohort, { genes, samples });
        return orRefused(bench.run('subtypes', { cohort: table ? await bench.joined(part, table) : part, centroids }));
      };
      const whole = await call(opened.samples);
      const cells = [];
      for (const subsets of Object.values(subsetsOf(opened, whole.groups))) {
        cells.push(
          await tally(subsets, name, async (samples) => {
            const result = await call(samples);
            return result && agreement(result, callsOf(whole));
          }),
        );
      }
      print(studies[name], signature, table ? 'yes' : 'no', ...cells);
    }
  }
}

const platforms = ['scanb', 'tcga2012_348', 'vdx', 'nki150', 'duke_gse3143'];

async function acceptedAlone({ cohort, samples }, genes, call) {
  const tried = samples.filter((_, index) => index % Math.floor(samples.length / 50) === 0).slice(0, 50);
  let accepted = 0;
  for (const sample of tried) {
    const result = await bench.scoped(async () => orRefused(call(await partOf(cohort, { genes, samples: [sample] }))));
    if (result) accepted++;
  }
  return accepted;
}

/** Of 50 single samples of each cohort, how many are called from another's stored centres. */
async function centres() {
  const cohorts = await Promise.all(platforms.filter((name) => name !== 'tcga2012_348').map(open));
  const centroids = await centroidsOf('PAM50');
  print('Centres from', ...cohorts.map(({ name }) => studies[name]));
  for (const { name, cohort } of cohorts) {
    const { genes, centres, spreads } = await bench.run('subtypes', { cohort, centroids });
    const rows = centres.map((centre, gene) => [centre, spreads[gene]]);
    const stored = await bench.cohort(rows, { genes, samples: ['centre', 'spread'], scale: 'log' });
    const call = (one) => bench.run('subtypes', { cohort: one, centroids, centres: stored });
    const cells = [];
    for (const other of cohorts) cells.push(await acceptedAlone(other, genes, call));
    print(studies[name], ...cells);
  }
}

/** The share of a result's calls, in or out of each group, that are as in another result. */
function sameCalls(result, known) {
  const shares = result.groups.flatMap(({ name, samples, population }) => {
    const [members, expected] = [samples, known.groups.find((group) => group.name === name)?.samples];
    return expected ? [mean(population, (sample) => members.includes(sample) === expected.includes(sample))] : [];
  });
  return shares.length > 0 ? Math.min(...shares) : undefined;
}

async function models() {
  const cohorts = await Promise.all(platforms.map(open));
  print(
    'PAM50 model of',
    'Applied to',
    'Coherent',
    'Groups called',
    'Single samples of 50',
    'Random 60',
    'One subtype',
    'By a clinical column',
  );
  for (const source of cohorts.filter(({ levels }) => levels.PAM50)) {
    const { file, model } = await bench.run('freeze', { cohort: source.cohort, groups: source.levels.PAM50 });
    const genes = [
      ...new Set([model.reference, ...model.signatures.map((each) => each.genes)].flat().map(({ name }) => name)),
    ];
    const apply = (cohort) => bench.run('apply', { cohort, model: file });
    if (flags.list)
      console.error(model.signatures.map((each) => [each.name, each.fidelity, each.heldOutFidelity, each.share]));
    for (const target of cohorts) {
      const whole = await orRefused(apply(target.cohort));
      if (flags.list)
        console.error(
          whole?.notes,
          whole?.signatures.map((each) => [each.members, each.test?.retained].join(' ')),
        );
      const cells = [await acceptedAlone(target, undefined, apply)];
      const random = drawn(target.samples, 60);
      const groupsCalled = [];
      for (const subsets of [random, target.levels.PAM50 ?? [], clinicalSubsets(target.levels)]) {
        cells.push(
          await tally(subsets, target.name, async (samples) => {
            const result = await orRefused(apply(await partOf(target.cohort, { genes, samples })));
            if (subsets === random) groupsCalled.push(result?.groups.length ?? 0);
            return result && whole && sameCalls(result, whole);
          }),
        );
      }
      const tests = whole?.signatures.flatMap(({ test }) => test ?? []);
      print(
        studies[source.name],
        studies[target.name],
        tests ? `${tests.filter(({ holds }) => holds).length} of ${tests.length}` : 'refused',
        `${whole?.groups.length ?? 0}; ${mean(groupsCalled).toFixed(1)}`,
        ...cells,
      );
    }
  }
}

for (const name of positionals) await { subtypes, centres, models }[name]();
bench.engine.close();
