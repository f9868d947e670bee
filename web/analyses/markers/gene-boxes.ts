import * as Plot from '@observablehq/plot';
import type { GeneByGroup, GeneInGroup } from '../../engine/generated/commands.ts';
import { plot, rowLabels } from '../../plot/drawing.ts';
import type { Figure } from '../../plot/figure.ts';
import { domainOf, dots, radiusFor } from '../../plot/marks.ts';
import { number, slug } from '../../plot/words.ts';

const mostGroups = 20;
/** Multiples of the golden ratio scatter evenly, and alike at every drawing. */
const scatter = (index: number) => ((index * 0.618034 + 0.5) % 1) - 0.5;

export function geneBoxes({ gene, groups }: GeneByGroup): Figure {
  const shown = groups.slice(0, mostGroups);
  const name = `${slug(gene)}-by-group`;
  const title = `${gene} by group`;
  return {
    name,
    title,
    caption: `Each dot is a sample. Boxes mark the median and quartiles, and lines the 5th to 95th percentile.${
      shown.length < groups.length ? ` The first ${mostGroups} groups are shown.` : ''
    }`,
    table: () => ({
      name,
      title,
      columns: ['group', 'sample', gene],
      rows: groups.flatMap((group) => group.samples.map((sample, index) => [group.name, sample, group.values[index]])),
    }),
    draw(frame) {
      const { theme, selected } = frame;
      const colourOf = frame.palette.of(shown.map((group) => group.name));
      const points = shown.flatMap((group, row) =>
        group.samples.map((sample, index) => ({
          sample,
          x: group.values[index] ?? 0,
          y: row + 0.56 * scatter(index),
          colour: colourOf(group.name),
        })),
      );
      const names = shown.map((group) => `${group.name} (${number(group.samples.length)})`);
      const { labels, marginLeft, height } = rowLabels(frame, names, {
        step: Math.max(30, Math.min(90, 380 / shown.length)),
      });
      const radius = Math.min(2.5, radiusFor(points.length));
      const chosen = points.filter(({ sample }) => selected.has(sample));
      const at = (which: number) => (group: GeneInGroup) => group.percentiles[which];
      const level = (offset: number) => (_: GeneInGroup, row: number) => row + offset;
      const box = { y1: level(-0.36), y2: level(0.36), stroke: theme.ink };
      const title = ({ sample, x }: (typeof points)[number]) => `${sample}\n${number(x)}`;
      return plot(frame, {
        height,
        marginLeft,
        x: {
          domain: domainOf(points.map(({ x }) => x)),
          label: `${gene} expression`,
          grid: true,
          ticks: frame.width / 90,
        },
        y: {
          domain: [shown.length - 0.5, -0.5],
          label: null,
          ticks: [...shown.keys()],
          tickSize: 0,
          tickFormat: (row) => labels[row],
        },
        marks: [
          dots(points, radius),
          dots(
            chosen.map((point) => ({ ...point, colour: theme.ink })),
            radius + 1.5,
          ),
          dots(chosen, radius),
          Plot.ruleY(shown, { y: level(0), x1: at(0), x2: at(1), stroke: theme.ink }),
          Plot.ruleY(shown, { y: level(0), x1: at(3), x2: at(4), stroke: theme.ink }),
          Plot.rect(shown, { ...box, x1: at(1), x2: at(3) }),
          Plot.ruleX(shown, { ...box, x: at(2), strokeWidth: 2.5 }),
          frame.select && Plot.tip(points, Plot.pointer({ x: 'x', y: 'y', title, maxRadius: 12 })),
        ],
      });
    },
  };
}
