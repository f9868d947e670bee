import { sum } from 'd3';
import type { TemplateCalls } from '../../../engine/generated/commands.ts';
import type { Figure } from '../../../plot/figure.ts';
import { heatmapFigure } from '../../../plot/heatmap/figure.ts';
import type { Table } from '../../../plot/table.ts';
import { counted, listed, number, percent } from '../../../plot/words.ts';
import type { Presenter } from '../../kit/presenter.ts';

const unclassified = 'Unclassified';

const callTable = ({ samples, calls, nearest, p, q, classes, similarities }: TemplateCalls): Table => ({
  name: 'template-calls',
  title: 'Calls, and the similarity to each template',
  columns: [
    'Sample',
    { label: 'Subtype', format: 'group' },
    'Nearest',
    { label: 'p', format: 'p', help: 'How often random genes come as near to any template.' },
    { label: 'FDR', format: 'p' },
    ...classes,
  ],
  rows: samples.map((sample, row) => [sample, calls[row], nearest[row], p[row], q[row], ...(similarities[row] ?? [])]),
});

function similarityFigure({ samples, calls, classes, similarities }: TemplateCalls): Figure {
  const best = similarities.map((each) => Math.max(...each));
  const blocks = [...classes, null].map((call) => ({
    name: call ?? unclassified,
    members: [...samples.keys()]
      .filter((row) => (calls[row] ?? null) === call)
      .sort((a, b) => (best[b] ?? 0) - (best[a] ?? 0)),
  }));
  const values = Float64Array.from(classes.flatMap((_, column) => similarities.map((each) => each[column] ?? 0)));
  return heatmapFigure({
    name: 'template-similarities',
    title: 'Similarity of each sample to each template',
    caption: 'Samples are grouped by their call, the clearest first.',
    values: { rows: classes.length, columns: samples.length, values },
    rows: { names: classes, noun: 'template' },
    columns: {
      names: samples,
      noun: 'sample',
      order: blocks.flatMap(({ members }) => members),
      blocks: blocks.map(({ name, members }) => ({ name, size: members.length })),
    },
    colours: { label: 'Cosine', low: -0.6, high: 0.6 },
  });
}

export const presenter: Presenter<'nearestTemplate'> = {
  title: 'Subtypes from marker lists',
  summary({ result: { groups, calls } }) {
    const counts = groups.map(({ name, samples }) => `${number(samples.length)} ${name}`);
    const uncalled = calls.filter((call) => !call).length;
    const [used, given] = [sum(groups, ({ genes }) => genes.length), sum(groups, ({ markersListed }) => markersListed)];
    return `On ${used < given ? `${number(used)} of the ` : ''}${counted(given, 'marker')}, the calls are ${listed([...counts, ...(uncalled > 0 ? [`${number(uncalled)} unclassified`] : [])], 8)}.`;
  },
  methods: ({ options }) =>
    `Genes were standardised across the cohort, and each sample was given the subtype whose template of markers had the highest cosine similarity with it (nearest-template prediction). It was left unclassified unless that beat ${number(options.draws)} draws of random genes at a false discovery rate of ${percent(options.fdr)}.`,
  citations: () => [],
  tables: ({ result }) => [callTable(result)],
  figures: ({ result }) => [similarityFigure(result)],
};
