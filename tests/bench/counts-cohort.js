// Simulated read counts of 100 patients in two arms, for the jobs that edgeR and limma also do.
import { generator } from './outcome-cohort.js';

const samples = Array.from({ length: 200 }, (_, index) => `S${index}`);

/** The genes of GO Biological Process come first, and the first 300 are higher in the second arm. */
export async function countFiles(make, genes) {
  const annotated = (await make.shippedText('go-bp.gmt.gz'))
    .trimEnd()
    .split('\n')
    .flatMap((line) => line.split('\t').slice(2));
  const others = Array.from({ length: genes }, (_, index) => `OTHER${index}`);
  return {
    clinical: make.text('paired-arms.tsv', function* () {
      yield 'sample\tarm\tpatient\n';
      for (const [index, sample] of samples.entries()) yield `${sample}\t${'ab'[index % 2]}\tP${index >> 1}\n`;
    }),
    expression: make.text(`paired-counts-${genes}.tsv`, function* () {
      const { uniform, normal } = generator(1);
      yield `gene\t${samples.join('\t')}\n`;
      for (const [row, gene] of [...new Set(annotated), ...others].slice(0, genes).entries()) {
        const level = 2 ** (6 + 6 * uniform());
        const means = samples.map((_, index) => level * Math.exp(0.4 * normal() + 0.2 * (row < 300 && index % 2)));
        yield `${gene}\t${means.map((mean) => Math.max(0, Math.round(mean + Math.sqrt(mean) * normal()))).join('\t')}\n`;
      }
    }),
  };
}
