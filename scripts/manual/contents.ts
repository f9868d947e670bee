import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../environments.mjs';

export interface Chapter {
  title: string;
  /** Each source is a path within docs/. */
  pages: { title: string; source: string }[];
}

/** The manual's order is that of its front page: each heading, and the link that starts each item below it. */
export function readContents(): Chapter[] {
  const [, ...chapters] = readFileSync(join(root, 'docs/README.md'), 'utf8').split(/^## /m);
  return chapters.map((text) => ({
    title: text.slice(0, text.indexOf('\n')),
    pages: [...text.matchAll(/^- \[(.+?)\]\((.+?)\)/gm)].map(([, title = '', source = '']) => ({ title, source })),
  }));
}
