// The build against MDN's tables of what each browser has. It goes by names, so it sees only distinctive ones.
import { globSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { oldestBrowsers } from '../../scripts/oldest-browsers.ts';

const { api, css, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** Features that may be named, because the page works without them. */
const optional = [
  // Libraries test for these before they use them.
  ...['Atomics.waitAsync', 'waitAsync', 'Error.captureStackTrace', 'captureStackTrace', 'Symbol.asyncDispose'],
  ...['Uint8Array.fromHex', 'toHex', 'toBase64', 'createHTML', 'createPolicy'],
  // Libraries have a method of their own by this name.
  'toArray',
  // Without them the theme stays light, a heading wraps less evenly, and the browser chooses the margins of a print.
  ...['light-dark', 'text-wrap', 'page'],
];

const hasAlways = (feature) =>
  Object.entries(oldestBrowsers).every(([browser, oldest]) =>
    [feature.__compat.support[browser]]
      .flat()
      .some(
        (each) =>
          each &&
          !(each.flags || each.prefix || each.alternative_name) &&
          Number(String(each.version_added).replace('≤', '')) <= oldest &&
          !(Number(each.version_removed) <= oldest),
      ),
  );
const isStandard = ({ __compat: { status } }) => status?.standard_track && !status.experimental && !status.deprecated;
const partsOf = (group) => Object.entries(group).filter(([, feature]) => feature.__compat);

/** A name that several features share is too new only if they all are. */
function tooNew(features) {
  const old = new Set(features.filter(([, feature]) => hasAlways(feature)).map(([name]) => name));
  return features.filter(([name, feature]) => !old.has(name) && isStandard(feature)).map(([name]) => name);
}

const classes = [...partsOf(api), ...partsOf(javascript.builtins)];
const members = classes.flatMap(([owner, parts]) =>
  partsOf(parts).map(([name, feature]) => [name.replace(/_static$/, ''), feature, owner]),
);
const styles = (group) => tooNew(partsOf(group));

/** What to pick out of the code, and the names that it must not be. */
const kinds = [
  [/\bnew ([A-Z]\w+)/g, tooNew(classes)],
  [/(?=\b([A-Z]\w+\.\w+))/g, tooNew(members.map(([name, feature, owner]) => [`${owner}.${name}`, feature]))],
  [/\.([a-z]+[A-Z]\w+)\(/g, tooNew(members)],
  [/[{;]\s*([a-z]+-[a-z-]+):/g, styles(css.properties)],
  [/[\s(:]([a-z]+-[a-z-]+)\(/g, tooNew([...partsOf(css.types), ...partsOf(css.types.color)])],
  [/[\w\])]::?([a-z-]+)(?:\(| \{)/g, styles(css.selectors)],
  [/\s@([a-z-]+) /g, styles(css['at-rules'])],
];

const tooNewIn = (code) =>
  kinds.flatMap(([pattern, names]) => {
    const used = new Set([...code.matchAll(pattern)].map((match) => match[1]));
    return names.filter((name) => used.has(name));
  });

test('features that are too new are noticed', () => {
  const code = `new URLPattern(); Object.groupBy(a, f); b.checkVisibility(); c.toSorted(); new Map();
    li:has(a) { field-sizing: content; min-width: 0; color: light-dark(red, blue); } @scope (a) {}`;
  expect(new Set(tooNewIn(code))).toEqual(
    new Set([
      'URLPattern',
      'Object.groupBy',
      'groupBy',
      'checkVisibility',
      'has',
      'field-sizing',
      'light-dark',
      'scope',
    ]),
  );
});

test('the site needs nothing that the oldest browsers lack', () => {
  const files = globSync('dist/site/{*,assets/*,learn/*}.{js,mjs,css,html}');
  expect(files.length).toBeGreaterThan(20);
  const found = files.flatMap((file) => tooNewIn(readFileSync(file, 'utf8')).map((name) => [name, file]));
  expect([...new Set(found.filter(([name]) => !optional.includes(name)).map(String))]).toEqual([]);
});

test('the README names the same browsers', () => {
  const { chrome, firefox, safari } = oldestBrowsers;
  expect(readFileSync('README.md', 'utf8')).toContain(`Chrome ${chrome}, Firefox ${firefox} and Safari ${safari}`);
});
