import { format, max, min, scaleLog, sum } from 'd3';
import type { RatioEstimate } from '../engine/generated/commands.ts';
import { canvas, fitLabels, marginFor, textWidth } from './drawing.ts';
import type { Frame } from './figure.ts';
import { figureFontSize } from './theme.ts';
import { number, percent, pValue } from './words.ts';

export interface ForestRow {
  label: string;
  /** A heading is bold, and a level is indented under it. */
  kind: 'heading' | 'level' | 'plain';
  counts?: { n: number; events: number };
  /** Or an odds ratio. */
  hazard?: RatioEstimate | null;
  /** Stands in place of a ratio. */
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

const measures = { hazard: ['HR', 'Hazard ratio'], odds: ['OR', 'Odds ratio'] } as const;
const lineHeight = 15;
const pWidth = 56;
const leastAxisWidth = 110;

const tallyOf = ({ counts }: ForestRow) => (counts ? `${number(counts.events)} / ${number(counts.n)}` : '');
const indentOf = ({ kind }: ForestRow) => (kind === 'level' ? 20 : 8);
const weightOf = ({ kind }: ForestRow) => (kind === 'heading' ? 'bold' : 'normal');
const widthOf = (row: ForestRow) => indentOf(row) + textWidth(row.label, figureFontSize, weightOf(row));

/** Ratios on a logarithmic axis, beside their numbers. Where one line is too short, each row's name and counts take another. */
export function forestPlot(
  frame: Frame,
  rows: ForestRow[],
  confidence: number,
  measure: keyof typeof measures = 'hazard',
): SVGSVGElement {
  const { width, theme } = frame;
  const hazards = rows.flatMap(({ hazard }) => hazard ?? []);
  const heading = `${measures[measure][0]} (${percent(confidence)} CI)`;
  const ratioStart = width - pWidth - marginFor([heading, 'not estimable', ...hazards.map(ratioText)], 170);
  const countWidth = marginFor(['Events / n', ...rows.map(tallyOf)], 120);
  const labelEnd = max(rows, (row) => (row.counts ? widthOf(row) : 0)) ?? 0;
  const isStacked = ratioStart - labelEnd - countWidth - 30 < leastAxisWidth;
  const countEnd = isStacked ? width - 8 : labelEnd + countWidth;
  const extraOf = (row: ForestRow) => (isStacked && row.counts && (row.hazard || row.remark) ? lineHeight : 0);
  const top = isStacked ? 30 + lineHeight : 30;
  const roomy = frame.height ? (frame.height - top - 48 - sum(rows, extraOf)) / rows.length : 23;
  const step = Math.max(lineHeight + 1, Math.min(48, roomy));
  const bottom = top + step * rows.length + sum(rows, extraOf) + 4;
  const low = Math.max(0.01, Math.min(0.8, min(hazards, ({ lower }) => lower) ?? 1) / 1.1);
  const high = Math.min(100, Math.max(1.25, max(hazards, ({ upper }) => upper) ?? 1) * 1.1);
  const [left, right] = [isStacked ? 20 : countEnd + 14, ratioStart - 16];
  const x = scaleLog([low, high], [left, right]).clamp(true);

  const svg = canvas(frame, width, bottom + 44);
  const text = (content: string, across: number, down: number, anchor = 'start') =>
    svg.append('text').attr('x', across).attr('y', down).attr('text-anchor', anchor).text(content);
  const line = (path: string, colour = theme.ink) =>
    svg.append('path').attr('d', path).attr('fill', 'none').attr('stroke', colour);
  const headings = [
    text('Events / n', countEnd, 18, 'end'),
    text(heading, ratioStart, top - 12),
    text('p', width - 8, top - 12, 'end'),
  ];
  for (const cell of headings) cell.attr('font-weight', 'bold');
  line(`M8,${top - 4}H${width - 8}`, theme.line);
  const unity = (from: number, to: number) =>
    line(`M${x(1)},${from}V${to}`, theme.muted).attr('stroke-dasharray', '3 3');

  const namesLike = ({ kind }: ForestRow) => rows.filter((row) => row.kind === kind).map(({ label }) => label);
  let next = top;
  for (const row of rows) {
    const { label, kind, counts, hazard, remark } = row;
    const [first, middle] = [next + step / 2, next + step / 2 + extraOf(row)];
    next += step + extraOf(row);
    const room = (counts ? countEnd - countWidth + 8 : width - 16) - indentOf(row);
    const name = text(
      fitLabels(namesLike(row), room, { weight: weightOf(row) })[namesLike(row).indexOf(label)] ?? '',
      indentOf(row),
      first + 4,
    );
    if (kind === 'heading') name.attr('font-weight', 'bold');
    if (!counts) continue;
    text(tallyOf(row), countEnd, first + 4, 'end');
    // It breaks at every line of text that it would cross.
    unity(middle - (isStacked ? 7 : step / 2), middle + (isStacked ? 7 : step / 2));
    if (!hazard) {
      if (remark) text(remark, ratioStart, middle + 4).attr('fill', theme.muted);
      continue;
    }
    text(ratioText(hazard), ratioStart, middle + 4);
    text(pValue(hazard.p), width - 8, middle + 4, 'end');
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
  text(measures[measure][1], (left + right) / 2, bottom + 36, 'middle');
  return svg.node() as SVGSVGElement;
}
