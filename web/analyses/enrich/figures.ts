import { axisY, barX, ruleX, text } from '@observablehq/plot';
import { least, max } from 'd3';
import type { Direction, EnrichedSet, EnrichmentResult, GroupEnrichment } from '../../engine/generated/commands.ts';
import { diverging, neutralColour } from '../../plot/colours.ts';
import { legend, marginFor, plot, ramp, rowLabels, sizeOf, stack, withKeys } from '../../plot/drawing.ts';
import type { Figure, Frame } from '../../plot/figure.ts';
import { pIs } from '../../plot/statistics-words.ts';
import { tileGrid } from '../../plot/tile-grid.ts';
import { slug } from '../../plot/words.ts';
import { enrichmentTable } from './tables.ts';
import { isDirected, type Labelled, supportOf } from './words.ts';

const strength = ({ q }: EnrichedSet) => -Math.log10(Math.max(q, 1e-300));

export const directionColour = ({ theme }: Frame, direction: Direction) =>
  diverging(theme)(direction === 'up' ? 0.88 : 0.12);

/** The best sets that are up, then the best that are down. */
function leadingSets({ sets }: GroupEnrichment, most: number): EnrichedSet[] {
  const sides = ['up', 'down'].map((side) => sets.filter(({ direction }) => direction === side));
  const room = (other: EnrichedSet[] = []) => most - Math.min(other.length, most / 2);
  return sides.flatMap((side, index) => side.slice(0, room(sides[1 - index])));
}

export function groupSetsFigure(group: Labelled, fdr: number): Figure {
  const sets = leadingSets(group, 16);
  const isRanked = group.source === 'ranks';
  const numbersOf = (set: EnrichedSet) =>
    `${isDirected(group) ? `${set.direction}, ` : ''}${isRanked ? set.size : `${set.genes.length} / ${set.size}`}`;
  return {
    name: `enrichment-${slug(group.name)}`,
    title: `Gene sets in ${group.label}`,
    caption: `Numbers are ${isRanked ? '' : 'the genes shared and '}the set's genes that were tested. The line is a false discovery rate of ${fdr}.`,
    draw(frame) {
      const [up, down] = [directionColour(frame, 'up'), directionColour(frame, 'down')];
      const keys: Record<string, string> = isDirected(group) ? { Up: up, Down: down } : { Enriched: up };
      const key = legend(frame, [...Object.keys(keys), 'Not significant'], (name) => keys[name] ?? neutralColour);
      const y = (_: EnrichedSet, index: number) => index;
      const above = { ...frame, height: frame.height && frame.height - sizeOf(key).height };
      const names = sets.map(({ name }) => name);
      const { labels, marginLeft, height } = rowLabels(above, names, {
        share: frame.width < 480 ? 0.48 : 0.55,
        step: 21,
        margins: 52,
      });
      const bars = plot(frame, {
        marginLeft,
        marginRight: marginFor(sets.map(numbersOf), frame.width / 3),
        marginTop: 6,
        marginBottom: 46,
        height,
        x: { label: '−log₁₀ FDR', labelOffset: 38, zero: true, ticks: Math.min(4, frame.width / 160) },
        y: { type: 'band', padding: 0.25 },
        marks: [
          axisY({ tickSize: 0, tickFormat: (index: number) => labels[index] }),
          barX(sets, {
            x: strength,
            y,
            fill: ({ q, direction }) => (q < fdr ? directionColour(frame, direction) : neutralColour),
            ...(frame.select && { title: 'name' }),
          }),
          ruleX([-Math.log10(Math.max(fdr, 1e-300))], { stroke: frame.theme.muted, strokeDasharray: '3 3' }),
          text(sets, {
            x: strength,
            y,
            text: numbersOf,
            textAnchor: 'start',
            dx: 5,
            fill: frame.theme.muted,
            stroke: frame.theme.paper,
          }),
        ],
      });
      return stack(frame, bars, key);
    },
    table: () => enrichmentTable([group]),
  };
}

/** The best few sets of each group that has any, across those groups. */
export function enrichmentOverview({ groups: all, fdr }: EnrichmentResult): Figure | undefined {
  const groups = all
    .filter(({ significant }) => significant > 0)
    .slice(0, 12)
    .map((group) => ({ ...group, sets: group.sets.filter(({ q }) => q < fdr) }));
  if (groups.length < 2) return undefined;
  const names = [
    ...new Set(groups.flatMap((group) => leadingSets(group, groups.length > 6 ? 2 : 4).map(({ name }) => name))),
  ];
  const strongest = Math.min(20, Math.ceil(max(groups, ({ sets }) => max(sets, strength)) ?? 1));
  return {
    name: 'enrichment-overview',
    title: 'The leading gene sets of each group',
    caption:
      'Numbers are the genes behind each result: + where they are up in the group, − where down. A blank tile is not among the enriched sets listed for that group.',
    draw(frame) {
      const scale = diverging(frame.theme);
      const tile = (row: number, column: number) => {
        const group = groups[column] as GroupEnrichment;
        const set = least(
          group.sets.filter(({ name }) => name === names[row]),
          ({ p }) => p,
        );
        if (!set) return { colour: scale(0.5) };
        const isUp = set.direction === 'up';
        return {
          colour: scale(0.5 + (isUp ? 0.5 : -0.5) * Math.min(1, strength(set) / strongest)),
          text: `${isDirected(group) ? (isUp ? '+' : '−') : ''}${supportOf(set)}`,
          tip: `${set.name}${isDirected(group) ? `, ${set.direction}` : ''}: ${pIs(set.q, 'FDR')}`,
        };
      };
      const layout = { rows: names, columns: groups.map(({ name }) => name), tile, labelShare: 0.5 };
      const key = ramp(frame, '−log₁₀ FDR', [`${strongest} down`, `${strongest} up`], scale);
      return withKeys(frame, [key], (part) => tileGrid(part, layout));
    },
    table: () => enrichmentTable(groups),
  };
}
