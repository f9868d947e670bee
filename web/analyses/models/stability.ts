// How the stability of any method's groups is told and shown.
import { barX, dot, gridX, rectY, ruleY } from '@observablehq/plot';
import { sort } from 'd3';
import type { CommandName, ResultOf } from '../../engine/engine.ts';
import type { FindingStability, StableFinding } from '../../engine/generated/commands.ts';
import { rowOf, shortestFloat32 } from '../../engine/values.ts';
import { neutralColour } from '../../plot/colours.ts';
import { plot, rowLabels } from '../../plot/drawing.ts';
import type { Figure } from '../../plot/figure.ts';
import type { Cell, Table, TableColumn } from '../../plot/table.ts';
import { counted, listed, percent, slug } from '../../plot/words.ts';
import type { Presenter } from '../kit/presenter.ts';

/** The share of resamples from which a finding is called stable, and a member part of its core. */
const stableShare = 0.8;
const mostDrawn = 30;

/** Those that a `GroupMethod` of the core registers. */
export type StabilityCommand = {
  [Name in CommandName]: ResultOf<Name> extends FindingStability ? Name : never;
}[CommandName];

const columns: TableColumn[] = [
  { label: 'Recurs', format: 'percent', help: 'How often it is found again when a fifth of the samples is left out.' },
  { label: 'Core samples', help: `Its samples that stay in it in at least ${percent(stableShare)} of the resamples.` },
];

const coreSize = (frequencies: number[]) => frequencies.filter((share) => share >= stableShare).length;
const cellsOf = (finding: StableFinding): Cell[] => [finding.recurrence, coreSize(finding.firmness)];

/** A table with one row for each finding, in order, and their stability after their names. */
export function withStability(table: Table, { findings }: FindingStability): Table {
  return {
    ...table,
    columns: table.columns.toSpliced(1, 0, ...columns),
    rows: table.rows.map((row, index) => row.toSpliced(1, 0, ...cellsOf(findings[index] as StableFinding))),
  };
}

const findingTable = ({ findings }: FindingStability): Table => ({
  name: 'stability',
  title: 'Stability under resampling',
  columns: [{ label: 'Finding', format: 'group' }, ...columns, 'Samples', 'Mean overlap', 'Core genes', 'Genes'],
  rows: findings.map((each) => [
    each.name,
    ...cellsOf(each),
    each.samples.length,
    each.overlap,
    coreSize(each.geneFirmness),
    each.genes.length,
  ]),
});

/** Its members, and the outsiders that ever join it; the most frequent first. */
function samplesOf(result: FindingStability, finding: StableFinding) {
  const members = new Set(finding.samples);
  const shares = rowOf(result.membership, result.findings.indexOf(finding));
  const samples = result.samples
    .map((sample, j) => ({ sample, member: members.has(sample), share: shortestFloat32(shares[j] as number) }))
    .filter(({ member, share }) => member || share > 0);
  return sort(
    samples,
    ({ member }) => !member,
    ({ share }) => -share,
  );
}

const inclusionTable = (result: FindingStability, findings: StableFinding[]): Table => ({
  name: 'firmness',
  title: 'How often each sample stays in its finding',
  columns: [
    { label: 'Finding', format: 'group' },
    'Sample',
    'Member',
    { label: 'Inclusion frequency', format: 'percent' },
  ],
  rows: findings.flatMap((finding) =>
    samplesOf(result, finding).map(({ sample, member, share }) => [finding.name, sample, member, share]),
  ),
});

function recurrenceFigure(result: FindingStability): Figure {
  const findings = result.findings.slice(0, mostDrawn);
  const names = findings.map(({ name }) => name);
  return {
    name: 'recurrence',
    title: 'How often each finding recurs',
    caption: 'Bars: the share of resamples in which it is found again. Dots: its mean overlap with the best match.',
    draw(frame) {
      const { labels, marginLeft, height } = rowLabels(frame, names, { step: 18 });
      return plot(frame, {
        height,
        marginLeft,
        x: { domain: [0, 1], tickFormat: '%', ticks: 5, label: 'Recurrence' },
        y: { domain: names, label: null, tickSize: 0, tickFormat: (_, row) => labels[row] },
        color: { type: 'identity' },
        marks: [
          gridX({ ticks: 5 }),
          barX(findings, { x: 'recurrence', y: 'name', fill: ({ name }) => frame.palette.of(names)(name) }),
          dot(findings, { x: 'overlap', y: 'name', fill: frame.theme.ink, stroke: frame.theme.paper, r: 3.5 }),
        ],
      });
    },
    table: () => findingTable(result),
  };
}

export function inclusionFigure(result: FindingStability, finding: StableFinding): Figure {
  const samples = samplesOf(result, finding);
  return {
    name: `${slug(finding.name)}-firmness`,
    title: `How often samples stay in ${finding.name}`,
    caption: 'Its members are in colour; in grey are the others that join it in some resamples.',
    draw(frame) {
      const colour = frame.palette.of([finding.name])(finding.name);
      const bars = rectY(samples, {
        x1: (_, index) => index,
        x2: (_, index) => index + 1,
        y: 'share',
        fill: ({ member }) => (member ? colour : neutralColour),
        shapeRendering: 'crispEdges',
        title: ({ sample, share }) => `${sample}: ${percent(share)}`,
      });
      return plot(frame, {
        height: frame.height ?? 200,
        x: { label: 'Samples' },
        y: { domain: [0, 1], tickFormat: '%', ticks: 5, label: 'Inclusion frequency' },
        color: { type: 'identity' },
        marks: [bars, ruleY([0])],
      });
    },
    table: () => inclusionTable(result, [finding]),
  };
}

export const stabilityPresenter = (noun: string): Presenter<StabilityCommand> => ({
  title: `Stability of the ${noun}s`,
  summary({ result: { findings, resamples } }) {
    if (findings.length === 0) return `There was no ${noun} to resample.`;
    const stable = findings.filter(({ recurrence }) => recurrence >= stableShare).map(({ name }) => name);
    const which = stable.length > 0 ? `: ${listed(stable)}` : '';
    return `Of ${counted(findings.length, noun)}, ${counted(stable.length, 'was', 'were')} found again in at least ${percent(stableShare)} of ${resamples} resamples${which}.`;
  },
  methods: ({ options }) =>
    `The analysis was repeated ${options.resamples} times on four fifths of the samples${options.wholeSearch ? '' : ', by a lighter search where the method has one'}. A ${noun} was said to recur where one found in the resample shared a gene with it, if it had genes, and reached a Jaccard index of ${options.overlap} on the smaller side of its split of the samples.`,
  citations: () => [],
  tables: ({ result }) => [findingTable(result), inclusionTable(result, result.findings)],
  figures: ({ result }) => (result.findings.length > 0 ? [recurrenceFigure(result)] : []),
});
