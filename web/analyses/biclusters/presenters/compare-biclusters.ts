import { greatest } from 'd3';
import { counted, listed } from '../../../plot/words.ts';
import type { Presenter } from '../../kit/presenter.ts';
import { captureFigure, compositionFigure, compositionTable, methodTable, nameOf, sizeFigure } from '../comparison.ts';
import { methods, references } from '../methods.ts';

export const presenter: Presenter<'compareBiclusters'> = {
  title: 'Biclustering methods compared',
  summary({ result, options }) {
    const ran = `${counted(result.methods.length, 'method')} searched the same ${counted(result.genesUsed, 'gene')}.`;
    if (!options.by) return `${ran} Name a column of known classes to see which method recovers them best.`;
    const best = greatest(result.methods, ({ capture }) => capture?.score ?? 0);
    return best?.capture && best.capture.score > 0
      ? `${ran} ${nameOf(best)} captures ${options.by} best, scoring ${best.capture.score.toFixed(2)} out of 1.`
      : `${ran} None of their biclusters matches a class of ${options.by}.`;
  },
  methods({ result, options }) {
    const settings = options.settings === 'paper' ? 'the settings of Yang and others (2017)' : 'their default settings';
    const capture = ` Recovery of ${options.by} was scored as the size-weighted mean of each class's largest adjusted Rand index with a bicluster that passed Fisher's test after Bonferroni correction (Hartung and others 2024).`;
    return `${listed(result.methods.map(nameOf), result.methods.length)} were run on ${counted(result.genesUsed, 'gene')} with ${settings}, and compared by size and by the effective number of biclusters (Shabalin and others 2009).${options.by ? capture : ''}`;
  },
  citations: ({ result, options }) => [
    ...new Set([
      ...result.methods.flatMap(({ method }) => methods[method].citations),
      references.las,
      ...(options.settings === 'paper' ? [references.apIsa] : []),
      ...(options.by ? [references.capture] : []),
    ]),
  ],
  tables: ({ result }) => [methodTable(result.methods), compositionTable(result.methods)],
  figures: ({ result: { methods: compared }, options: { by } }) => [
    ...(by ? [captureFigure(compared, by), compositionFigure(compared, by)] : []),
    sizeFigure(compared),
  ],
};
