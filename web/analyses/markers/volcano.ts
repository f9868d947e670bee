import * as Plot from '@observablehq/plot';
import { interpolateLab, max } from 'd3';
import type { Markers } from '../../engine/generated/commands.ts';
import { cellOf } from '../../engine/values.ts';
import { neutralColour } from '../../plot/colours.ts';
import { legend, plot, sizeOf, stack, textWidth } from '../../plot/drawing.ts';
import type { Figure } from '../../plot/figure.ts';
import { dots, radiusFor } from '../../plot/marks.ts';
import { number, pValue } from '../../plot/words.ts';
import { markersTable } from './table.ts';
import type { Pair } from './words.ts';

interface Point {
  gene: string;
  rank: number;
  x: number;
  y: number;
}

/** The first points whose names would not run into each other. */
function nameable(points: Point[], pixelsPerX: number, pixelsPerY: number): Point[] {
  const named: Point[] = [];
  const clash = (a: Point, b: Point) =>
    Math.abs(a.y - b.y) * pixelsPerY < 12 &&
    Math.abs(a.x - b.x) * pixelsPerX < (textWidth(a.gene + b.gene, 10) + 10) / 2;
  for (const point of points) if (named.length < 7 && !named.some((other) => clash(point, other))) named.push(point);
  return named;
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
      // A neutral group, such as the rest, would not stand out from the genes that do not differ.
      const colourOf = (name: string | undefined) =>
        name === undefined
          ? interpolateLab(theme.paper, theme.muted)(0.35)
          : groupColour(name) === neutralColour
            ? theme.muted
            : groupColour(name);
      const labels = [second, first].map(({ label, genes }) => `Higher in ${label} (${number(genes.length)})`);
      const key = legend(frame, labels, (label) => colourOf(label === labels[0] ? second.name : first.name));
      const height = frame.height ? frame.height - sizeOf(key).height : Math.min(420, 0.75 * frame.width + 40);
      const named = pair.flatMap(({ name }) =>
        nameable(
          points.filter(({ gene }) => sideOf.get(gene) === name).slice(0, 30),
          (frame.width - 72) / (2 * reach),
          (height - 58) / top,
        ),
      );
      const title = ({ gene, x, rank }: Point) =>
        `${gene}\nDifference ${number(x)}\n${fromExpression ? `Effect ${number(statistic('effect', rank))}` : `FDR ${pValue(statistic('q', rank))}`}`;
      const svg = plot(frame, {
        height,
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
          Plot.text(named, {
            x: 'x',
            y: 'y',
            text: 'gene',
            dy: -9,
            fontSize: 10,
            fill: theme.ink,
            stroke: theme.paper,
          }),
          frame.select && Plot.tip(points.slice(0, mostTips), Plot.pointer({ x: 'x', y: 'y', title, maxRadius: 12 })),
        ],
      });
      return stack(frame, svg, key);
    },
  };
}
