import type { Engine } from '../../../engine/engine.ts';
import type { Bicluster, Biclusters } from '../../../engine/generated/commands.ts';
import type { Table } from '../../../plot/table.ts';
import { counted, listed, number } from '../../../plot/words.ts';
import { cohortHeatmap, groupHeatmap, loadCells, loadGroupCells } from '../../kit/cohort-heatmap.ts';
import type { Presenter, Run } from '../../kit/presenter.ts';
import { methods } from '../methods.ts';

const [mostInOverview, genesInOverview, mostOnTheirOwn] = [6, 8, 3];

const detailLabels: Record<string, string> = {
  seeds: 'Seeds that led here',
  geneThreshold: 'Gene threshold',
  sampleThreshold: 'Sample threshold',
  mean: 'Block mean',
};

const scalings = { centre: ', each centred on its median,', 'z-score': ', each as z-scores,', none: '' };
const chanceTest = ' Only those that beat a rank-based bound on chance, given the stronger ones, were reported.';

function marksOf({ genes, down }: Bicluster): string {
  const leading = genes.slice(0, 3);
  const low = leading.filter((gene) => down.includes(gene));
  const high = leading.filter((gene) => !low.includes(gene));
  return [high.length > 0 && `high in ${listed(high)}`, low.length > 0 && `low in ${listed(low)}`]
    .filter(Boolean)
    .join(', and ');
}

function summaryTable({ biclusters, scoreName }: Biclusters): Table {
  const details = Object.keys(biclusters[0]?.details ?? {});
  return {
    name: 'biclusters',
    title: 'Biclusters',
    columns: [
      { label: 'Bicluster', format: 'group' },
      'Samples',
      'Genes',
      scoreName,
      { label: 'Up', help: 'Genes that are higher in these samples than in the rest.' },
      { label: 'Down', help: 'Genes that are lower in these samples than in the rest.' },
      ...[...details.map((key) => detailLabels[key] ?? key), 'Sample names'].map((label) => ({
        label,
        fileOnly: true,
      })),
    ],
    rows: biclusters.map((one) => [
      one.name,
      one.samples.length,
      one.genes.length,
      one.score,
      one.up,
      one.down,
      ...details.map((key) => one.details[key]),
      one.samples,
    ]),
  };
}

/** One row for each member, since a spreadsheet cell cannot hold a long list. */
function memberTable({ biclusters }: Biclusters): Table {
  return {
    name: 'bicluster-members',
    title: 'Members of the biclusters',
    columns: [{ label: 'Bicluster', format: 'group' }, 'Member', 'Kind'],
    rows: biclusters.flatMap(({ name, up, down, samples }) =>
      Object.entries({ 'gene up': up, 'gene down': down, sample: samples }).flatMap(([kind, members]) =>
        members.map((member) => [name, member, kind]),
      ),
    ),
  };
}

async function load({ result: { biclusters }, inputs: { cohort } }: Run<'biclusters'>, engine: Engine) {
  if (biclusters.length === 0) return undefined;
  const groups = biclusters
    .slice(0, mostInOverview)
    .map(({ name, samples, genes }) => ({ name, samples, genes: genes.slice(0, genesInOverview) }));
  const leading = biclusters.slice(0, mostOnTheirOwn);
  return {
    together: await loadCells(engine, { cohort, groups }, { geneOrder: 'given' }),
    alone: await Promise.all(leading.map(async (one) => [one, await loadGroupCells(engine, cohort, one)] as const)),
  };
}

export const presenter: Presenter<'biclusters', Awaited<ReturnType<typeof load>>> = {
  title: 'Biclusters',
  summary({ result: { biclusters, method, genesUsed, samplesUsed } }) {
    const [first] = biclusters;
    const where = `among ${counted(genesUsed.length, 'gene')} and ${counted(samplesUsed, 'sample')}`;
    if (!first) return `${methods[method].name} found no bicluster ${where}.`;
    return `${methods[method].name} found ${counted(biclusters.length, 'bicluster')} ${where}. The first holds ${counted(first.samples.length, 'sample')}, ${marksOf(first)}.`;
  },
  methods: (run) =>
    `Biclusters of ${counted(run.result.genesUsed.length, 'gene')}${scalings[run.options.normalise]} and ${number(run.result.samplesUsed)} samples were found by ${methods[run.result.method].how(run)}${run.options.filter === 'significance' && run.result.method !== 'consensus' ? chanceTest : ''}`,
  citations: ({ result }) => methods[result.method].citations,
  tables: ({ result }) => [summaryTable(result), memberTable(result)],
  load,
  figures({ result: { biclusters } }, cells) {
    if (!cells) return [];
    const titles = {
      name: 'biclusters-heatmap',
      title: biclusters.length > mostInOverview ? `The first ${mostInOverview} biclusters` : 'The biclusters',
      caption: `Up to ${genesInOverview} genes of each, across all samples. Outlines mark the biclusters.`,
    };
    return [cohortHeatmap(cells.together, titles), ...cells.alone.map(([one, its]) => groupHeatmap(one, its))];
  },
};
