import { format, max, min, scaleLog } from 'd3';
import type { RatioEstimate } from '../engine/generated/commands.ts';
import { canvas, fitText, marginFor, textWidth } from './drawing.ts';
import type { Frame } from './figure.ts';
import { number, percent, pValue } from './words.ts';

export interface ForestRow {
  label: string;
  /** A heading is bold, and a level is indented under it. */
  kind: 'heading' | 'level' | 'plain';
  counts?: { n: number; events: number };
  hazard?: RatioEstimate | null;
  /** Stands in place of a hazard ratio. */
  remark?: string;
}

const digits = (ratio: number) =>
  ratio >= 0.1 && ratio < 100
    ? ratio.toFixed(2)
    : ratio >= 100 && ratio < 1e4
      ? number(Math.round(ratio))
      : ratio.toPrecision(2);

/** "1.52 (1.10–2.09)" */
export const ratioText = ({ ratio, lower, upper }: RatioEstimate) =>
  `${digits(ratio)} (${digits(lower)}–${digits(upper)})`;

/** Hazard ratios on a logarithmic axis, beside their numbers. Narrow frames lose the counts, then the p-values. */
export function forestPlot(frame: Frame, rows: ForestRow[], confidence: number): SVGSVGElement {
  const { width, theme } = frame;
  const hazards = rows.flatMap(({ hazard }) => hazard ?? []);
  const heading = `HR (${percent(confidence)} CI)`;
  const labelEnd =
    20 +
    marginFor(
      rows.map(({ label }) => label),
      width * 0.25,
    );
  const countEnd = labelEnd + (width >= 560 ? 76 : 0);
  const pWidth = width >= 440 ? 58 : 0;
  const ratioStart = width - pWidth - marginFor([heading, 'not estimable', ...hazards.map(ratioText)], 170);
  const top = 30;
  const step = frame.height ? (frame.height - top - 48) / rows.length : 23;
  const bottom = top + step * rows.length + 4;
  const low = Math.max(0.01, Math.min(0.8, min(hazards, ({ lower }) => lower) ?? 1) / 1.1);
  const high = Math.min(100, Math.max(1.25, max(hazards, ({ upper }) => upper) ?? 1) * 1.1);
  const [left, right] = [countEnd + 14, ratioStart - 16];
  const x = scaleLog([low, high], [left, right]).clamp(true);

  const svg = canvas(frame, width, bottom + 44);
  const text = (content: string, across: number, down: number, anchor = 'start') =>
    svg.append('text').attr('x', across).attr('y', down).attr('text-anchor', anchor).text(content);
  const line = (path: string, colour = theme.ink) =>
    svg.append('path').attr('d', path).attr('fill', 'none').attr('stroke', colour);
  const cells = (counts: string, ratio: string, p: string, down: number) => [
    text(countEnd > labelEnd ? counts : '', countEnd, down, 'end'),
    text(ratio, ratioStart, down),
    text(pWidth ? p : '', width - 8, down, 'end'),
  ];
  for (const cell of cells('Events / n', heading, 'p', 18)) cell.attr('font-weight', 'bold');
  line(`M8,${top - 4}H${width - 8}`, theme.line);
  line(`M${x(1)},${top - 4}V${bottom}`, theme.muted).attr('stroke-dasharray', '3 3');

  for (const [index, { label, kind, counts, hazard, remark = '' }] of rows.entries()) {
    const middle = top + step * (index + 0.5);
    const name = text(fitText(label, labelEnd - 24), kind === 'level' ? 20 : 8, middle + 4);
    if (kind === 'heading') name.attr('font-weight', 'bold');
    const tally = counts ? `${number(counts.events)} / ${number(counts.n)}` : '';
    const [, ratio] = cells(tally, hazard ? ratioText(hazard) : remark, hazard ? pValue(hazard.p) : '', middle + 4);
    if (!hazard) {
      ratio?.attr('fill', theme.muted);
      continue;
    }
    const arrows = `${hazard.lower < low ? `M${left + 5},${middle - 4}l-5,4l5,4` : ''}${hazard.upper > high ? `M${right - 5},${middle - 4}l5,4l-5,4` : ''}`;
    line(`M${x(hazard.lower)},${middle}H${x(hazard.upper)}${arrows}`).attr('stroke-width', 1.3);
    svg
      .append('rect')
      .attr('x', x(hazard.ratio) - 4)
      .attr('y', middle - 4)
      .attr('width', 8)
      .attr('height', 8)
      .attr('fill', theme.accent);
  }

  // The roundest ticks are placed first, and others wherever there is still room.
  const ticks: number[] = [];
  for (const tick of [1, 10, 0.1, 100, 0.01, 2, 0.5, 5, 0.2, 20, 0.05, 1.2, 0.8]) {
    const fits = ticks.every((other) => Math.abs(x(other) - x(tick)) > textWidth('0.05') + 6);
    if (tick >= low && tick <= high && fits) ticks.push(tick);
  }
  line(`M${left},${bottom}H${right}${ticks.map((tick) => `M${x(tick)},${bottom}v5`).join('')}`);
  for (const tick of ticks) text(format('~g')(tick), x(tick), bottom + 18, 'middle');
  text('Hazard ratio', (left + right) / 2, bottom + 36, 'middle');
  return svg.node() as SVGSVGElement;
}
