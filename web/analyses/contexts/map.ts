// Which samples are in which of the best contexts.
import { ascending, rollups, sort } from 'd3';
import type { Context } from '../../engine/generated/commands.ts';
import { canvas, rowLabels, writeLines } from '../../plot/drawing.ts';
import type { Figure, Frame } from '../../plot/figure.ts';
import { counted, number } from '../../plot/words.ts';

/** Each sample's memberships as a string of 0s and 1s, which sorts like samples together. */
function patternsOf(contexts: Context[]): [sample: string, pattern: string][] {
  const sets = contexts.map(({ samples }) => new Set(samples));
  const samples = [...new Set(contexts.flatMap((context) => context.samples))];
  const patterns = samples.map((sample): [string, string] => [
    sample,
    sets.map((set) => Number(set.has(sample))).join(''),
  ]);
  return sort(patterns, (a, b) => ascending(b[1], a[1]));
}

function draw(frame: Frame, contexts: Context[], cohortSize: number): SVGSVGElement {
  const { width, theme, selected } = frame;
  const names = contexts.map(({ name }) => name);
  const { labels, marginLeft: left, rowHeight: step } = rowLabels(frame, names, { step: 24, margins: 26 });
  const unit = (width - left - 44) / cohortSize;
  const colourOf = frame.palette.of(names);
  const isDimmed = (sample: string) => selected.size > 0 && !selected.has(sample);
  const runs = rollups(
    patternsOf(contexts),
    (run) => run.length,
    ([sample, pattern]) => `${pattern}${isDimmed(sample) ? '-' : ''}`,
  );

  const svg = canvas(frame, width, step * contexts.length + 26);
  contexts.forEach(({ name, samples }, index) => {
    const row = svg.append('g').attr('transform', `translate(${left},${index * step})`);
    const label = (x: number, text: string) =>
      row
        .append('text')
        .attr('x', x)
        .attr('y', step / 2 + 4)
        .call(writeLines, text);
    label(-8, labels[index] ?? '').attr('text-anchor', 'end');
    label(cohortSize * unit + 6, number(samples.length)).attr('fill', theme.muted);
    const bar = (from: number, size: number) =>
      `M${(from * unit).toFixed(2)},3h${(size * unit).toFixed(2)}v${step - 6}H${(from * unit).toFixed(2)}z`;
    const paths = { full: '', dimmed: '' };
    let from = 0;
    for (const [pattern, size] of runs) {
      if (pattern[index] === '1') paths[pattern.endsWith('-') ? 'dimmed' : 'full'] += bar(from, size);
      from += size;
    }
    row.append('path').attr('d', bar(0, cohortSize)).attr('fill', theme.line).attr('opacity', 0.35);
    row.append('path').attr('d', paths.full).attr('fill', colourOf(name));
    row.append('path').attr('d', paths.dimmed).attr('fill', colourOf(name)).attr('opacity', 0.3);
    if (frame.select) row.attr('cursor', 'pointer').on('click', () => frame.select?.(samples, name));
  });
  svg
    .append('text')
    .attr('x', left + (cohortSize * unit) / 2)
    .attr('y', step * contexts.length + 17)
    .attr('text-anchor', 'middle')
    .attr('fill', theme.muted)
    .text(counted(cohortSize, 'sample'));
  return svg.node() as SVGSVGElement;
}

export function contextMap(all: Context[], cohortSize: number): Figure {
  const contexts = all.slice(0, 12);
  const name = 'context-map';
  const title =
    contexts.length < all.length ? `Samples of the best ${contexts.length} contexts` : 'Samples of each context';
  return {
    name,
    title,
    caption: 'Each sample is a thin column. It can be in several contexts, or in none.',
    draw: (frame) => draw(frame, contexts, cohortSize),
    table: () => ({
      name,
      title,
      columns: ['Sample', ...contexts.map((context) => context.name)],
      rows: patternsOf(contexts).map(([sample, pattern]) => [sample, ...[...pattern].map(Number)]),
    }),
  };
}
