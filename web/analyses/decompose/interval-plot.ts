import { axisY, dot, ruleX, ruleY, type ScaleOptions, text } from '@observablehq/plot';
import { range } from 'd3';
import { plot, rowLabels } from '../../plot/drawing.ts';
import type { Frame } from '../../plot/figure.ts';

export interface Interval {
  name: string;
  value: number;
  lower: number;
  upper: number;
  /** Drawn as a ring. */
  isHollow: boolean;
  /** Written on the right. */
  remark: string;
}

/** A row for each estimate, with its interval. */
export function intervalPlot(frame: Frame, rows: Interval[], x: ScaleOptions): SVGSVGElement {
  const { theme } = frame;
  const names = rows.map(({ name }) => name);
  const { labels, marginLeft, height } = rowLabels(frame, names, { share: 0.45, step: 22 });
  const y = range(rows.length);
  return plot(frame, {
    height,
    marginLeft,
    marginRight: 52,
    x: { ticks: Math.min(6, (frame.width - marginLeft) / 70), nice: true, ...x },
    y: { domain: y, type: 'point', label: null },
    marks: [
      axisY({ tickSize: 0, tickFormat: (row: number) => labels[row] }),
      ruleX([0], { stroke: theme.muted }),
      ruleY(rows, { y, x1: 'lower', x2: 'upper', stroke: theme.accent, strokeWidth: 2 }),
      dot(rows, {
        y,
        x: 'value',
        r: 4,
        stroke: theme.accent,
        fill: ({ isHollow }) => (isHollow ? theme.paper : theme.accent),
      }),
      text(rows, { y, text: 'remark', frameAnchor: 'right', dx: 46 }),
    ],
  });
}
