import { canvas, fitText, grid, stack } from '../../plot/drawing.ts';
import type { Frame } from '../../plot/figure.ts';

export interface Panel {
  title: string;
  subtitle?: string;
  draw(frame: Frame): SVGSVGElement;
}

/** Titled small multiples, as many in a row as fit at the given width. */
export function panels(frame: Frame, parts: Panel[], narrowest: number): SVGSVGElement {
  const fitting = Math.max(1, Math.min(parts.length, Math.floor(frame.width / narrowest)));
  const rows = Math.ceil(parts.length / fitting);
  const columns = Math.ceil(parts.length / rows);
  const width = Math.floor(frame.width / columns);
  const drawn = parts.map(({ title, subtitle, draw }) => {
    const depth = subtitle === undefined ? 28 : 44;
    const heading = canvas(frame, width, depth);
    heading
      .append('text')
      .attr('x', 8)
      .attr('y', 20)
      .attr('font-weight', 'bold')
      .text(fitText(title, width - 30));
    if (subtitle)
      heading
        .append('text')
        .attr('x', 8)
        .attr('y', 36)
        .attr('fill', frame.theme.muted)
        .text(fitText(subtitle, width - 16));
    const height = frame.height && frame.height / rows - depth;
    return stack(frame, heading.node() as SVGSVGElement, draw({ ...frame, width, height }));
  });
  return grid(frame, drawn, columns);
}
