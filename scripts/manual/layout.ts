// The frame around every page of the manual.
import { posix } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { securityPolicy } from '../../web/engine/hosting.ts';
import { darkTheme, lightTheme, type Theme } from '../../web/plot/theme.ts';
import { type Article, addressOf } from './article.ts';
import type { Chapter } from './contents.ts';

const coloursOf = ({ paper, ink, muted, line, accent }: Theme) =>
  `:root { --paper: ${paper}; --ink: ${ink}; --muted: ${muted}; --line: ${line}; --accent: ${accent}; }`;

const escaped = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

export function layOut({ address, title, html, parts, hasLiveFigure }: Article, contents: Chapter[]): string {
  const to = (target: string) => posix.relative(posix.dirname(`/site/manual/${address}`), `/site/manual/${target}`);
  const pages = contents.flatMap((chapter) => chapter.pages);
  // A page that is not listed, as reference/cox.html is not, stands under the page named after its folder.
  const current = [address, `${posix.dirname(address)}.html`]
    .map((each) => pages.find(({ source }) => addressOf(source) === each))
    .find(Boolean);
  const link = (page: Chapter['pages'][number], text = page.title) =>
    `<a href="${to(addressOf(page.source))}"${page === current ? ' aria-current="page"' : ''}>${escaped(text)}</a>`;
  const chapters = contents.map(
    (chapter) => `<p>${escaped(chapter.title)}</p>${chapter.pages.map((page) => link(page)).join('')}`,
  );
  const next = pages[current ? pages.indexOf(current) + 1 : 0];
  const outline = parts.map((part) => `<a href="#${part.id}">${part.html}</a>`);

  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${securityPolicy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(title)} · Exprism</title>
<link rel="icon" href="${to('../assets/logo.svg')}">
<style>${coloursOf(lightTheme)} @media screen and (prefers-color-scheme: dark) { ${coloursOf(darkTheme)} }</style>
<link rel="stylesheet" href="${to('manual.css')}">
<script type="module" src="${to('../manual.js')}"></script>
${hasLiveFigure ? `<script type="module" src="${to('../elements.js')}"></script>` : ''}
</head>
<body>
<header>
<a class="brand" href="${to('index.html')}"><img src="${to('../assets/logo.svg')}" alt="" width="26" height="26">Exprism <span>manual</span></a>
<div role="search"><input type="search" aria-label="Search the manual" placeholder="Search" autocomplete="off"><div class="results" aria-live="polite"></div></div>
<nav aria-label="Site"><a class="to-contents" href="#contents">Contents</a><a href="${to('../learn/index.html')}">Lessons</a><a href="${to('../index.html')}">Open Exprism</a></nav>
</header>
<div class="page">
<main>
${html}
<footer><span>Exprism ${manifest.version}. For research use only. <a href="${to('../licences.txt')}">Licences</a></span>${next ? link(next, `Next: ${next.title} →`) : ''}</footer>
</main>
<nav id="contents" aria-label="Contents">${chapters.join('')}</nav>
${outline.length > 1 ? `<nav class="outline" aria-label="On this page"><p>On this page</p>${outline.join('')}</nav>` : ''}
</div>
</body>
</html>
`;
}
