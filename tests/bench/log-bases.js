// How public cohorts are read in each base of logarithms: rightly, with a question, or wrongly.
// Usage: EXPRISM_DATA=... node tests/bench/log-bases.js
import { join } from 'node:path';
import { createEngine, openFile, rowOf } from '../../dist/node/node.js';

const engine = await createEngine({ threads: 1 });
const mostSamples = 24;

async function matrixIn(path) {
  const { cohort } = await engine.read(await openFile(join(process.env.EXPRISM_DATA, path)), { asWritten: true });
  const { genes, values } = await engine.run('slice', { cohort });
  await engine.release(cohort);
  return genes.map((gene, row) => [gene, [...rowOf(values, row).slice(0, mostSamples)]]);
}

const mapped = (rows, change) => rows.map(([gene, values]) => [gene, values.map(change)]);
function perMillion(rows) {
  const totals = rows[0][1].map((_, sample) => rows.reduce((sum, [, values]) => sum + values[sample], 0));
  return mapped(rows, (value, sample) => (1e6 * value) / totals[sample]);
}
const logged = (rows) => mapped(rows, (value) => Math.log2(1 + value));

async function outcome(rows, scale) {
  const factor = { log: 1, ln: Math.LN2, log10: Math.log10(2) }[scale];
  const lines = rows.map(([gene, values]) => [gene, ...values.map((value) => (value * factor).toFixed(4))].join('\t'));
  const header = ['gene', ...rows[0][1].map((_, sample) => `S${sample}`)].join('\t');
  try {
    const contents = await engine.read(new File([[header, ...lines].join('\n')], 'matrix.tsv'));
    await engine.release(contents);
    return contents.used.scale === scale ? 'right' : 'wrong';
  } catch (error) {
    if (!error.question) throw error;
    return 'asked';
  }
}

const counts = await matrixIn('crc_counts/counts.tsv.gz');
const scanb = await matrixIn('scanb/expression.tsv.gz');
const cohorts = {
  'TCGA colorectal, counts': logged(counts),
  'TCGA colorectal, CPM': logged(perMillion(counts)),
  'Racle 2017, TPM': logged(await matrixIn('mixtures/racle/expression.tsv.gz')),
  'Monaco 2019, TPM of 1,296 genes': logged(await matrixIn('mixtures/monaco/expression.tsv.gz')),
  'SCAN-B, FPKM': scanb,
  'IMvigor210, 872 genes': await matrixIn('imvigor210/expression.tsv.gz'),
  'Bild 2006 tumours, arrays': await matrixIn('duke_gse3143/expression.tsv.gz'),
  'Wang 2005, 657 genes': await matrixIn('vdx/expression.tsv'),
  'Wang 2005, 966 probes': await matrixIn('vdx/expression_probes.tsv.gz'),
  'TCGA 2012, centred ratios': await matrixIn('tcga2012_348/expression.tsv.gz'),
  'Lapointe 2004, ratios': await matrixIn('souto/lapointe-2004-v1/expression.tsv.gz'),
  'Golub 1999, unnamed probes': await matrixIn('souto/golub-1999-v1/expression.tsv.gz'),
};
for (const [name, rows] of Object.entries(cohorts)) {
  const outcomes = [];
  for (const scale of ['log', 'ln', 'log10']) outcomes.push(`${scale}: ${await outcome(rows, scale)}`);
  console.log(name.padEnd(34), outcomes.join('  '));
}
for (const parts of [100, 20, 10]) {
  let asked = 0;
  for (let part = 0; part < parts; part++) {
    const panel = scanb.filter((_, row) => row % parts === part);
    asked += (await outcome(panel, 'log')) !== 'right';
  }
  console.log(`SCAN-B in log2, panels of ${scanb.length / parts} genes: ${asked} of ${parts} asked about`);
}
engine.close();
