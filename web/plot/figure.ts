import type { Palette } from './colours.ts';
import type { Picture } from './picture.ts';
import type { Table } from './table.ts';
import type { Theme } from './theme.ts';

/** All that a figure may know of where it is drawn: on the page, into a file, or in Node. */
export interface Frame {
  width: number;
  /** Given when the reader chooses a size. A figure that cannot fit it comes out as high as it needs, and whole. */
  height?: number | undefined;
  document: Document;
  theme: Theme;
  palette: Palette;
  /** Samples to pick out. */
  selected: ReadonlySet<string>;
  /** Present only on the page, where a figure may add tips and respond to the pointer. */
  select?: ((samples: string[], label: string) => void) | undefined;
  /** Takes over the slow work of giving an <image> its pixels. */
  fillLater?: ((image: Element, picture: Picture) => void) | undefined;
}

export interface Figure {
  /** Of its file, without an ending. */
  name: string;
  title: string;
  /** One line on how to read it. */
  caption?: string;
  draw(frame: Frame): SVGSVGElement;
  /** The numbers behind it. */
  table(): Table;
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what XML cannot hold.
const notInXml = /[\0-\x08\v\f\x0e-\x1f\ufffe\uffff]|\p{Surrogate}/gu;

/** A standalone SVG file. */
export function svgText(svg: SVGSVGElement): string {
  const written = globalThis.XMLSerializer ? new XMLSerializer().serializeToString(svg) : svg.outerHTML;
  const markup = written.replace(notInXml, ' ');
  return /^<svg[^>]* xmlns=/.test(markup) ? markup : markup.replace('<svg', '<svg xmlns="http://www.w3.org/2000/svg"');
}
