// From the HTML of one Markdown file to what the site shows and searches.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Slugger from 'github-slugger';
import { parseHTML } from 'linkedom';
import type { Passage } from '../../web/manual/search.ts';
import { root } from '../environments.mjs';

export interface Article {
  /** Within the manual, as methods/risk.html. */
  address: string;
  title: string;
  html: string;
  /** Its second-level headings. */
  parts: { id: string; html: string }[];
  passages: Passage[];
  hasLiveFigure: boolean;
}

export const addressOf = (source: string) => source.replace(/README\.md/, 'index.md').replace(/\.md(?=#|$)/, '.html');

const exampleNames: Record<string, string> = { simulated: 'the simulated breast cohort', golub: "Golub's leukaemias" };

/** An element of Exprism that stands alone in a paragraph. A repository's viewer leaves it out. */
function frameLiveFigures(main: Element): number {
  const elements = [...main.querySelectorAll('p > [example]')];
  for (const element of elements) {
    const cohort = exampleNames[element.getAttribute('example') ?? ''];
    (element.parentElement as Element).outerHTML =
      `<figure class="live"><figcaption><b>Live</b> Computed in this page from ${cohort}.</figcaption>` +
      `<div>${element.outerHTML}</div></figure>`;
  }
  return elements.length;
}

/** With its size known, an image moves no anchor as it loads. */
function sizeImage(image: Element, source: string): void {
  const png = readFileSync(join(root, 'docs', dirname(source), image.getAttribute('src') ?? ''));
  const [width, height] = [png.readUInt32BE(16), png.readUInt32BE(20)];
  for (const [name, value] of Object.entries({ width, height, loading: 'lazy' })) image.setAttribute(name, `${value}`);
}

function passagesOf(main: Element, address: string, page: string): Passage[] {
  const passages: Passage[] = [];
  for (const block of main.children) {
    const text = block.textContent.replace(/\s+/g, ' ').trim();
    const last = passages.at(-1);
    if (block.matches('h1')) passages.push({ address, page, heading: '', text: '' });
    else if (block.matches('h2, h3'))
      passages.push({ address: `${address}#${block.id}`, page, heading: text, text: '' });
    else if (last && text) last.text += `${text} `;
  }
  return passages;
}

export function articleOf(source: string, html: string): Article {
  const main = parseHTML(`<main>${html}</main>`).document.querySelector('main') as Element;
  const address = addressOf(source);
  const title = main.querySelector('h1')?.textContent ?? source;

  // GitHub's anchors, so that a link to a heading works both there and here.
  const slugger = new Slugger();
  for (const heading of main.querySelectorAll('h1, h2, h3, h4')) heading.id = slugger.slug(heading.textContent);
  const parts = [...main.querySelectorAll('h2')].map(({ id, innerHTML }) => ({ id, html: innerHTML }));
  const passages = passagesOf(main, address, title);

  for (const heading of main.querySelectorAll('h2, h3'))
    heading.innerHTML = `<a href="#${heading.id}">${heading.innerHTML}</a>`;
  for (const link of main.querySelectorAll('a:not([href*="://"])'))
    link.setAttribute('href', addressOf(link.getAttribute('href') ?? ''));
  for (const image of main.querySelectorAll('img')) sizeImage(image, source);
  // A line would otherwise break at a flag's hyphens.
  for (const code of main.querySelectorAll('code')) code.classList.toggle('short', /^.{1,28}$/.test(code.textContent));
  // What may scroll sideways must be within the keyboard's reach.
  for (const wide of main.querySelectorAll('table, pre')) wide.setAttribute('tabindex', '0');
  const hasLiveFigure = frameLiveFigures(main) > 0;
  return { address, title, html: main.innerHTML, parts, passages, hasLiveFigure };
}
