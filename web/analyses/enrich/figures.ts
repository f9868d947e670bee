import { axisY, barX, ruleX, text } from '@observablehq/plot';
import { max } from 'd3';
import type { EnrichedSet, EnrichmentResult, GroupEnrichment } from '../../engine/generated/commands.ts';
import { neutralColour, sequential } from '../../plot/colours.ts';
import { fitText, marginFor, plot, ramp, stack } from '../../plot/drawing.ts';
import type { Figure } from '../../plot/figure.ts';
import { fdrColumn, groupColumn, pColumn, pIs } from '../../plot/statistics-words.ts';
import type { Table } from '../../plot/table.ts';
import { tileGrid } from '../../plot/tile-grid.ts';
import { slug } from '../../plot/words.ts';

const strength = ({ q }: EnrichedSet) => -Math.log10(Math.max(q, 1e-300));

export const enrichmentTable = (groups: GroupEnrichment[]): Table => ({
  name: 'enrichment',
  title: 'Gene sets',
  columns: [
    groupColumn,
    'Gene set',
    { label: 'Description', fileOnly: true },
    'Shared',
    'Set size',
    'Fold',
    pColumn,
    fdrColumn,
    'Genes',
  ],
  rows: groups.flatMap(({ name: group, sets }) =>
    sets.map(({ name, description, genes, size, fold, p, q }) => [
      group,
      name,
      description,
      genes.length,
      size,
      fold,
      p,
      q,
      genes,
    ]),
  ),
});

export function groupSetsFigure(group: GroupEnrichment, fdr: number): Figure {
  const sets = group.sets.slice(0, 15);
  return {
    name: `enrichment-${slug(group.name)}`,
    title: `Gene sets in ${group.name}`,
    caption: `Numbers are the genes shared and the size of the set. The line is a false discovery rate of ${fdr}.`,
    draw(frame) {
      const marginLeft = marginFor(
        sets.map(({ name }) => name),
        frame.width * 0.52,
      );
      const colour = frame.palette.of([group.name])(group.name);
      const y = (_: EnrichedSet, index: number) => index;
      return plot(frame, {
        marginLeft,
        marginRight: 58,
        marginTop: 6,
        height: frame.height ?? 52 + 21 * sets.length,
        x: { label: '−log₁₀ FDR', zero: true, ticks: 4 },
        y: { type: 'band', padding: 0.25 },
        marks: [
          axisY({ tickSize: 0, tickFormat: (index: number) => fitText(sets[index]?.name ?? '', marginLeft - 14) }),
          barX(sets, {
            x: strength,
            y,
            fill: ({ q }) => (q < fdr ? colour : neutralColour),
            ...(frame.select && { title: 'name' }),
          }),
          ruleX([-Math.log10(Math.max(fdr, 1e-300))], { stroke: frame.theme.muted, strokeDasharray: '3 3' }),
          text(sets, {
            x: strength,
            y,
            text: ({ genes, size }) => `${genes.length} / ${size}`,
            textAnchor: 'start',
            dx: 5,
            fill: frame.theme.muted,
            stroke: frame.theme.paper,
          }),
        ],
      });
    },
    table: () => enrichmentTable([group]),
  };
}

/** The best few sets of each group that has any, across those groups. */
export function enrichmentOverview({ groups: all }: EnrichmentResult, fdr: number): Figure | undefined {
  const groups = all.filter(({ significant }) => significant > 0).slice(0, 12);
  if (groups.length < 2) return undefined;
  const passing = groups.map(({ sets }) => sets.filter(({ q }) => q < fdr));
  const names = [
    ...new Set(passing.flatMap((sets) => sets.slice(0, groups.length > 6 ? 2 : 4).map(({ name }) => name))),
  ];
  const strongest = Math.min(20, Math.ceil(max(passing.flat(), strength) ?? 1));
  return {
    name: 'enrichment-overview',
    title: 'The leading gene sets of each group',
    caption: 'Numbers are the genes shared. A blank tile is not among the enriched sets listed for that group.',
    draw(frame) {
      const scale = sequential(frame.theme);
      const tile = (row: number, group: number) => {
        const set = passing[group]?.find(({ name }) => name === names[row]);
        if (!set) return { colour: scale(0) };
        return {
          colour: scale(Math.min(1, strength(set) / strongest)),
          text: String(set.genes.length),
          tip: `${set.name}: ${pIs(set.q, 'FDR')}`,
        };
      };
      const layout = { rows: names, columns: groups.map(({ name }) => name), tile, labelShare: 0.5 };
      return stack(
        frame,
        tileGrid({ ...frame, height: frame.height && frame.height - 26 }, layout),
        ramp(frame, '−log₁₀ FDR', ['0', `≥ ${strongest}`], scale),
      );
    },
    table: () => enrichmentTable(groups),
  };
}
