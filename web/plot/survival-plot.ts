// Kaplan-Meier curves with their intervals, censor marks and table of numbers at risk.
import { bisectLeft, max, range, scaleLinear, tickStep } from 'd3';
import type { Endpoint, SurvivalCurve } from '../engine/generated/commands.ts';
import { type Canvas, canvas, fitText, marginFor, textWidth } from './drawing.ts';
import type { Frame } from './figure.ts';
import { number } from './words.ts';

export interface Series {
  name: string;
  curve: SurvivalCurve;
}

export interface SurvivalPlot {
  series: Series[];
  endpoint: Endpoint;
  /** Lines written in an empty corner, such as the test's result. */
  remarks: string[];
  intervals: boolean;
}

type Scale = (value: number) => number;
const rowHeight = 17;
const round = (pixels: number) => Math.round(pixels * 10) / 10;

/** Long follow-up in days is shown in years, and months are marked by the year. */
function timeAxis(unit: string | null, last: number, ticks: number) {
  const inYears = unit === 'days' && last > 1000;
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

export function survivalPlot(frame: Frame, { series, endpoint, remarks, intervals }: SurvivalPlot): SVGSVGElement {
  const { width, theme } = frame;
  const colourOf = frame.palette.of(series.map(({ name }) => name));
  const keyWidth = 24;
  const labelWidth = marginFor(
    series.map(({ name }) => name),
    width * 0.3 - keyWidth,
  );
  const left = Math.max(62, labelWidth + keyWidth + 14);
  const [top, right] = [12, width - 20];
  const below = 62 + rowHeight * series.length + 8;
  const height = frame.height ?? Math.round(Math.min(420, Math.max(220, width * 0.56))) + below;
  const bottom = Math.max(top + 60, height - below);
  const last = max(series, ({ curve }) => curve.time.at(-1)) || 1;
  const x = scaleLinear([0, last * 1.02], [left + 6, right]);
  const y = scaleLinear([0, 1], [bottom - 6, top]);
  const axis = timeAxis(endpoint.unit, last, Math.min(8, Math.max(3, (right - left) / 60)));

  const svg = canvas(frame, width, height);
  const text = (content: string, across: number, down: number, anchor = 'middle') =>
    svg.append('text').attr('x', across).attr('y', down).attr('text-anchor', anchor).text(content);
  const levels = [0, 0.25, 0.5, 0.75, 1];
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
  text(axis.title, (left + right) / 2, bottom + 36);
  text(fitText(endpoint.label, bottom - top), 0, 0).attr(
    'transform',
    `translate(${left - 44},${(top + bottom) / 2}) rotate(-90)`,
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

  // Below the curves if they are still high where the remarks end; else above them, on the right.
  const reach = x.invert(left + 14 + (max(remarks, (remark) => textWidth(remark)) ?? 0));
  const clearBelow = series.every(
    ({ curve }) => y(curve.survival[bisectLeft(curve.time, reach) - 1] ?? 1) < bottom - 16 - rowHeight * remarks.length,
  );
  remarks.forEach((remark, index) => {
    const line = fitText(remark, right - left - 14);
    if (clearBelow) text(line, left + 14, bottom - 14 - rowHeight * (remarks.length - 1 - index), 'start');
    else text(line, right, top + 12 + rowHeight * index, 'end');
  });

  text('Number at risk', 8, bottom + 54, 'start').attr('font-weight', 'bold');
  series.forEach(({ name, curve }, index) => {
    const baseline = bottom + 54 + rowHeight * (index + 1);
    svg
      .append('path')
      .attr('d', `M8,${baseline - 4}h16`)
      .attr('stroke', colourOf(name))
      .attr('stroke-width', 3);
    text(fitText(name, labelWidth - 12), 6 + keyWidth, baseline, 'start');
    for (const { time } of axis.ticks) text(number(curve.atRisk[bisectLeft(curve.time, time)] ?? 0), x(time), baseline);
  });
  return svg.node() as SVGSVGElement;
}
