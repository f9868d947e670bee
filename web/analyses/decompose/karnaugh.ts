// Every set of non-zero weights is a cell, and sets that differ by one weight share a row or a column.
import { interpolateLab, mean, range, sort } from 'd3';
import type { StateLink } from '../../engine/generated/commands.ts';
import { diverging } from '../../plot/colours.ts';
import { canvas, fitLabels, marginFor } from '../../plot/drawing.ts';
import type { Frame } from '../../plot/figure.ts';
import { counted, listed, percent } from '../../plot/words.ts';

const grayCode = (bits: number) => range(2 ** bits).map((place) => place ^ (place >> 1));

export const namesIn = (state: number, names: string[]) => names.filter((_, bit) => state & (1 << bit));

export const linkColours = ({ theme }: Frame) => ({ entry: theme.accent, exit: diverging(theme)(0.85) });

export function drawKarnaugh(frame: Frame, names: string[], links: StateLink[]): SVGSVGElement {
  const { theme } = frame;
  const columnBits = Math.ceil(names.length / 2);
  const [columnNames, rowNames] = [names.slice(0, columnBits), names.slice(columnBits)];
  const [columns, rows] = [grayCode(columnBits), grayCode(rowNames.length)];
  const strip = 17;
  const rowStrip = 27;
  const left = Math.max(marginFor(columnNames, 0.3 * frame.width), rowStrip * rowNames.length + 8);
  const top = strip * columnBits + 8;
  const across = Math.min(90, (frame.width - left - 16) / columns.length);
  const down = frame.height
    ? Math.max(20, 110 / rows.length, (frame.height - top - 12) / rows.length)
    : Math.min(64, Math.max(across, 110 / rows.length));
  const svg = canvas(frame, frame.width, top + down * rows.length + 12);
  const shade = interpolateLab(theme.paper, theme.line);
  const colourOf = frame.palette.of(names);
  const bar = (x: number, y: number, width: number, height: number, name: string, isOn: boolean) =>
    svg
      .append('rect')
      .attr('x', x)
      .attr('y', y)
      .attr('width', width)
      .attr('height', height)
      .attr('fill', isOn ? colourOf(name) : shade(0.3));

  const columnLabels = fitLabels(columnNames, left - 10);
  const rowLabels = fitLabels(rowNames, (down * rows.length) / 2 + 16);
  columnNames.forEach((name, bit) => {
    svg
      .append('text')
      .attr('x', left - 6)
      .attr('y', 14 + strip * bit)
      .attr('text-anchor', 'end')
      .text(columnLabels[bit] ?? '');
    for (const [place, code] of columns.entries())
      bar(left + place * across, 6 + strip * bit, across - 1, 8, name, (code & (1 << bit)) > 0);
  });
  rowNames.forEach((name, bit) => {
    const x = left - 12 - rowStrip * (rowNames.length - 1 - bit);
    const isOn = (code: number) => (code & (1 << bit)) > 0;
    for (const [place, code] of rows.entries()) bar(x, top + place * down, 7, down - 1, name, isOn(code));
    const middle = mean(rows, (code, place) => (isOn(code) ? place : undefined)) ?? 0;
    const label = svg
      .append('text')
      .attr('text-anchor', 'middle')
      .text(rowLabels[bit] ?? '');
    label.attr('transform', `translate(${x - 4},${top + down * (0.5 + middle)}) rotate(-90)`);
  });

  const centreOf = (state: number) =>
    [
      left + (columns.indexOf(state % columns.length) + 0.5) * across,
      top + (rows.indexOf(state >> columnBits) + 0.5) * down,
    ] as const;
  const states = range(2 ** names.length);
  for (const state of states) {
    const [x, y] = centreOf(state);
    const active = namesIn(state, names);
    const cell = svg
      .append('rect')
      .attr('x', x - across / 2)
      .attr('y', y - down / 2)
      .attr('width', across - 1)
      .attr('height', down - 1);
    cell.attr('fill', shade(0.2 + (0.6 * active.length) / names.length));
    if (frame.select) cell.append('title').text(listed(active, 6) || 'All zero');
  }
  const colours = linkColours(frame);
  for (const { from, to, samples, share } of sort(links, (link) => link.share)) {
    const [[x0, y0], [x1, y1]] = [centreOf(from), centreOf(to)];
    // A move past other cells bows out, so that it does not seem to stop in them.
    const cells = Math.abs(x1 - x0) / across + Math.abs(y1 - y0) / down;
    const bow = cells > 1.5 ? 0.75 : to < from ? 0.3 : 0;
    const control = [
      (x0 + x1) / 2 - Math.sign(y1 - y0) * bow * across,
      (y0 + y1) / 2 + Math.sign(x1 - x0) * bow * down,
    ];
    const line = svg
      .append('path')
      .attr('d', `M${x0},${y0}Q${control} ${x1},${y1}`)
      .attr('fill', 'none')
      .attr('opacity', 0.75);
    line
      .attr('stroke', to > from ? colours.entry : colours.exit)
      .attr('stroke-width', Math.max(0.3, 0.4 * Math.min(across, down) * share));
    const move = `${namesIn(from ^ to, names)} ${to > from ? 'enters' : 'leaves'}`;
    if (frame.select) line.append('title').text(`${move}: ${counted(samples, 'sample')} (${percent(share)})`);
  }
  for (const state of states) {
    const [x, y] = centreOf(state);
    const isVisited = state === 0 || links.some(({ to }) => to === state);
    if (isVisited)
      svg
        .append('circle')
        .attr('cx', x)
        .attr('cy', y)
        .attr('r', 8)
        .attr('fill', state === 0 ? theme.ink : theme.paper)
        .attr('pointer-events', 'none');
    const count = svg
      .append('text')
      .attr('x', x)
      .attr('y', y + 4)
      .attr('text-anchor', 'middle')
      .attr('font-size', 11)
      .attr('pointer-events', 'none');
    count
      .attr('fill', state === 0 ? theme.paper : isVisited ? theme.ink : theme.muted)
      .text(namesIn(state, names).length);
  }
  return svg.node() as SVGSVGElement;
}
