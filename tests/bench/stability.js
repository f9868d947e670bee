// Prints how the stability from the resamples' lighter searches agrees with that from whole ones, as a Markdown table.
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { mean, randomLcg } from 'd3';
import { createEngine, openFile } from '../../web/engine/node.ts';
import { names, noise } from '../claims/support/bench.js';
import { correlation } from './agreement.js';
import { printRow } from './souto.js';

const { values, positionals } = parseArgs({
  options: { resamples: { type: 'string', default: '20' }, threads: { type: 'string', default: '2' } },
  allowPositionals: true,
});
const engine = await createEngine({ threads: Number(values.threads) });

const real = (path) => async () => engine.read(await openFile(join(process.env.EXPRISM_DATA, path)));
const simulated = (shift) => () =>
  engine.run('makeCohort', {
    genes: names('g', 3000),
    samples: names('s', 120),
    values: noise(3000, 120, randomLcg(1), shift),
  });
/** Twelve blocks of 25 genes by 20 samples, from too faint to find up to plain. */
const faintBlocks = (gene, sample) => {
  const block = Math.floor(gene / 25);
  return block < 12 && (sample * (6 * block + 1) + 17 * block) % 127 < 21 ? 0.9 + 0.08 * block : 0;
};

/** Noise has no biclusters, and contexts only if the test against chance is switched off. */
const cohorts = {
  scanb: { open: real('scanb/expression.tsv.gz') },
  tcga2012_348: { open: real('tcga2012_348/expression.tsv.gz') },
  vdx: { open: real('vdx/expression.tsv') },
  duke_gse3143: { open: real('duke_gse3143/expression.tsv.gz') },
  nki150: { open: real('nki150/expression.tsv') },
  bild_hmec: { open: real('bild_hmec/expression.tsv') },
  faint: { open: simulated(faintBlocks) },
  noise: { open: simulated(), context: { fdr: 1, minGenes: 2, conditioning: 0.3 } },
};

printRow(['Cohort', 'Findings', 'Mean recurrence: whole', 'Lighter', 'Correlation', 'Mean overlap: whole', 'Lighter']);
printRow(['---', '---', ...Array(5).fill('---:')]);
for (const name of positionals.length > 0 ? positionals : Object.keys(cohorts)) {
  const { cohort } = await cohorts[name].open();
  for (const kind of ['bicluster', 'context']) {
    const options = { ...cohorts[name][kind], resamples: Number(values.resamples) };
    const resample = async (wholeSearch) =>
      (await engine.run(`${kind}Stability`, { cohort }, { ...options, wholeSearch })).findings;
    const both = [await resample(true), await resample(false)];
    if (both[0].length === 0) continue;
    const [recurrences, overlaps] = ['recurrence', 'overlap'].map((field) =>
      both.map((findings) => findings.map((finding) => finding[field])),
    );
    const figures = [
      ...recurrences.map((each) => mean(each)),
      correlation(...recurrences),
      ...overlaps.map((each) => mean(each)),
    ];
    printRow([name, `${both[0].length} ${kind}s`, ...figures]);
  }
}
engine.close();
