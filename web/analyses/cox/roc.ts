import * as Plot from '@observablehq/plot';
import type { RocCurve } from '../../engine/generated/commands.ts';
import { plot } from '../../plot/drawing.ts';
import type { Figure } from '../../plot/figure.ts';

/** "0.71 (0.64–0.78)" */
export const areaText = ({ auc, lower, upper }: RocCurve) =>
  `${auc.toFixed(2)}${lower === null || upper === null ? '' : ` (${lower.toFixed(2)}–${upper.toFixed(2)})`}`;

export function rocFigure(roc: RocCurve, variable: string): Figure {
  const titles = { name: 'roc', title: `ROC curve of ${variable} alone` };
  const points = [[0, 0], ...roc.sensitivity.map((share, index) => [1 - (roc.specificity[index] ?? 0), share])];
  const isAbove = roc.auc >= 0.5;
  return {
    ...titles,
    caption:
      "Higher values call a response, so a curve under the diagonal means that responders are lower. The interval is DeLong's.",
    table: () => ({
      ...titles,
      columns: ['At least', 'Sensitivity', 'Specificity'],
      rows: roc.thresholds.map((threshold, index) => [threshold, roc.sensitivity[index], roc.specificity[index]]),
    }),
    draw(frame) {
      const width = frame.height ? frame.width : Math.min(frame.width, 400);
      return plot(
        { ...frame, width },
        {
          height: frame.height ?? width - 14,
          x: { domain: [0, 1], label: '1 − specificity', ticks: 5 },
          y: { domain: [0, 1], label: 'Sensitivity', ticks: 5 },
          marks: [
            Plot.frame({ stroke: frame.theme.line }),
            Plot.line(
              [
                [0, 0],
                [1, 1],
              ],
              { stroke: frame.theme.muted, strokeDasharray: '3 3' },
            ),
            Plot.line(points, { stroke: frame.theme.accent, strokeWidth: 2 }),
            Plot.text([`AUC ${areaText(roc)}`], {
              frameAnchor: isAbove ? 'bottom-right' : 'top-left',
              dx: isAbove ? -8 : 8,
              dy: isAbove ? -8 : 8,
            }),
          ],
        },
      );
    },
  };
}
