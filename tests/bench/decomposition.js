// Prints how well `decompose` and its peers find what was measured in the cohorts of $EXPRISM_DATA.
// The arguments name the peers to run: gsva, wsum, mlm, ulm and nu-svr. They need Rscript on the PATH, with Debian's
// r-bioc-gsva, r-bioc-decoupler, r-cran-e1071 and r-cran-jsonlite.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { mean, transpose } from 'd3';
import { builtIns, createEngine } from '../../web/engine/node.ts';
import * as truth from './measured-truth.js';

const peers = process.argv.slice(2);
const activityPeers = peers.filter((peer) => peer !== 'nu-svr');
const folder = mkdtempSync(join(tmpdir(), 'exprism-'));
const print = (cells) =>
  console.log(`| ${cells.map((cell) => (typeof cell === 'number' ? cell.toFixed(3) : cell)).join(' | ')} |`);
function heading(cells) {
  console.log();
  print(cells);
  print(cells.map(() => '---'));
}

function inPeer(method, ...files) {
  const script = join(import.meta.dirname, 'peers/decomposition.R');
  const output = execFileSync('Rscript', [script, method, ...files], { encoding: 'utf8', maxBuffer: 1 << 28 });
  return JSON.parse(output.trim().split('\n').at(-1));
}

/** A built-in collection as a file of source, target and weight. */
function networkOf(name) {
  const { shipped, role } = builtIns[name];
  const text = gunzipSync(readFileSync(join(import.meta.dirname, '../../public/data', shipped))).toString();
  const lines = text
    .trimEnd()
    .split('\n')
    .map((line) => line.split('\t'));
  const edges =
    role === 'geneSets'
      ? lines.flatMap(([set, , ...genes]) => genes.map((gene) => [set, gene, 1]))
      : lines
          .slice(1)
          .flatMap(([gene, ...weights]) => weights.map((weight, j) => [lines[0][j + 1], gene, Number(weight)]));
  const rows = [['source', 'target', 'mor'], ...edges.filter(([, , weight]) => weight)];
  const path = join(folder, `${name}.tsv`);
  writeFileSync(path, `${rows.map((row) => row.join('\t')).join('\n')}\n`);
  return path;
}

const nameOf = (source) => Object.values(source)[0];
const mixtureFiles = (name) =>
  ['expression.tsv.gz', 'reference.tsv'].map((file) => truth.pathOf(`mixtures/${name}/${file}`));

async function activities(engine) {
  heading(['AUC for ER', 'Exprism', ...activityPeers]);
  for (const each of [...truth.oestrogenCases, ...truth.furtherOestrogenCases]) {
    const theirs = (truth.oestrogenCases.includes(each) ? activityPeers : []).map((peer) => {
      const matrix = truth.pathOf(`${each.cohort}/${each.matrix}`);
      const { samples, components, estimates } = inPeer(peer, matrix, networkOf(nameOf(each.source)));
      return truth.aucForEr(each.cohort, samples, estimates[components.indexOf(each.component)]);
    });
    print([`${each.cohort}, ${nameOf(each.source)}`, await truth.oestrogenAuc(engine, each), ...theirs]);
  }
  heading(['Purity', 'r']);
  print(['crc_counts', await truth.purityCorrelation(engine, 'crc_counts', 'counts.tsv.gz', 'purity')]);
}

async function fractions(engine) {
  heading(['Mixtures', 'Method', 'Misplaced', 'Per-type r', 'Error of other', 'Within the interval']);
  const ours = [];
  for (const name of truth.mixtures) {
    ours.push(truth.scoreMixture(name, await truth.decomposeMixture(engine, name)));
    print([name, 'Exprism', ...Object.values(ours.at(-1))]);
    if (!peers.includes('nu-svr')) continue;
    const { samples, components, estimates } = inPeer('nu-svr', ...mixtureFiles(name));
    const matrix = { columns: components.length, values: transpose(estimates).flat() };
    const { misplaced, r } = truth.scoreMixture(name, { samples, components, fractions: matrix });
    print([name, 'nu-SVR', misplaced, r]);
  }
  print(['Mean', 'Exprism', mean(ours, ({ misplaced }) => misplaced), mean(ours, ({ r }) => r)]);
  heading(['Rat tissues in the reference', 'r', 'Error of other']);
  for (const tissues of [
    ['Liver', 'Brain', 'Lung'],
    ['Liver', 'Brain'],
    ['Liver', 'Lung'],
    ['Brain', 'Lung'],
  ])
    print([tissues.join(', '), ...Object.values(await truth.ratTissues(engine, tissues))]);
}

const engine = await createEngine();
await activities(engine);
await fractions(engine);
await engine.close();
rmSync(folder, { recursive: true });
