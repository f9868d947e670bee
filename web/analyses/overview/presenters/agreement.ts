import type { AgreementResult } from '../../../engine/generated/commands.ts';
import { sequential } from '../../../plot/colours.ts';
import { ramp, withKeys } from '../../../plot/drawing.ts';
import type { Figure } from '../../../plot/figure.ts';
import { benjaminiHochberg, fdrColumn, pColumn } from '../../../plot/statistics-words.ts';
import type { Table } from '../../../plot/table.ts';
import { tileGrid } from '../../../plot/tile-grid.ts';
import { counted, listed, percent } from '../../../plot/words.ts';
import type { Presenter } from '../../kit/presenter.ts';

const mostShown = 20;
const jaccard = { label: 'Jaccard', help: 'The share of the samples in either group that are in both.' };

const nameOf = ({ groups }: AgreementResult, index: number) => `${groups[index]?.name} (${groups[index]?.grouping})`;

const matchTable = (result: AgreementResult): Table => ({
  name: 'agreement',
  title: 'Pairs of groups that overlap more than by chance',
  columns: ['Group', 'Other group', 'Shared samples', jaccard, 'Adjusted Rand index', pColumn, fdrColumn],
  rows: result.matches.map((match) => [
    nameOf(result, match.first),
    nameOf(result, match.second),
    match.shared,
    match.jaccard,
    match.adjustedRand,
    match.p,
    match.q,
  ]),
});

function consensusTable({ groups, consensus }: AgreementResult): Table {
  const groupings = [...new Set(groups.map(({ grouping }) => grouping))];
  return {
    name: 'consensus',
    title: 'Groups that several methods find',
    columns: [...groupings, 'Samples', { ...jaccard, label: 'Least Jaccard' }, { label: 'Members', fileOnly: true }],
    rows: consensus.map((each) => [
      ...groupings.map(
        (grouping) => each.groups.map((index) => groups[index]).find((group) => group?.grouping === grouping)?.name,
      ),
      each.samples.length,
      each.jaccard,
      each.samples,
    ]),
  };
}

function overlapFigure(result: AgreementResult): Figure {
  const ranked = [
    ...result.consensus.flatMap(({ groups }) => groups),
    ...result.matches.flatMap(({ first, second }) => [first, second]),
  ];
  const shown = [...new Set(ranked)].slice(0, mostShown);
  const names = shown.map((index) => nameOf(result, index));
  const overlaps = new Map(result.matches.map((match) => [`${match.first} ${match.second}`, match.jaccard]));
  return {
    name: 'agreement',
    title: 'Where the methods agree',
    caption:
      'Percentage of the samples in either group that are in both; blank within a method, and where chance explains it.',
    draw(frame) {
      const scale = sequential(frame.theme);
      const tile = (row: number, column: number) => {
        if (row === column) return { colour: frame.theme.line };
        const overlap =
          overlaps.get(`${shown[row]} ${shown[column]}`) ?? overlaps.get(`${shown[column]} ${shown[row]}`);
        return overlap
          ? {
              colour: scale(overlap),
              text: String(Math.round(100 * overlap)),
              tip: `${names[row]} and ${names[column]}`,
            }
          : { colour: scale(0) };
      };
      const layout = { rows: names, columns: names, tile, widestTile: 36, labelShare: 0.35 };
      return withKeys(frame, [ramp(frame, 'Overlap', ['0', '100%'], scale)], (part) => tileGrid(part, layout));
    },
    table: () => matchTable(result),
  };
}

export const presenter: Presenter<'agreement'> = {
  title: 'Agreement between methods',
  summary({ result }) {
    const [first] = result.consensus;
    if (!first)
      return `No group of one method coincides with a group of another; ${counted(result.matches.length, 'pair overlaps', 'pairs overlap')} in part.`;
    const names = listed(first.groups.map((index) => nameOf(result, index)));
    return `${counted(result.consensus.length, 'group of samples is', 'groups of samples are')} found more than once. The clearest, of ${counted(first.samples.length, 'sample')}, appears as ${names}.`;
  },
  methods: ({ options }) =>
    `Groups from different methods were compared by the Jaccard index of their samples and the hypergeometric test, at a false discovery rate of 5% (Benjamini and Hochberg 1995). Groups were said to coincide where every pair of them shared at least ${percent(options.minJaccard)} of their samples.`,
  citations: () => [benjaminiHochberg],
  tables: ({ result }) => [consensusTable(result), matchTable(result)],
  figures: ({ result }) => (result.matches.length > 0 ? [overlapFigure(result)] : []),
};
