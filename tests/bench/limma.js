// Times the first call of paired markers from counts, and of ranked enrichment, against edgeR and limma, in processor
// seconds on one thread. They come from Bioconductor, so this uses the Rscript on the PATH, not the other peers' R.
// Usage: node tests/bench/limma.js [GENES]
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { randomLcg, randomPoisson } from 'd3';
import { createEngine } from '../../web/engine/node.ts';
import { Bench, names, noise } from '../claims/support/bench.js';

const engine = await createEngine({ threads: 1 });
const bench = new Bench(engine);
const gmt = gunzipSync(await (await engine.shipped('go-bp.gmt.gz')).arrayBuffer()).toString();
const annotated = new Set(gmt.split('\n').flatMap((line) => line.split('\t').slice(2)));
const genes = [...annotated, ...names('OTHER', 20_000)].slice(0, Number(process.argv[2] ?? 20_000));
const samples = names('s', 200);

const random = randomLcg(0.5);
const poisson = randomPoisson.source(random);
const counts = noise(genes.length, samples.length, random, (gene, i) => 0.5 * (gene < 300 && i % 2)).map((row) => {
  const level = 2 ** (6 + 6 * random());
  return row.map((z) => poisson(level * Math.exp(0.4 * z))());
});
const table = await bench.table({
  arm: samples.map((_, i) => 'ab'[i % 2]),
  patient: samples.map((_, i) => `P${i >> 1}`),
});
const read = await bench.joined(await bench.cohort(counts, { genes, scale: 'counts' }), table);
const { geneSets } = await bench.readShipped('go-bp.gmt.gz');

async function timed(work) {
  const start = process.cpuUsage();
  const answer = await work();
  const { user, system } = process.cpuUsage(start);
  return { seconds: (user + system) / 1e6, answer };
}

let cohort;
const ours = {
  voom: await timed(async () => {
    ({ cohort } = await bench.run('prepare', { cohort: read }));
    const { groups } = await bench.run('markers', { cohort }, { by: 'arm' });
    return groups[0].genes.length + groups[1].genes.length;
  }),
  camera: await timed(async () => {
    const options = { by: 'arm', group: 'b', method: 'camera', paired: false, voom: false, confirm: false };
    return (await bench.run('enrich', { cohort, geneSets }, options)).groups[0].significant;
  }),
};
engine.close();

const folder = mkdtempSync(join(tmpdir(), 'exprism-'));
writeFileSync(join(folder, 'counts.tsv'), counts.map((row, gene) => [genes[gene], ...row].join('\t')).join('\n'));
writeFileSync(join(folder, 'sets.gmt'), gmt);
const theirs = JSON.parse(execFileSync('Rscript', [join(import.meta.dirname, 'peers/limma.R')], { cwd: folder }));
rmSync(folder, { recursive: true });

console.log(
  `| ${genes.length} genes x 200 samples | Exprism, s | R, s | Ratio | Found by each |\n| --- | ---: | ---: | ---: | --- |`,
);
for (const [job, title] of Object.entries({ voom: 'TMM, voom and 100 pairs', camera: 'camera on GO' })) {
  const [a, b] = [ours[job], theirs[job]];
  const cells = [a.seconds.toFixed(2), b.seconds.toFixed(2), (b.seconds / a.seconds).toFixed(1)];
  console.log(`| ${title} | ${cells.join(' | ')} | ${a.answer}, ${b.answer} |`);
  if (a.answer !== b.answer) process.exitCode = 1;
}
