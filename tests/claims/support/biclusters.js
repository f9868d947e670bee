import { noise, shuffled } from './bench.js';

/** Genes by samples, from the cohort's first samples. */
export async function realRows(bench, genes, samples) {
  const { cohort } = await bench.real('scanb', { keepTopGenes: genes });
  const { values } = await bench.run('slice', { cohort });
  return Array.from({ length: values.rows }, (_, gene) => [
    ...values.values.subarray(gene * values.columns).subarray(0, samples),
  ]);
}

/** The claim that one method's biclusters are real. */
export function biclusterClaim(method, name, { findsShifts = true } = {}) {
  const find = async (bench, values, seed) => {
    const options = { method, seed, ...{ isa: { seeds: 10 }, las: { searches: 100 } }[method] };
    return (await bench.run('biclusters', { cohort: await bench.cohort(values) }, options)).biclusters;
  };
  const isPlanted = ({ genes, samples }) => {
    const inside = samples.filter((sample) => Number(sample.slice(1)) < 15).length;
    const planted = genes.filter((gene) => Number(gene.slice(1)) < 25).length;
    // The rest of the cohort is low in the same genes, which is as true.
    return planted > genes.length / 2 && (inside >= 12 || inside <= samples.length / 10);
  };
  return {
    claim: `A bicluster is real (${name})`,
    nominal: 0.01,
    shuffled: {
      data: 'SCAN-B: 150 genes in 60 patients, each gene shuffled',
      quickRuns: 5,
      async prepare(bench) {
        const rows = await realRows(bench, 150, 60);
        return async ({ random, seed }) => ({
          wrong:
            (
              await find(
                bench,
                rows.map((row) => shuffled(row, random)),
                seed,
              )
            ).length > 0,
        });
      },
    },
    planted: {
      data: '150 genes in 60 samples, with 25 genes raised in 15 samples',
      quickRuns: 5,
      prepare:
        (bench) =>
        async ({ random, seed }) => {
          const found = await find(
            bench,
            noise(150, 60, random, (gene, sample) => (gene < 25 && sample < 15 ? 3 : 0)),
            seed,
          );
          return { wrong: !found.every(isPlanted), ...(findsShifts && { found: found.some(isPlanted) }) };
        },
    },
  };
}
