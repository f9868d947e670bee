import { max, range } from 'd3';
import type { EntryOrder, SubgroupOrder } from '../../../engine/generated/commands.ts';
import { legend, withKeys } from '../../../plot/drawing.ts';
import type { Figure, Frame } from '../../../plot/figure.ts';
import { panels } from '../../../plot/panels.ts';
import { counted, listed, percent } from '../../../plot/words.ts';
import type { Presenter } from '../../kit/presenter.ts';
import { drawFlow, namesInFlow } from '../flow.ts';
import { drawKarnaugh, linkColours, namesIn } from '../karnaugh.ts';
import { sourceWords, vanVliet } from '../words.ts';

const share = { label: 'Share', format: 'percent' } as const;
const subgroup = { label: 'Subgroup', format: 'group' } as const;

const panelsOf = ({ subgroups }: EntryOrder, draw: (frame: Frame, group: SubgroupOrder) => SVGSVGElement) =>
  subgroups.map((group) => ({
    title: `${group.name} (${counted(group.samples, 'sample')})`,
    subtitle: group.consensus.join(' → '),
    draw: (frame: Frame) => draw(frame, group),
  }));

export function karnaughFigure(result: EntryOrder): Figure {
  const { names, subgroups } = result;
  const titles = { name: 'karnaugh-map', title: 'Karnaugh map of the order of entry' };
  return {
    ...titles,
    caption:
      'Each cell is a set of non-zero weights: those whose bars reach its row and column. Paths start at the dark 0, and a line is as wide as the share of samples that take it.',
    draw(frame) {
      const parts = panelsOf(result, (part, { map }) => drawKarnaugh(part, names, map));
      const { entry, exit } = linkColours(frame);
      const keys = ['A weight enters', 'A weight leaves'];
      const key = legend(frame, keys, (name) => (name === keys[0] ? entry : exit));
      return withKeys(frame, [key], (part) => panels(part, parts, names.length > 4 ? 440 : 310));
    },
    table: () => ({
      ...titles,
      columns: [subgroup, 'From', 'To', 'Samples', share],
      rows: subgroups.flatMap(({ name, map }) =>
        map.map((link) => [name, namesIn(link.from, names), namesIn(link.to, names), link.samples, link.share]),
      ),
    }),
  };
}

function flowFigure(result: EntryOrder): Figure {
  const titles = { name: 'entry-flow', title: 'Flow of the order of entry' };
  return {
    ...titles,
    caption:
      'From left to right: which component enters first, which next, and so on. Heights are shares of the samples.',
    draw(frame) {
      const colourOf = frame.palette.of(result.subgroups.flatMap(({ flow }) => namesInFlow(flow)));
      const hasLongNames = result.names.some((name) => name.length > 20);
      return panels(
        frame,
        panelsOf(result, (part, { flow }) => drawFlow(part, flow, colourOf)),
        hasLongNames ? 900 : 440,
      );
    },
    table: () => ({
      ...titles,
      columns: [subgroup, 'Entry', 'After', 'Component', 'Samples', share],
      rows: result.subgroups.flatMap(({ name, flow }) =>
        flow.map((link) => [name, link.step, link.from, link.to, link.samples, link.share]),
      ),
    }),
  };
}

export function firstEntries(result: EntryOrder, by?: string | null): string {
  const firsts = result.subgroups.flatMap(({ name, consensus: [first], consensusShares }) =>
    first === undefined
      ? []
      : `${first} in ${result.subgroups.length > 1 ? name : 'these samples'} (${percent(consensusShares[0] ?? 0)})`,
  );
  return firsts.length > 0
    ? `${by ? `By ${by}, the` : 'The'} first to enter the lasso is most often ${listed(firsts, 6)}.`
    : 'No component enters the lasso in any sample.';
}

export const presenter: Presenter<'entryOrder'> = {
  title: 'Order of entry',
  summary: ({ result, options }) => firstEntries(result, options.by),
  methods: ({ inputs, options }) =>
    `Each sample's exact non-negative lasso path was traced on ${sourceWords(inputs, options.topGenes)}, and the order in which weights became non-zero was counted${options.by ? ` within each level of ${options.by}` : ''} (van Vliet and others, 2009).`,
  citations: () => [vanVliet],
  tables({ result: { subgroups, samples, orders } }) {
    const steps = range(max(orders, ({ length }) => length) ?? 0);
    return [
      {
        name: 'consensus-order',
        title: 'Commonest order',
        columns: [
          subgroup,
          'Entry',
          'Component',
          { ...share, help: 'Of the samples, those that follow this order so far.' },
        ],
        rows: subgroups.flatMap(({ name, consensus, consensusShares }) =>
          consensus.map((component, step) => [name, step + 1, component, consensusShares[step]]),
        ),
      },
      {
        name: 'entry-order',
        title: 'Order in each sample',
        columns: ['Sample', ...steps.map((step) => `Entry ${step + 1}`)],
        rows: samples.map((name, sample) => [name, ...steps.map((step) => orders[sample]?.[step])]),
      },
    ];
  },
  figures: ({ result }) => [
    ...(result.subgroups.some(({ map }) => map.length > 0) ? [karnaughFigure(result)] : []),
    flowFigure(result),
  ],
};
