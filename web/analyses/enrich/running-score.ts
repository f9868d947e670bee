import { line, ruleX, ruleY } from '@observablehq/plot';
import { extent } from 'd3';
import type { EnrichedSet } from '../../engine/generated/commands.ts';
import { plot } from '../../plot/drawing.ts';
import type { Figure } from '../../plot/figure.ts';
import { pIs } from '../../plot/statistics-words.ts';
import { slug } from '../../plot/words.ts';
import { directionColour } from './figures.ts';
import { coverageOf, type Labelled } from './words.ts';

/** Undefined for a set that was not tested by ranks. */
export function runningScoreFigure(group: Labelled, set: EnrichedSet | undefined): Figure | undefined {
  if (!set?.ranked) return undefined;
  const { ranks, scores } = set.ranked.running;
  const points: [number, number][] = [
    [0, 0],
    ...ranks.map((rank, index): [number, number] => [rank, scores[index] ?? 0]),
    [group.universe, 0],
  ];
  const name = `running-score-${slug(group.name)}-${slug(set.name).slice(0, 60)}`;
  const title = `${set.name} in ${group.label}`;
  return {
    name,
    title,
    caption: `The set leans ${set.direction} (${coverageOf(set)}; ${pIs(set.q, 'FDR')}). The curve rises at each of its genes, marked below, and falls at the others.`,
    table: () => ({ name, title, columns: ['Genes passed', 'Running score'], rows: points }),
    draw(frame) {
      const { theme, width } = frame;
      const [low = 0, high = 0] = extent(points, ([, score]) => score);
      const span = high - low || 1;
      const [rugTop, rugBottom] = [low - 0.06 * span, low - 0.2 * span];
      const stepEnds = ranks.filter((_, index) => index % 2 === 1);
      return plot(frame, {
        height: frame.height ?? Math.min(340, 0.5 * width + 90),
        marginRight: 24,
        x: { domain: [0, group.universe], label: 'Genes, from most up to most down', ticks: width / 110 },
        y: { domain: [rugBottom, high + 0.05 * span], label: 'Running score', ticks: 5 },
        marks: [
          ruleY([0], { stroke: theme.line }),
          ruleX(stepEnds, { y1: rugBottom, y2: rugTop, stroke: theme.ink, strokeOpacity: 0.6 }),
          line(points, { stroke: directionColour(frame, set.direction), strokeWidth: 2 }),
        ],
      });
    },
  };
}
