// Public cohorts in which what `decompose` estimates was also measured, and the scores against that.
// They are read from $EXPRISM_DATA, and prepared as the page and the command line prepare them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { deviation, mean, range, rank, sum } from 'd3';
import { cellOf, loadData, openFile } from '../../web/engine/node.ts';

export const pathOf = (name) => join(process.env.EXPRISM_DATA ?? '', name);
const open = (name) => openFile(pathOf(name));

/** The header's other cells, and each row's by its first. */
export function tableOf(name) {
  const [[, ...columns], ...rows] = readFileSync(pathOf(name), 'utf8')
    .trimEnd()
    .split('\n')
    .map((line) => line.split('\t'));
  return { columns, rows: new Map(rows.map(([id, ...cells]) => [id, cells])) };
}

export function correlation(a, b) {
  const [meanA, meanB] = [mean(a), mean(b)];
  const products = sum(a, (value, i) => (value - meanA) * (b[i] - meanB));
  return products && products / (a.length - 1) / deviation(a) / deviation(b);
}

export const columnOf = (matrix, column) => range(matrix.rows).map((row) => cellOf(matrix, row, column));

async function decomposed(engine, sources, options) {
  const { notes: _, ...data } = await loadData(engine, sources);
  try {
    return await engine.run('decompose', data, options);
  } finally {
    await engine.release(data);
  }
}

export const mixtures = ['newman_pbmc', 'monaco', 'racle'];

export const decomposeMixture = async (engine, name, reference = name) =>
  decomposed(engine, {
    expression: await open(`mixtures/${name}/expression.tsv.gz`),
    components: await open(`mixtures/${reference}/reference.tsv`),
  });

/**
 * Against flow cytometry, with the measured types scaled to sum to 1 on both sides. `misplaced` is half the sum of the
 * absolute differences, and `r` the correlation across samples, averaged over types.
 */
export function scoreMixture(name, { samples, components, fractions, margins, other }) {
  const { columns, rows } = tableOf(`mixtures/${name}/truth.tsv`);
  const gathered = (matrix) =>
    samples.map((_, sample) =>
      columns.map((types) => sum(types.split('+'), (type) => cellOf(matrix, sample, components.indexOf(type)))),
    );
  const [estimated, measured] = [gathered(fractions), samples.map((sample) => rows.get(sample).map(Number))];
  const [ours, theirs] = [estimated, measured].map((table) => table.map((row) => row.map((x) => x / sum(row))));
  const errors = ours.map((row, sample) => row.map((share, type) => Math.abs(share - theirs[sample][type])));
  const ofType = (table, type) => table.map((row) => row[type]);
  return {
    misplaced: mean(errors, (row) => sum(row) / 2),
    r: mean(columns, (_, type) => correlation(ofType(ours, type), ofType(theirs, type))),
    otherError: other && mean(measured, (row, sample) => Math.abs(other[sample] - (1 - sum(row)))),
    covered:
      margins &&
      mean(gathered(margins), (row, sample) =>
        mean(row, (margin, type) => errors[sample][type] <= margin / sum(estimated[sample])),
      ),
  };
}

/** GSE19830's mixtures of rat tissues, against the mean of each tissue's pure samples. */
export async function ratTissues(engine, tissues = ['Liver', 'Brain', 'Lung']) {
  const truth = tableOf('deconv_gse19830/truth.tsv');
  const { columns: samples, rows } = tableOf('deconv_gse19830/expression.tsv');
  const shareOf = (sample, tissue) => Number(truth.rows.get(sample)[truth.columns.indexOf(tissue)]);
  const pure = (cells, tissue) => mean(cells, (cell, i) => (shareOf(samples[i], tissue) === 1 ? 2 ** cell : null));
  const lines = [['probe', ...tissues], ...[...rows].map(([id, cells]) => [id, ...tissues.map((t) => pure(cells, t))])];
  const result = await decomposed(engine, {
    expression: await open('deconv_gse19830/expression.tsv'),
    components: new File([lines.map((line) => line.join('\t')).join('\n')], 'pure.tsv'),
  });
  const mixed = range(samples.length).filter((i) => !truth.rows.get(samples[i]).includes('1'));
  const cells = (value) => mixed.flatMap((i) => tissues.map((tissue, type) => value(i, tissue, type)));
  const left = (i) => 1 - sum(tissues, (tissue) => shareOf(samples[i], tissue));
  return {
    r: correlation(
      cells((i, _, type) => cellOf(result.fractions, i, type)),
      cells((i, tissue) => shareOf(samples[i], tissue)),
    ),
    otherError: mean(mixed, (i) => Math.abs(result.other[i] - left(i))),
  };
}

const early = 'HALLMARK_ESTROGEN_RESPONSE_EARLY';
const oestrogenIn = (cohort, matrix) => [
  { cohort, matrix, source: { components: 'progeny' }, component: 'Estrogen' },
  { cohort, matrix, source: { geneSets: 'msigdb-hallmark' }, component: early },
];
export const oestrogenCases = ['scanb', 'duke_gse3143'].flatMap((name) => oestrogenIn(name, 'expression.tsv.gz'));
export const furtherOestrogenCases = [
  ...oestrogenIn('tcga2012_348', 'expression.tsv.gz'),
  ...['vdx', 'nki150'].flatMap((name) => oestrogenIn(name, 'expression.tsv')),
  ...['scanb', 'duke_gse3143'].map((cohort) => ({
    cohort,
    matrix: 'expression.tsv.gz',
    source: { geneSets: 'reactome' },
    component: 'Estrogen-dependent gene expression',
  })),
];

/** The chance that an ER-positive tumour scores above an ER-negative one. */
export function aucForEr(cohort, samples, scores) {
  const { columns, rows } = tableOf(`${cohort}/clinical.tsv`);
  const status = samples.map((sample) => rows.get(sample)?.[columns.indexOf('ER')]);
  const known = range(samples.length).filter((i) => ['pos', 'neg'].includes(status[i]));
  const ranks = rank(known, (i) => scores[i]);
  const positive = ranks.filter((_, place) => status[known[place]] === 'pos');
  return (mean(positive) - (positive.length - 1) / 2) / (known.length - positive.length);
}

export async function oestrogenAuc(engine, { cohort, matrix, source, component }) {
  const expression = await open(`${cohort}/${matrix}`);
  const { samples, components, activities } = await decomposed(engine, { expression, ...source }, { weights: false });
  return aucForEr(cohort, samples, columnOf(activities, components.indexOf(component)));
}

export async function purityCorrelation(engine, cohort, matrix, column) {
  const expression = await open(`${cohort}/${matrix}`);
  const { samples, purity } = await decomposed(engine, { expression, geneSets: 'cell-markers' });
  const { columns, rows } = tableOf(`${cohort}/clinical.tsv`);
  const measured = samples.map((sample) => Number(rows.get(sample)?.[columns.indexOf(column)]));
  const known = (values) => values.filter((_, i) => !Number.isNaN(measured[i]));
  return correlation(known(purity), known(measured));
}
