import { sum } from 'd3';
import { counted, listed, number } from '../../../plot/words.ts';
import type { Presenter } from '../../kit/presenter.ts';
import { componentsTable } from '../components.ts';
import { distributionsFigure, missingFigure, samplesTable } from '../samples.ts';
import { type Colouring, componentFigures, componentMethods, describeComponents, loadColouring } from './pca.ts';

export const presenter: Presenter<'quality', Colouring> = {
  title: 'Quality',
  summary({ result: { samples, genes, missing, outliers, pca } }) {
    const names = outliers.map(({ sample }) => sample);
    const unusual =
      names.length === 0
        ? 'No sample stands out'
        : `${counted(names.length, 'sample stands', 'samples stand')} out (${listed(names, 3)})`;
    const share = (100 * sum(missing)) / (genes * samples.length);
    return `${unusual}, and ${share === 0 ? 'no value is' : `${number(share)}% of the values are`} missing. ${describeComponents(pca)}`;
  },
  methods: ({ result, options }) =>
    `${componentMethods(result.pca)} Samples were flagged, but not removed, if their median, spread, share of missing values or distance from other samples lay more than ${options.outlierLimit} robust standard deviations from the cohort's median.`,
  citations: () => [],
  tables: ({ result }) => [samplesTable(result), componentsTable(result.pca)],
  load: ({ inputs, result }, engine) => loadColouring(engine, inputs.cohort, result.pca),
  figures: ({ result }, colouring) => [
    ...componentFigures(
      result.pca,
      colouring,
      result.outliers.map(({ sample }) => sample),
    ),
    distributionsFigure(result),
    ...(result.genesWithMissing > 0 ? [missingFigure(result)] : []),
  ],
};
