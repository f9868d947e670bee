import { max } from 'd3';
import { canvas, grid, stack, wrapText } from './drawing.ts';
import type { Frame } from './figure.ts';

export interface Panel {
  title: string;
  subtitle?: string;
  draw(frame: Frame): SVGSVGElement;
}

const step = 15;

/** Titled small multiples, as many in a row as fit at the given width. */
export function panels(frame: Frame, parts: Panel[], narrowest: number): SVGSVGElement {
  const fitting = Math.max(1, Math.min(parts.length, Math.floor(frame.width / narrowest)));
  const rows = Math.ceil(parts.length / fitting);
  const columns = Math.ceil(parts.length / rows);
  const width = Math.floor(frame.width / columns);
  const headings = parts.map(({ title, subtitle }) => [
    ...wrapText(title, width - 16, { weight: 'bold', lines: 3 }).map((line) => ({ line, isTitle: true })),
    ...(subtitle ? wrapText(subtitle, width - 16, { lines: 5 }) : []).map((line) => ({ line, isTitle: false })),
  ]);
  const depth = 13 + step * (max(headings, ({ length }) => length) ?? 0);
  const height = frame.height && Math.max(1, frame.height / rows - depth);
  const drawn = parts.map(({ draw }, index) => {
    const heading = canvas(frame, width, depth);
    for (const [at, { line, isTitle }] of headings[index]?.entries() ?? []) {
      const text = heading
        .append('text')
        .attr('x', 8)
        .attr('y', 20 + step * at)
        .text(line);
      if (isTitle) text.attr('font-weight', 'bold');
      else text.attr('fill', frame.theme.muted);
    }
    return stack(frame, heading.node() as SVGSVGElement, draw({ ...frame, width, height }));
  });
  return grid(frame, drawn, columns);
}
