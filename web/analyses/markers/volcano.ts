import * as Plot from '@observablehq/plot';
import { interpolateLab, max } from 'd3';
import type { Markers } from '../../engine/generated/commands.ts';
import { cellOf } from '../../engine/values.ts';
import { neutralColour } from '../../plot/colours.ts';
import { legend, plot, withKeys } from '../../plot/drawing.ts';
import type { Figure, Frame } from '../../plot/figure.ts';
import { dots, pointNames, radiusFor } from '../../plot/marks.ts';
import { number, pValue } from '../../plot/words.ts';
import { markersTable } from './table.ts';
import type { Pair } from './words.ts';

interface Point {
  gene: string;
  rank: number;
  x: number;
  y: number;
}

const mostTips = 2000;

export function volcano(markers: Markers, pair: Pair): Figure {
  const [first, second] = pair;
  const { fromExpression } = markers;
  const statistic = (name: string, rank: number) => cellOf(markers.values, rank, markers.statistics.indexOf(name));
  const sideOf = new Map(markers.groups.flatMap(({ name, genes }) => genes.map((gene) => [gene, name] as const)));
  const points = markers.genes.map((gene, rank) => ({
    gene,
    rank,
    x: statistic('difference', rank),
    y: fromExpression ? Math.abs(statistic('effect', rank)) : -Math.log10(Math.max(statistic('p', rank), 1e-300)),
  }));
  const reach = 1.15 * (max(points, ({ x }) => Math.abs(x)) || 1);
  const top = 1.08 * Math.max(max(points, ({ y }) => y) ?? 0, 2);
  return {
    name: 'markers-volcano',
    title: `${first.label} against ${second.label}`,
    caption: `Each dot is a gene. The further out, the larger the difference; the higher, the ${fromExpression ? 'less the groups overlap' : 'stronger the evidence'}.`,
    table: () => markersTable(markers, pair),
    draw(frame) {
      const { theme } = frame;
      const groupColour = frame.palette.of([first.name, second.name]);
      const faint = interpolateLab(theme.paper, theme.muted)(0.35);
      // A neutral group, such as the rest, would not stand out from the genes that do not differ.
      const colourOf = (name: string | undefined) =>
        name === undefined ? faint : groupColour(name) === neutralColour ? theme.muted : groupColour(name);
      const labels = [second, first].map(({ label, genes }) => `Higher in ${label} (${number(genes.length)})`);
      const key = legend(frame, labels, (label) => colourOf(label === labels[0] ? second.name : first.name));
      // Each side names its first genes.
      const names = pair.map(({ name }) => {
        const first = points.filter(({ gene }) => sideOf.get(gene) === name).slice(0, 30);
        return first.map((point) => ({ ...point, name: point.gene }));
      });
      const title = ({ gene, x, rank }: Point) =>
        `${gene}\nDifference ${number(x)}\n${fromExpression ? `Effect ${number(statistic('effect', rank))}` : `FDR ${pValue(statistic('q', rank))}`}`;
      const drawDots = (part: Frame) =>
        plot(part, {
          height: part.height ?? Math.min(420, 0.75 * frame.width + 40),
          x: {
            domain: [-reach, reach],
            label: 'Difference in mean expression',
            ticks: frame.width / 90,
          },
          y: { domain: [0, top], label: fromExpression ? 'Effect, in standard deviations' : '−log₁₀ p', ticks: 6 },
          marks: [
            Plot.ruleX([0], { stroke: theme.line }),
            dots(
              points.map(({ gene, x, y }) => ({ x, y, colour: colourOf(sideOf.get(gene)) })).reverse(),
              Math.max(1.7, radiusFor(points.length)),
            ),
            pointNames(names, theme, { most: 7 }),
            frame.select && Plot.tip(points.slice(0, mostTips), Plot.pointer({ x: 'x', y: 'y', title, maxRadius: 12 })),
          ],
        });
      return withKeys(frame, [key], drawDots);
    },
  };
}
