// Kaplan-Meier curves with their intervals, censor marks and table of numbers at risk.
import { bisectLeft, max, range, scaleLinear, sum, tickStep } from 'd3';
import type { Endpoint, SurvivalCurve } from '../engine/generated/commands.ts';
import { type Canvas, canvas, fitLabels, fitText, textWidth, wrapText } from './drawing.ts';
import type { Frame } from './figure.ts';
import { figureFontSize } from './theme.ts';
import { number } from './words.ts';

export interface Series {
  name: string;
  curve: SurvivalCurve;
}

export interface SurvivalPlot {
  series: Series[];
  endpoint: Endpoint;
  /** What the series are levels of. */
  variable?: string | null;
  /** Such as the test's result. They go under the curves if there is room, else above the plot. */
  remarks: string[];
  intervals: boolean;
}

type Scale = (value: number) => number;
const rowHeight = 16;
const keyWidth = 30;
/** The curves get at least this, even if the figure then grows past the height asked for. */
const leastPlotHeight = 70;
const round = (pixels: number) => Math.round(pixels * 10) / 10;

/** Long follow-up in days is shown in years. */
export const axisUnitOf = (unit: string | null, last: number) => (unit === 'days' && last > 1000 ? 'years' : unit);

/** Months are marked by the year. */
function timeAxis(unit: string | null, last: number, ticks: number) {
  const inYears = axisUnitOf(unit, last) !== unit;
  const length = inYears ? 365.25 : 1;
  const step =
    unit === 'months' && last > 36
      ? 12 * Math.max(1, tickStep(0, last / 12, ticks))
      : tickStep(0, last / length, ticks);
  const values = range(Math.floor(last / length / step) + 1).map((index) => index * step);
  return {
    title: unit ? `Time (${inYears ? 'years' : unit})` : 'Time',
    ticks: values.map((value) => ({ time: value * length, label: number(value) })),
  };
}

/** The corners of a step function that starts at 1, up to where it is undefined. */
function corners({ time }: SurvivalCurve, values: (number | null)[], x: Scale, y: Scale): string[] {
  let level = 1;
  const points = [`${x(0)},${y(1)}`];
  for (const [index, value] of values.entries()) {
    if (value === level && index < values.length - 1) continue;
    const across = round(x(time[index] ?? 0));
    points.push(`${across},${round(y(level))}`);
    if (value === null) break;
    level = value;
    points.push(`${across},${round(y(level))}`);
  }
  return points;
}

function drawCurve(svg: Canvas, curve: SurvivalCurve, colour: string, x: Scale, y: Scale): void {
  const marks = curve.time.flatMap((time, index) =>
    curve.censored[index] ? [`M${Math.round(2 * x(time)) / 2},${round(y(curve.survival[index] ?? 0) - 3.5)}v7`] : [],
  );
  const group = svg.append('g').attr('fill', 'none').attr('stroke', colour);
  group
    .append('path')
    .attr('d', `M${corners(curve, curve.survival, x, y).join('L')}`)
    .attr('stroke-width', 1.8);
  if (marks.length > 0)
    group
      .append('path')
      .attr('d', [...new Set(marks)].join(''))
      .attr('stroke-width', 0.9);
}

/** Names stand beside their numbers at risk, or on a line above them where they would crowd the curves. */
function layOut({ width, height: asked }: Frame, { series, remarks }: SurvivalPlot, last: number) {
  const needs = series.map(({ name }) => keyWidth + 18 + textWidth(name));
  const linesEach = needs.map((need) => (need > 0.33 * width ? 2 : 1));
  const [left, right] = [Math.max(58, ...needs.filter((_, index) => linesEach[index] === 1)), width - 20];
  const below = 56 + rowHeight * sum(linesEach) + 6;
  const x = scaleLinear([0, last * 1.02], [left + 6, right]);
  const sized = (top: number) => {
    const plotHeight = asked ? asked - below - top : Math.round(Math.min(400, Math.max(190, width * 0.54)));
    const bottom = top + Math.max(leastPlotHeight, plotHeight);
    return {
      left,
      right,
      top,
      bottom,
      linesEach,
      height: bottom + below,
      x,
      y: scaleLinear([0, 1], [bottom - 6, top]),
    };
  };
  const plain = sized(10);
  const inside = remarks.flatMap((remark) => wrapText(remark, right - left - 14));
  const reach = x.invert(left + 14 + (max(inside, (line) => textWidth(line)) ?? 0));
  const ceiling = plain.bottom - 14 - rowHeight * inside.length;
  const isClear = series.every(
    ({ curve }) => plain.y(curve.survival[bisectLeft(curve.time, reach) - 1] ?? 1) < ceiling,
  );
  if (isClear) return { ...plain, lines: inside, linesAt: [left + 14, ceiling + 18] as const };
  const above = remarks.flatMap((remark) => wrapText(remark, width - 16));
  return { ...sized(14 + rowHeight * above.length), lines: above, linesAt: [8, 15] as const };
}

export function survivalPlot(frame: Frame, content: SurvivalPlot): SVGSVGElement {
  const { width, theme } = frame;
  const { series, endpoint, variable, intervals } = content;
  const colourOf = frame.palette.of(series.map(({ name }) => name));
  const last = max(series, ({ curve }) => curve.time.at(-1)) || 1;
  const { left, right, top, bottom, height, x, y, linesEach, lines, linesAt } = layOut(frame, content, last);
  const axis = timeAxis(endpoint.unit, last, Math.min(8, Math.max(3, (right - left) / 60)));

  const svg = canvas(frame, width, height);
  const text = (words: string, across: number, down: number, anchor = 'middle') =>
    svg.append('text').attr('x', across).attr('y', down).attr('text-anchor', anchor).text(words);
  const levels = bottom - top < 120 ? [0, 0.5, 1] : [0, 0.25, 0.5, 0.75, 1];
  const tickMarks = [
    ...levels.map((level) => `M${left},${y(level)}h-5`),
    ...axis.ticks.map(({ time }) => `M${x(time)},${bottom}v5`),
  ];
  svg
    .append('path')
    .attr('d', `M${left},${top}V${bottom}H${right}${tickMarks.join('')}`)
    .attr('fill', 'none')
    .attr('stroke', theme.ink);
  for (const level of levels) text(level.toFixed(2), left - 8, y(level) + 4, 'end');
  for (const { time, label } of axis.ticks) text(label, x(time), bottom + 18);
  text(axis.title, (left + right) / 2, bottom + 33);
  text(textWidth(endpoint.label) <= bottom - top + 16 ? endpoint.label : 'Event-free', 0, 0).attr(
    'transform',
    `translate(${left - 42},${(top + bottom) / 2}) rotate(-90)`,
  );

  for (const { name, curve } of intervals ? series : []) {
    const outline = [...corners(curve, curve.upper, x, y), ...corners(curve, curve.lower, x, y).reverse()];
    svg
      .append('path')
      .attr('d', `M${outline.join('L')}Z`)
      .attr('fill', colourOf(name))
      .attr('fill-opacity', series.length > 2 ? 0.09 : 0.15);
  }
  for (const { name, curve } of series) drawCurve(svg, curve, colourOf(name), x, y);
  for (const [index, line] of lines.entries()) text(line, linesAt[0], linesAt[1] + rowHeight * index, 'start');

  const heading = variable ? `Number at risk, by ${variable}` : 'Number at risk';
  text(fitText(heading, width - 16, figureFontSize, 'bold'), 8, bottom + 52, 'start').attr('font-weight', 'bold');
  const labels = fitLabels(
    series.map(({ name }) => name),
    width - keyWidth - 8,
  );
  for (const [index, { name, curve }] of series.entries()) {
    const baseline = bottom + 52 + rowHeight * (sum(linesEach.slice(0, index)) + 1);
    svg
      .append('path')
      .attr('d', `M8,${baseline - 4}h16`)
      .attr('stroke', colourOf(name))
      .attr('stroke-width', 3);
    text(labels[index] ?? '', keyWidth, baseline, 'start');
    for (const { time } of axis.ticks) {
      text(
        number(curve.atRisk[bisectLeft(curve.time, time)] ?? 0),
        x(time),
        baseline + rowHeight * ((linesEach[index] ?? 1) - 1),
      );
    }
  }
  return svg.node() as SVGSVGElement;
}
