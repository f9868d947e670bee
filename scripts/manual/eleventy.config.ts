// Publishes docs/ as dist/site/manual. The site's build runs it; see scripts/site-plugin.ts.
import { writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
// @ts-expect-error It comes without types.
import syntaxHighlight from '@11ty/eleventy-plugin-syntaxhighlight';
import type { Passage } from '../../web/manual/search.ts';
import { addressOf, articleOf } from './article.ts';
import { readContents } from './contents.ts';
import { layOut } from './layout.ts';

interface Template {
  page: { inputPath: string };
}

/** The part of Eleventy's configuration that is used here. */
interface Configuration {
  addMarkdownHighlighter(highlight: (code: string, language: string) => string): void;
  addPassthroughCopy(targets: Record<string, string>): void;
  addGlobalData(name: string, value: unknown): void;
  addTransform(name: string, transform: (this: Template, html: string) => string): void;
  on(event: 'eleventy.after', listener: () => void): void;
  benchmarks: { config: { setMinimumThresholdPercent(percent: number): void } };
}

const dir = { input: 'docs', output: 'dist/site/manual' };
const highlighted = ['sh', 'js', 'json', 'html', 'css', 'yaml', 'python'];
const sourceOf = ({ page }: Template) => relative(dir.input, page.inputPath);

export const config = { dir, templateFormats: ['md'], markdownTemplateEngine: false };

export default function configure(eleventy: Configuration): void {
  const contents = readContents();
  const passages = new Map<string, Passage[]>();

  // Or it warns that the transform below takes its share of the time.
  eleventy.benchmarks.config.setMinimumThresholdPercent(100);
  // The plugin would pass other languages through unescaped. An empty answer leaves them to Markdown.
  eleventy.addMarkdownHighlighter((code, language) =>
    highlighted.includes(language) ? syntaxHighlight.pairedShortcode(code, language, '', { lineSeparator: '\n' }) : '',
  );
  eleventy.addPassthroughCopy({ 'docs/images': 'images', 'web/manual/manual.css': 'manual.css' });
  // Pages keep their places, so that the relative links of the Markdown hold under any path.
  eleventy.addGlobalData('permalink', () => (template: Template) => addressOf(sourceOf(template)));
  eleventy.addTransform('page', function (html) {
    const article = articleOf(sourceOf(this), html);
    passages.set(article.address, article.passages);
    return layOut(article, contents);
  });
  eleventy.on('eleventy.after', () => {
    const inOrder = [...passages.keys()].sort().flatMap((address) => passages.get(address));
    writeFileSync(join(dir.output, 'search.json'), JSON.stringify(inOrder));
  });
}
