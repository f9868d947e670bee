import { maxIndex, median, sort } from 'd3';
import type { Decomposition } from '../../../engine/generated/commands.ts';
import { cellOf, rowOf } from '../../../engine/values.ts';
import { matrixRows, type Table } from '../../../plot/table.ts';
import { counted, listed, number, percent } from '../../../plot/words.ts';
import type { Presenter } from '../../kit/presenter.ts';
import { pathFigure } from '../path.ts';
import { groupedWeightsFigure } from '../weights.ts';
import { normalisations, penaltyWords, sourceWords, vanVliet, variantNames } from '../words.ts';

const nonZeroCounts = ({ samples, weights }: Decomposition) =>
  samples.map((_, sample) => rowOf(weights, sample).filter(Boolean).length);

function tablesOf(result: Decomposition): Table[] {
  const { samples, components, hallmarks, groups, paths } = result;
  const groupOf = new Map(
    result.grouping === 'component'
      ? []
      : groups.flatMap(({ name, samples }) => samples.map((sample) => [sample, name])),
  );
  const counts = nonZeroCounts(result);
  const tables: Table[] = [
    {
      name: 'samples',
      title: 'Samples',
      columns: [
        'Sample',
        { label: 'Group', format: 'group' },
        'Largest weight',
        'Non-zero weights',
        {
          label: 'Explained',
          format: 'percent',
          help: "The share of the sample's sum of squares that the fit accounts for.",
        },
        { label: 'mu', fileOnly: true },
      ],
      rows: samples.map((name, sample) => [
        name,
        groupOf.get(name),
        result.assigned[sample],
        counts[sample],
        result.explained[sample],
        result.mu[sample],
      ]),
    },
    {
      name: 'weights',
      title: 'Weights',
      columns: ['Sample', ...components],
      rows: matrixRows(samples, result.weights),
    },
  ];
  if (hallmarks) {
    tables.push({
      name: 'hallmark-weights',
      title: 'Weights by hallmark',
      columns: ['Sample', ...hallmarks.names],
      rows: matrixRows(samples, hallmarks.weights),
    });
  }
  if (paths.length === 0) return tables;
  const knots = paths.flatMap(({ mu, weights, components: entered }, sample) =>
    mu.flatMap((penalty, knot) =>
      entered.flatMap((component, index) => {
        const [before, here, after] = [-1, 0, 1].map((offset) => cellOf(weights, knot + offset, index) > 0);
        return here || before === after
          ? []
          : [[samples[sample], penalty, components[component], after ? 'enters' : 'leaves']];
      }),
    ),
  );
  return [
    ...tables,
    { name: 'knots', title: 'Knots of the paths', columns: ['Sample', 'mu', 'Component', 'Event'], rows: knots },
  ];
}

export const presenter: Presenter<'decompose', Decomposition> = {
  title: 'Decomposition',
  summary({ result }) {
    const { samples, components, groups } = result;
    const subject = samples.length === 1 ? samples[0] : 'A typical sample';
    const typical = Math.round(median(nonZeroCounts(result)) ?? 0);
    const fit = `${subject} draws on ${number(typical)} of ${counted(components.length, 'component')}, which account${typical === 1 ? 's' : ''} for ${percent(median(result.explained) ?? 0)} of its signal on ${counted(result.genesUsed, 'gene')}.`;
    if (samples.length === 1)
      return result.assigned[0] ? `${fit} The largest weight is that of ${result.assigned[0]}.` : fit;
    const largest = sort(groups, (group) => -group.samples.length)
      .slice(0, 3)
      .map((group) => `${group.name} (${number(group.samples.length)})`);
    if (largest.length === 0) return fit;
    return `${fit} ${groups.length === 1 ? 'There is one group:' : `The largest of ${groups.length} groups are`} ${listed(largest)}.`;
  },
  methods({ result, inputs, options }) {
    const penalty = result.penalty ? `, read from the exact path at ${penaltyWords(result.penalty)}` : '';
    return `Each sample was fitted by least squares, on ${counted(result.genesUsed, 'gene')}, as a weighted sum of ${counted(result.components.length, 'component')} (van Vliet and others, 2009). The components were ${sourceWords(inputs, options.topGenes)}. ${normalisations[result.normalise]} The weights were those of variant ${result.variant} (${variantNames[result.variant]})${penalty}.`;
  },
  citations: () => [vanVliet],
  tables: ({ result }) => tablesOf(result),
  load({ result, inputs, options }, engine) {
    const sample = result.samples[maxIndex(result.explained)] ?? '';
    return engine.run('samplePath', { sources: inputs, sample }, options);
  },
  figures: ({ result }, best) => [groupedWeightsFigure(result), pathFigure(best, 0)],
};
