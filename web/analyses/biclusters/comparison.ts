// Figures and tables that set the biclustering methods side by side.
import { axisY, barX, dot, frame as plotFrame } from '@observablehq/plot';
import { max, median } from 'd3';
import type { ComparedMethod } from '../../engine/generated/commands.ts';
import { sequential } from '../../plot/colours.ts';
import { legend, plot, withKeys } from '../../plot/drawing.ts';
import type { Figure, Frame } from '../../plot/figure.ts';
import { panels } from '../../plot/panels.ts';
import type { Table } from '../../plot/table.ts';
import { tileGrid } from '../../plot/tile-grid.ts';
import { methods } from './methods.ts';

const mostBars = 10;

export const nameOf = ({ method }: ComparedMethod) => methods[method].name;
const classesOf = (compared: ComparedMethod[]) => compared[0]?.capture?.classes.map(({ name }) => name) ?? [];

export function methodTable(compared: ComparedMethod[]): Table {
  const classes = classesOf(compared);
  return {
    name: 'bicluster-methods',
    title: 'The methods compared',
    columns: [
      'Method',
      'Biclusters',
      { label: 'Effective number', help: 'Overlapping biclusters share their cells: identical ones count as one.' },
      { label: 'Effective share', format: 'percent' },
      'Median genes',
      'Median samples',
      'Converged',
      ...(classes.length > 0
        ? [{ label: 'Subtype capture', help: '1 if every class is exactly one of the biclusters.' }]
        : []),
      ...classes.map((label) => ({ label, fileOnly: true })),
    ],
    rows: compared.map((each) => [
      nameOf(each),
      each.biclusters.length,
      each.effectiveNumber,
      each.biclusters.length > 0 ? each.effectiveNumber / each.biclusters.length : null,
      median(each.biclusters, ({ genes }) => genes),
      median(each.biclusters, ({ samples }) => samples),
      each.converged,
      ...(each.capture ? [each.capture.score, ...each.capture.classes.map(({ agreement }) => agreement)] : []),
    ]),
  };
}

export function compositionTable(compared: ComparedMethod[]): Table {
  const classes = classesOf(compared);
  return {
    name: 'bicluster-composition',
    title: "Every method's biclusters",
    columns: ['Method', 'Bicluster', 'Genes', 'Samples', ...classes, ...(classes.length > 0 ? ['Best match for'] : [])],
    rows: compared.flatMap((each) =>
      each.biclusters.map(({ name, genes, samples }, index) => {
        const matched = each.capture?.classes
          .filter(({ group }) => group === name)
          .map((known) => (known.byAbsence ? `not ${known.name}` : known.name));
        return [
          nameOf(each),
          name,
          genes,
          samples,
          ...(matched ? [...(each.capture?.overlaps[index] ?? []), matched] : []),
        ];
      }),
    ),
  };
}

/** One small plot for each method. */
const methodPanels = (
  frame: Frame,
  compared: ComparedMethod[],
  draw: (panel: Frame, each: ComparedMethod) => SVGSVGElement,
) =>
  panels(
    frame,
    compared.map((each) => ({ title: nameOf(each), draw: (panel) => draw(panel, each) })),
    frame.width < 500 ? 160 : 220,
  );

const panelHeight = 190;

export function sizeFigure(compared: ComparedMethod[]): Figure {
  const all = compared.flatMap(({ biclusters }) => biclusters);
  const x = { label: 'Samples', domain: [0, max(all, ({ samples }) => samples) ?? 1], nice: true, ticks: 4 };
  const y = {
    label: 'Genes',
    type: 'log',
    domain: [1, Math.max(1000, max(all, ({ genes }) => genes) ?? 0)],
    ticks: [1, 10, 100, 1000],
    tickFormat: ',',
    grid: true,
  } as const;
  return {
    name: 'bicluster-sizes',
    title: 'Sizes of the biclusters',
    caption: 'Each dot is one bicluster.',
    draw: (frame) =>
      methodPanels(frame, compared, (panel, { biclusters }) =>
        plot(panel, {
          height: panel.height ?? panelHeight,
          marginTop: 6,
          x,
          y,
          marks: [
            plotFrame({ stroke: frame.theme.line }),
            dot(biclusters, {
              x: 'samples',
              y: 'genes',
              r: 3.5,
              fill: frame.theme.accent,
              fillOpacity: biclusters.length > 100 ? 0.25 : 0.6,
            }),
          ],
        }),
      ),
    table: () => compositionTable(compared),
  };
}

export function compositionFigure(compared: ComparedMethod[], by: string): Figure {
  const classes = classesOf(compared);
  const largest = max(compared, ({ biclusters }) => max(biclusters.slice(0, mostBars), ({ samples }) => samples)) ?? 1;
  return {
    name: 'bicluster-composition',
    title: `What the biclusters are made of, by ${by}`,
    caption: `The first ${mostBars} of each method. A bar of one colour holds one class alone.`,
    draw(frame) {
      const colourOf = frame.palette.of(classes);
      const bars = (panel: Frame, { capture }: ComparedMethod) => {
        const parts = (capture?.overlaps ?? [])
          .slice(0, mostBars)
          .flatMap((counts, rank) =>
            counts.map((count, known) => ({ rank: rank + 1, count, name: classes[known] ?? '' })),
          );
        return plot(panel, {
          height: Math.max(44 + 11 * mostBars, panel.height ?? panelHeight),
          marginTop: 2,
          marginLeft: 34,
          x: { label: 'Samples', domain: [0, largest], nice: true, ticks: 4 },
          y: { domain: Array.from({ length: mostBars }, (_, rank) => rank + 1) },
          color: { type: 'identity' },
          marks: [
            axisY({ tickSize: 0, label: null }),
            barX(parts, { y: 'rank', x: 'count', fill: ({ name }) => colourOf(name) }),
          ],
        });
      };
      return withKeys(frame, [legend(frame, classes, colourOf, by)], (part) => methodPanels(part, compared, bars));
    },
    table: () => compositionTable(compared),
  };
}

export function captureFigure(compared: ComparedMethod[], by: string): Figure {
  return {
    name: 'subtype-capture',
    title: `How well each method captures ${by}`,
    caption:
      'The adjusted Rand index of each class with its best bicluster; overall, their mean weighted by class size.',
    draw(frame) {
      const shade = sequential(frame.theme);
      const tile = (row: number, column: number) => {
        const capture = compared[row]?.capture;
        const known = capture?.classes[column - 1];
        const value = known?.agreement ?? capture?.score ?? 0;
        return { colour: shade(Math.max(0, value)), text: value.toFixed(2), tip: known?.group ?? '' };
      };
      return tileGrid(frame, {
        rows: compared.map(nameOf),
        columns: ['Overall', ...classesOf(compared)],
        tile,
        widestTile: 110,
      });
    },
    table: () => methodTable(compared),
  };
}
