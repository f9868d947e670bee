// What a claim's trials work with: the engine, and data real or made up.
import { join } from 'node:path';
import { randomNormal, shuffler } from 'd3';
import { openFile } from '../../../web/engine/node.ts';

/** Names such as s0, s1, s2. */
export const names = (prefix, count, from = 0) => Array.from({ length: count }, (_, i) => `${prefix}${from + i}`);

/** A copy in random order. */
export const shuffled = (items, random) => shuffler(random)([...items]);

/** values[gene][sample]: standard normal noise, plus `shift(gene, sample)`. */
export function noise(genes, samples, random, shift = () => 0) {
  const normal = randomNormal.source(random)();
  return Array.from({ length: genes }, (_, gene) =>
    Array.from({ length: samples }, (_, sample) => Math.round(1000 * (normal() + shift(gene, sample))) / 1000),
  );
}

/** Of the reported items, the share that is false; and of the true ones, the share reported. */
export function againstTruth(reported, truth) {
  const right = new Set(reported).intersection(new Set(truth)).size;
  return { wrong: reported.length > 0 ? 1 - right / reported.length : 0, found: right / truth.length };
}

/** Whatever `prepare` makes lasts for all trials; whatever a trial makes is freed after it. */
export class Bench {
  #made = [];

  #realFiles;

  /** Benches that are given one `realFiles` map read each real file once, and never free it. */
  constructor(engine, realFiles) {
    this.engine = engine;
    this.#realFiles = realFiles;
  }

  async scoped(task) {
    const from = this.#made.length;
    try {
      return await task();
    } finally {
      await this.engine.release(this.#made.splice(from));
    }
  }

  #keep(result) {
    this.#made.push(result);
    return result;
  }

  async run(command, inputs, options) {
    return this.#keep(await this.engine.run(command, inputs, options));
  }

  async read(file, options) {
    return this.#keep(await this.engine.read(file, options));
  }

  /** A file under $EXPRISM_DATA. */
  async readReal(path, options) {
    const file = await openFile(join(process.env.EXPRISM_DATA, path));
    if (!this.#realFiles) return this.read(file, options);
    const key = JSON.stringify([path, options]);
    if (!this.#realFiles.has(key)) this.#realFiles.set(key, await this.engine.read(file, options));
    return this.#realFiles.get(key);
  }

  /** A file in public/data. */
  async readShipped(name) {
    return this.read(await this.engine.shipped(name));
  }

  /** A real cohort, prepared, with its clinical table as a handle and as `columns[name][sample]`. */
  async real(folder, { matrix = 'expression.tsv.gz', ...preparation } = {}) {
    const { cohort: read } = await this.readReal(`${folder}/${matrix}`);
    const { table } = await this.readReal(`${folder}/clinical.tsv`, { as: 'table' });
    const { cohort, clinical } = await this.run('prepare', { cohort: await this.joined(read, table) }, preparation);
    const { genes, samples, clinical: columns } = await this.run('inspect', { cohort });
    return { cohort, clinical, genes, samples, columns };
  }

  /** From values[gene][sample], on a log scale unless `scale` says otherwise. */
  async cohort(values, { genes = names('g', values.length), samples = names('s', values[0].length), scale } = {}) {
    return (await this.run('makeCohort', { genes, samples, values }, { scale })).cohort;
  }

  /** From columns[name][sample], read as a clinical file would be. */
  async table(columns, samples = names('s', Object.values(columns)[0].length)) {
    const rows = samples.map((sample, row) => [sample, ...Object.values(columns).map((cells) => cells[row] ?? 'NA')]);
    const text = [['sample', ...Object.keys(columns)], ...rows].map((row) => `${row.join('\t')}\n`).join('');
    const { table } = await this.read(new File([text], 'clinical.tsv'), { as: 'table' });
    return (await this.run('joinTables', { tables: [table] })).table;
  }

  /** The cohort with the table's columns added. */
  async joined(cohort, table) {
    return (await this.run('join', { cohort, tables: [table] })).cohort;
  }

  /** From members[name], a list of genes. */
  async geneSets(members) {
    const text = Object.entries(members).map(([name, genes]) => [name, '', ...genes].join('\t'));
    return (await this.read(new File([text.join('\n')], 'sets.gmt'))).geneSets;
  }
}
