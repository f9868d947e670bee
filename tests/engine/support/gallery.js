import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseHTML } from 'linkedom';
import { Palette } from '../../../web/plot/colours.ts';
import { cssPixelsPerMm } from '../../../web/plot/drawing.ts';
import { svgText } from '../../../web/plot/figure.ts';
import { lightTheme } from '../../../web/plot/theme.ts';

const { document } = parseHTML('<!doctype html><html><body></body></html>');

/** Of a size in millimetres. */
export const frameOf = (width, height) => ({
  width: Math.round(width * cssPixelsPerMm),
  height: height && Math.round(height * cssPixelsPerMm),
  document,
  theme: lightTheme,
  palette: new Palette(),
  selected: new Set(),
});

/** Saves drawings, given by size within figure, with a page that shows them all. */
export function writeGallery(folder, figures) {
  mkdirSync(folder, { recursive: true });
  const sections = [...figures].map(([name, sizes]) => {
    const pictures = [...sizes].map(([size, svg]) => {
      const file = `${name}-${size}.svg`.replace(/[^\w.-]+/g, '-');
      writeFileSync(join(folder, file), svgText(svg));
      return `<figure><figcaption>${size}</figcaption><img src="${file}" alt=""></figure>`;
    });
    return `<h2>${name}</h2><section>${pictures.join('')}</section>`;
  });
  const style = 'body{font:14px sans-serif;background:#ddd}section{display:flex;flex-wrap:wrap}figure{margin:6px}';
  writeFileSync(
    join(folder, 'index.html'),
    `<!doctype html><title>Figures</title><style>${style}</style>${sections.join('\n')}`,
  );
}
