import * as Plot from '@observablehq/plot';
import { brush, type D3BrushEvent, select } from 'd3';
import type { CohortComponents } from '../../engine/generated/commands.ts';
import { rowOf } from '../../engine/values.ts';
import { neutralColour, sequential } from '../../plot/colours.ts';
import { plot, sizeOf, stack } from '../../plot/drawing.ts';
import type { Figure, Frame } from '../../plot/figure.ts';
import { drawTrackKeys } from '../../plot/heatmap/keys.ts';
import { paintedTrack, type Track } from '../../plot/heatmap/scene.ts';
import { domainOf, dots, pointNames, radiusFor } from '../../plot/marks.ts';
import type { Table } from '../../plot/table.ts';
import { tileGrid } from '../../plot/tile-grid.ts';
import { percent, pValue } from '../../plot/words.ts';

export const componentName = (index: number) => `PC${index + 1}`;

export function scoresTable({ samples, components, scores }: CohortComponents): Table {
  const rows = components.map((_, index) => rowOf(scores, index));
  return {
    name: 'pca-scores',
    title: 'Principal component scores',
    columns: ['sample', ...components.map((_, index) => componentName(index))],
    rows: samples.map((sample, column) => [sample, ...rows.map((row) => row[column])]),
  };
}

/** Dragging a box selects the samples in it; a click takes the one pointed at, or clears. */
function addBrush(svg: SVGSVGElement, frame: Frame, points: { x: number; y: number; sample: string }[]): void {
  const plotted = svg as SVGSVGElement & Plot.Plot;
  const [x, y] = [plotted.scale('x'), plotted.scale('y')];
  const { width, height } = sizeOf(svg);
  const onEnd = ({ selection }: D3BrushEvent<unknown>) => {
    if (!selection) return frame.select?.(plotted.value ? [plotted.value.sample] : [], plotted.value?.sample ?? '');
    const [[left, top], [right, bottom]] = selection as [[number, number], [number, number]];
    const inside = points.filter((point) => {
      const [across, down] = [x?.apply(point.x), y?.apply(point.y)];
      return across >= left && across <= right && down >= top && down <= bottom;
    });
    frame.select?.(
      inside.map(({ sample }) => sample),
      'Chosen in the PCA',
    );
  };
  select(svg)
    .append('g')
    .call(
      brush()
        .extent([
          [0, 0],
          [width, height],
        ])
        .on('end', onEnd),
    );
}

export interface ScatterSettings {
  /** Components, from 0. */
  axes?: [number, number];
  /** In the order of the samples. */
  colouredBy?: Track | undefined;
  /** Samples to ring and name. */
  named?: string[];
}

export function componentScatter(
  pca: CohortComponents,
  { axes = [0, 1], colouredBy, named = [] }: ScatterSettings,
): Figure {
  const [xs, ys] = axes.map((axis) => rowOf(pca.scores, axis));
  const labelOf = (axis: number) => {
    const component = pca.components[axis];
    return component ? `${componentName(axis)} (${percent(component.explained)} of the variance)` : null;
  };
  return {
    name: 'pca',
    title: colouredBy ? `Principal components by ${colouredBy.name}` : 'Principal components',
    caption: 'Each dot is a sample; those close together have similar expression.',
    table: () => scoresTable(pca),
    draw(frame) {
      const { theme, selected } = frame;
      const track = colouredBy && paintedTrack(frame, colouredBy);
      const keys = drawTrackKeys(frame, track ? [track] : []);
      const points = pca.samples.map((sample, index) => {
        const colour = track ? (track.colours[index] ?? neutralColour) : theme.accent;
        return { sample, index, x: xs?.[index] ?? 0, y: ys?.[index] ?? 0, colour };
      });
      const radius = radiusFor(points.length);
      const chosen = points.filter(({ sample }) => selected.has(sample));
      const ringed = points.filter(({ sample }) => named.includes(sample));
      const title = ({ sample, index }: (typeof points)[number]) =>
        track ? `${sample}\n${track.name}: ${track.labelAt(index) || 'missing'}` : sample;
      const recoloured = (some: typeof points, colour: string) => some.map((point) => ({ ...point, colour }));
      const svg = plot(frame, {
        height: frame.height ? frame.height - sizeOf(keys).height : Math.min(440, 0.75 * frame.width + 40),
        x: { domain: domainOf(xs ?? []), label: labelOf(axes[0]), ticks: frame.width / 90 },
        y: { domain: domainOf(ys ?? []), label: labelOf(axes[1]), ticks: 6 },
        marks: [
          Plot.frame({ stroke: theme.line }),
          dots(recoloured(points, theme.line), radius + 0.6),
          dots(
            points.filter(({ colour }) => colour === neutralColour),
            radius,
          ),
          dots(
            points.filter(({ colour }) => colour !== neutralColour),
            radius,
          ),
          dots(recoloured(chosen, theme.ink), radius + 1.5),
          dots(chosen, radius),
          Plot.dot(ringed, { x: 'x', y: 'y', r: radius + 4, stroke: theme.ink, strokeWidth: 1.5 }),
          pointNames([ringed.map((point) => ({ ...point, name: point.sample }))], theme, {
            size: 11,
            lift: radius + 8,
          }),
          frame.select && Plot.tip(points, Plot.pointer({ x: 'x', y: 'y', title, maxRadius: 12 })),
        ],
      });
      if (frame.select) addBrush(svg, frame, points);
      return stack(frame, svg, keys);
    },
  };
}

export function componentsTable({ components }: CohortComponents): Table {
  return {
    name: 'pca-components',
    title: 'What drives each component',
    columns: ['Component', { label: 'Variance', format: 'percent' }, 'Genes at the high end', 'Genes at the low end'],
    rows: components.map(({ explained, highGenes, lowGenes }, index) => [
      componentName(index),
      explained,
      highGenes,
      lowGenes,
    ]),
  };
}

const mostColumns = 12;

export function effectsFigure({ components, effects }: CohortComponents): Figure {
  const shown = effects.filter(({ batch }, rank) => batch || rank < mostColumns);
  const title = 'What each component follows';
  return {
    name: 'pca-effects',
    title,
    caption:
      "The percentage of each component's variance that a column accounts for (adjusted R²). With each component's name is its share of all the variance.",
    table: () => ({
      name: 'pca-effects',
      title,
      columns: ['column', 'component', 'adjusted R squared', { label: 'p', format: 'p' }],
      rows: effects.flatMap(({ column, shares, p }) =>
        shares.map((share, index) => [column, componentName(index), share, p[index]]),
      ),
    }),
    draw(frame) {
      const colourAt = sequential(frame.theme);
      return tileGrid(frame, {
        rows: shown.map(({ column }) => column),
        columns: components.map(({ explained }, index) => `${componentName(index)} (${percent(explained)})`),
        tile(row, component) {
          const share = shown[row]?.shares[component] ?? 0;
          const text = share < 0.02 ? '' : String(Math.round(100 * share));
          return { colour: colourAt(share), text, tip: `p = ${pValue(shown[row]?.p[component])}` };
        },
        widestTile: 120,
      });
    },
  };
}
