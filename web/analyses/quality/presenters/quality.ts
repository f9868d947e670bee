import { sum } from 'd3';
import type { Quality } from '../../../engine/generated/commands.ts';
import { counted, listed, number } from '../../../plot/words.ts';
import type { Presenter } from '../../kit/presenter.ts';
import { componentsTable } from '../components.ts';
import { correctionFigures, describeCorrection } from '../correction.ts';
import { describeDuplicate, distributionsFigure, missingFigure, samplesTable } from '../samples.ts';
import { type Colouring, componentFigures, componentMethods, describeComponents, loadColouring } from './pca.ts';

function describeRepeats({ duplicates, repeatedPatients }: Quality): string[] {
  const pairs = duplicates.map(describeDuplicate);
  return [
    ...(pairs.length > 0
      ? [`${counted(pairs.length, 'sample is a duplicate', 'samples are duplicates')} (${listed(pairs, 3)}).`]
      : []),
    ...(repeatedPatients.length > 0
      ? [`${counted(repeatedPatients.length, 'patient has', 'patients have')} more than one sample.`]
      : []),
  ];
}

export const presenter: Presenter<'quality', { strongest: Colouring; batches: Colouring }> = {
  title: 'Quality',
  summary({ result }) {
    const { samples, genes, missing, outliers, pca } = result;
    const names = outliers.map(({ sample }) => sample);
    const unusual =
      names.length === 0
        ? 'No sample stands out'
        : `${counted(names.length, 'sample stands', 'samples stand')} out (${listed(names, 3)})`;
    const share = (100 * sum(missing)) / (genes * samples.length);
    return [
      `${unusual}, and ${share === 0 ? 'no value is' : `${number(share)}% of the values are`} missing.`,
      ...describeRepeats(result),
      describeComponents(pca),
      ...describeCorrection(result),
    ].join(' ');
  },
  methods: ({ result, options }) =>
    `${componentMethods(result.pca)} Samples were flagged, but not removed, if their median, spread, share of missing values or distance from other samples lay more than ${options.outlierLimit} robust standard deviations from the cohort's median.`,
  citations: () => [],
  tables: ({ result }) => [samplesTable(result), componentsTable(result.pca)],
  load: async ({ inputs: { cohort }, result: { pca, correction } }, engine) => ({
    strongest: await loadColouring(engine, cohort, pca),
    batches: correction ? await loadColouring(engine, cohort, pca, correction.batch) : undefined,
  }),
  figures: ({ result }, { strongest, batches }) => [
    ...correctionFigures(result, batches),
    ...componentFigures(
      result.pca,
      strongest,
      result.outliers.map(({ sample }) => sample),
    ),
    distributionsFigure(result),
    ...(result.genesWithMissing > 0 ? [missingFigure(result)] : []),
  ],
};
