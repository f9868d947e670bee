import type { Group } from '../../engine/generated/commands.ts';
import { canvas, fitText, marginFor } from '../../plot/drawing.ts';
import type { Figure, Frame } from '../../plot/figure.ts';
import { counted, number } from '../../plot/words.ts';

export interface Band {
  title: string;
  groups: Group[];
}

/** Sorted by membership of each group in turn, so that the members of the first groups lie together. */
function sampleOrder(samples: string[], groups: Group[]): string[] {
  const sets = groups.map((group) => new Set(group.samples));
  const keyOf = (sample: string) => sets.map((set) => (set.has(sample) ? 'a' : 'b')).join('');
  const keyed = samples.map((sample) => ({ sample, key: keyOf(sample) }));
  return keyed.sort((a, b) => (a.key < b.key ? -1 : Number(a.key > b.key))).map(({ sample }) => sample);
}

/** One path for all the runs of neighbouring members. */
function runsPath(order: string[], members: ReadonlySet<string>, step: number, height: number): string {
  let path = '';
  for (let start = 0, end = 0; start < order.length; start = end + 1, end = start) {
    while (members.has(order[end] ?? '')) end++;
    if (end > start)
      path += `M${(start * step).toFixed(2)} 0H${(end * step).toFixed(2)}v${height}H${(start * step).toFixed(2)}z`;
  }
  return path;
}

function draw(frame: Frame, bands: Band[], order: string[]): SVGSVGElement {
  const { theme, width, selected } = frame;
  const selection = {
    title: 'Selection',
    groups: [{ name: 'Selected', samples: [...selected], genes: [], down: [], population: [], universe: [] }],
  };
  const shown = selected.size > 0 ? [...bands, selection] : bands;
  const groups = shown.flatMap((band) => band.groups);
  const [titleHeight, footer, right] = [24, 22, 44];
  const fixed = titleHeight * shown.length + footer;
  const rowHeight = frame.height ? Math.max(4, (frame.height - fixed) / groups.length) : 16;
  const left = Math.max(
    90,
    marginFor(
      groups.map(({ name }) => name),
      0.32 * width,
    ),
  );
  const span = width - left - right;
  const svg = canvas(frame, width, Math.round(fixed + rowHeight * groups.length));

  let y = 0;
  for (const band of shown) {
    svg
      .append('text')
      .attr('x', left)
      .attr('y', y + titleHeight - 7)
      .attr('font-weight', 'bold')
      .text(band.title);
    y += titleHeight;
    const colourOf = band === selection ? () => theme.ink : frame.palette.of(band.groups.map(({ name }) => name));
    for (const { name, samples } of band.groups) {
      const row = svg
        .append('g')
        .attr('transform', `translate(${left},${y})`)
        .attr('font-size', Math.min(12, rowHeight));
      const label = (x: number, text: string) =>
        row
          .append('text')
          .attr('x', x)
          .attr('y', rowHeight / 2 - 1)
          .attr('dy', '0.35em')
          .attr('text-anchor', 'end')
          .text(text);
      row
        .append('rect')
        .attr('width', span)
        .attr('height', rowHeight - 2)
        .attr('fill', theme.line)
        .attr('opacity', 0.35);
      row
        .append('path')
        .attr('d', runsPath(order, new Set(samples), span / order.length, rowHeight - 2))
        .attr('fill', colourOf(name));
      label(-8, fitText(name, left - 12));
      label(span + right - 4, number(samples.length)).attr('fill', theme.muted);
      if (frame.select)
        row
          .attr('cursor', 'pointer')
          .on('click', () => frame.select?.(samples, name))
          .append('title')
          .text(name);
      y += rowHeight;
    }
  }
  svg
    .append('text')
    .attr('x', left + span / 2)
    .attr('y', y + 16)
    .attr('text-anchor', 'middle')
    .attr('fill', theme.muted)
    .text(counted(order.length, 'sample'));
  return svg.node() as SVGSVGElement;
}

/** Every sample's place in the groups of each method, side by side. */
export function cohortMap(samples: string[], bands: Band[]): Figure {
  const groups = bands.flatMap((band) => band.groups);
  const order = sampleOrder(samples, groups);
  return {
    name: 'cohort-map',
    title: 'What the cohort is made of',
    caption:
      'Each row is a group and each column a sample. Rows that line up are the same samples, found in different ways.',
    draw: (frame) => draw(frame, bands, order),
    table() {
      const sets = groups.map((group) => new Set(group.samples));
      const columns = bands.flatMap((band) => band.groups.map(({ name }) => `${band.title}: ${name}`));
      const rows = order.map((sample) => [sample, ...sets.map((set) => Number(set.has(sample)))]);
      return { name: 'cohort-map', title: 'Membership of each sample', columns: ['Sample', ...columns], rows };
    },
  };
}
