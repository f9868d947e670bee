// The files that jobs ask for, made once and kept outside the checkout.
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { createEngine, rowOf } from '../../dist/node/node.js';
import { cache, root } from '../../scripts/environments.mjs';

export const folder = join(cache, 'bench');
mkdirSync(folder, { recursive: true });

async function file(name, write) {
  const path = join(folder, name);
  if (!existsSync(path)) {
    const partial = `${path}.${process.pid}`;
    await write(partial);
    renameSync(partial, path);
  }
  return path;
}

/** Unpacked, so that every peer can read it. */
function plain(path, name) {
  if (!path.endsWith('.gz')) return path;
  return file(name.replace(/\.gz$/, ''), (target) => writeFileSync(target, gunzipSync(readFileSync(path))));
}

async function simulated(options) {
  const engine = await createEngine();
  const { cohort, truth } = await engine.run('simulate', {}, options);
  return { truth, ...(await engine.run('slice', { cohort }).finally(() => engine.close())) };
}

async function* simulatedLines(options, rename = (genes) => genes) {
  const { genes, samples, values } = await simulated(options);
  yield `gene\t${samples.join('\t')}\n`;
  for (const [row, gene] of rename(genes).entries()) {
    yield `${gene}\t${Array.from(rowOf(values, row), (value) => Math.round(value * 1e4) / 1e4).join('\t')}\n`;
  }
}

/** The made-up genes take the names of those genes of the sets that the cohort lacks, while there are any. */
function namedAfter(sets, genes) {
  const lines = gunzipSync(readFileSync(join(root, 'public/data', sets)))
    .toString()
    .trimEnd()
    .split('\n');
  const lacking = new Set(lines.flatMap((line) => line.split('\t').slice(2))).difference(new Set(genes)).values();
  return genes.map((gene) => (/^SIM\d{5}$/.test(gene) ? (lacking.next().value ?? gene) : gene));
}

export const make = {
  /** The simulated cohort as TSV; takes the options of `simulate`. */
  cohort: (options) =>
    file(`simulated-${Object.entries(options).flat().join('-')}.tsv`, (path) =>
      writeFile(path, simulatedLines(options)),
    ),
  /** The same, holding the genes of a shipped collection of gene sets. */
  cohortNamedAfter: (sets, options) =>
    file(`simulated-${Object.entries(options).flat().join('-')}-${sets}.tsv`, (path) =>
      writeFile(
        path,
        simulatedLines(options, (genes) => namedAfter(sets, genes)),
      ),
    ),
  /** No file, but that cohort's `genes`, `samples` and planted `truth`. */
  namesAndTruth: simulated,
  /** A file under $EXPRISM_DATA; undefined where that is not set. */
  real: (path) =>
    process.env.EXPRISM_DATA
      ? plain(join(process.env.EXPRISM_DATA, path), `real-${path.replaceAll('/', '-')}`)
      : undefined,
  shipped: (name) => plain(join(root, 'public/data', name), name),
  shippedText: async (name) => readFileSync(await make.shipped(name), 'utf8'),
  /** Any other file. `lines` is a generator, called only if no file of that name has been made before. */
  text: (name, lines) => file(name, (path) => writeFile(path, lines())),
};
