// Simulated mixtures of cell types. The types come in lineages that share most of their markers, as those of blood do.

const genes = 500;
const types = 22;
const lineages = 7;

function randomFrom(seed) {
  let state = seed;
  const uniform = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  return { uniform, normal: () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform()) };
}

const table = (rows, columns, cell) =>
  Array.from({ length: rows }, (_, i) => Array.from({ length: columns }, (_, j) => cell(i, j)));

function profiles() {
  const { normal } = randomFrom(12_345);
  return table(genes, types, (gene, type) => {
    const marked = gene % types;
    const raised = (marked % lineages === type % lineages ? 3 : 0) + (marked === type ? 1.5 : 0);
    return Math.exp(3 + (gene % 13) / 4 + raised + 0.5 * normal());
  });
}

/** Samples by types. A few types make up most of each sample. */
export function trueFractions(samples) {
  const { uniform } = randomFrom(23_456);
  return table(samples, types, () => uniform() ** 4).map((row) => {
    const total = row.reduce((sum, share) => sum + share);
    return row.map((share) => share / total);
  });
}

/** Each gene has a bias of its own on the cohort's platform, and each value its noise. */
function mixtures(samples) {
  const { normal } = randomFrom(34_567);
  const fractions = trueFractions(samples);
  return profiles().map((levels) => {
    const bias = 0.4 * normal();
    const mixed = (shares) => shares.reduce((sum, share, type) => sum + share * levels[type], 0);
    return fractions.map((shares) => mixed(shares) * Math.exp(bias + 0.3 * normal()));
  });
}

function* linesOf(rows, prefix) {
  yield `gene\t${rows[0].map((_, column) => prefix + column).join('\t')}\n`;
  for (const [gene, row] of rows.entries()) yield `G${gene}\t${row.map((value) => value.toFixed(3)).join('\t')}\n`;
}

export const mixtureFiles = (make, samples) => ({
  expression: make.text(`simulated-mixtures-${samples}.tsv`, () => linesOf(mixtures(samples), 'sample')),
  reference: make.text('simulated-cell-types.tsv', () => linesOf(profiles(), 'type')),
});
