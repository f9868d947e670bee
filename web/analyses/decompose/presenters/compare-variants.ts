import { lineY } from '@observablehq/plot';
import { sort } from 'd3';
import type { VariantComparison, VariantOutcome } from '../../../engine/generated/commands.ts';
import { legend, plot, withKeys } from '../../../plot/drawing.ts';
import type { Figure, Frame } from '../../../plot/figure.ts';
import { panels } from '../../../plot/panels.ts';
import { matrixRows } from '../../../plot/table.ts';
import { counted, listed, percent } from '../../../plot/words.ts';
import type { Presenter } from '../../kit/presenter.ts';
import { byLargestWeight, componentsToShow, weightsHeatmap } from '../weights.ts';
import { penaltyWords, sourceWords, vanVliet, variantNames } from '../words.ts';

const titleOf = ({ variant }: VariantOutcome) => `${variant}: ${variantNames[variant]}`;

function sideBySide({ variants, components, samples, labels }: VariantComparison): Figure {
  const lasso = variants.at(-1) as VariantOutcome;
  const order = sort(byLargestWeight(lasso.weights), (sample) => labels[sample]);
  const shown = componentsToShow(lasso.weights);
  const parts = variants.map((outcome) => {
    const tracks = [
      ...(labels.length > 0 ? [{ name: 'Label', text: labels }] : []),
      { name: 'Largest', text: outcome.assigned },
    ];
    const heatmap = weightsHeatmap({
      name: outcome.variant,
      title: `${titleOf(outcome)}${outcome.accuracy === null ? '' : ` (${percent(outcome.accuracy)} right)`}`,
      values: outcome.weights,
      label: 'Weight',
      components,
      shown,
      samples: {
        names: samples,
        order,
        tracks: components.length > 14 ? [] : tracks.map((track) => ({ ...track, levels: components })),
      },
    });
    return { title: heatmap.title, draw: heatmap.draw };
  });
  const titles = { name: 'four-variants', title: 'The four variants side by side' };
  return {
    ...titles,
    caption: 'Samples are in the same order in every panel. A sample is assigned to its largest absolute weight.',
    draw: (frame) => panels(frame, parts, 440),
    table: () => ({
      ...titles,
      columns: ['Variant', 'Sample', ...components],
      rows: variants.flatMap(({ variant, weights }) => matrixRows(samples, weights).map((row) => [variant, ...row])),
    }),
  };
}

function accuracyFigure({ variants, topGenes }: VariantComparison): Figure {
  const titles = { name: 'accuracy', title: 'Accuracy by the number of genes' };
  return {
    ...titles,
    caption:
      'The share of labelled samples whose largest weight is that of their label. Lines that coincide lie inside one another.',
    draw(frame) {
      const colourOf = frame.palette.of(variants.map(titleOf));
      const lines = (part: Frame) =>
        plot(part, {
          height: part.height ?? 300,
          x: { label: 'Top genes of each class' },
          y: { domain: [0, 1], label: 'Assigned rightly', tickFormat: percent, grid: true, ticks: 5 },
          marks: variants.map((outcome, index) =>
            lineY(outcome.accuracyCurve, {
              x: topGenes,
              stroke: colourOf(titleOf(outcome)),
              strokeWidth: 6 - 1.5 * index,
            }),
          ),
        });
      return withKeys(frame, [legend(frame, variants.map(titleOf), colourOf)], lines);
    },
    table: () => ({
      ...titles,
      columns: ['Top genes', ...variants.map(({ variant }) => variant)],
      rows: topGenes.map((count, index) => [count, ...variants.map(({ accuracyCurve }) => accuracyCurve[index])]),
    }),
  };
}

export const presenter: Presenter<'compareVariants'> = {
  title: 'Four variants of decomposition',
  summary({ result: { variants, samples, labelled } }) {
    if (labelled > 0) {
      const scores = variants.map(({ variant, accuracy }) => `${percent(accuracy ?? 0)} with ${variant}`);
      return `Of ${counted(labelled, 'labelled sample')}, the largest weight is the right one in ${listed(scores)}.`;
    }
    const agreed = samples.filter((_, sample) => new Set(variants.map(({ assigned }) => assigned[sample])).size === 1);
    return `All four variants agree on the largest weight in ${agreed.length} of ${counted(samples.length, 'sample')}.`;
  },
  methods: ({ result, inputs, options }) =>
    `Samples were decomposed into ${sourceWords(inputs, options.topGenes)}, by variants U, P, S and L (van Vliet and others, 2009), the last at ${penaltyWords(result.penalty)}. Each was assigned to its largest absolute weight${options.by ? `, and assignments were scored against ${options.by}` : ''}.`,
  citations: () => [vanVliet],
  tables: ({ result: { variants, samples, labels } }) => [
    {
      name: 'assignments',
      title: 'Largest weight by variant',
      columns: ['Sample', ...(labels.length > 0 ? ['Label'] : []), ...variants.map(({ variant }) => variant)],
      rows: samples.map((name, sample) => [
        name,
        ...labels.slice(sample, sample + 1),
        ...variants.map(({ assigned }) => assigned[sample]),
      ]),
    },
  ],
  figures: ({ result }) => [sideBySide(result), ...(result.topGenes.length > 0 ? [accuracyFigure(result)] : [])],
};
