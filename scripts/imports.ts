// Checks that imports point one way, in the page and in the core, and that no files import each other in a circle.
import { globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fail, root } from './environments.mjs';

/** What each folder of web/ may import, beside itself. */
const web: Record<string, string[]> = {
  engine: [],
  study: ['engine'],
  plot: ['engine'],
  ui: ['engine', 'plot'],
  analyses: ['engine', 'study', 'plot', 'ui'],
  api: ['engine', 'study', 'analyses'],
  cli: ['engine', 'study', 'plot', 'analyses'],
  manual: ['api'],
  shell: ['engine', 'study', 'plot', 'ui', 'analyses'],
  learn: ['engine', 'study', 'plot', 'ui', 'analyses'],
};

/** A folder of core/ imports only from the lines above its own. One that is not listed stands in for the star. */
const core = [
  ['base'],
  ['io', 'stats', 'cluster', 'simulate'],
  ['prepare'],
  ['clinical'],
  ['regression'],
  ['discover/decompose', 'discover/contexts', 'discover/bicluster', 'discover/subtype'],
  ['markers'],
  ['survival', 'association', 'enrichment', 'methylation', 'heatmap', 'quality'],
  ['*'],
  ['replication'],
  ['discover/findings'],
  ['discover/partition'],
  ['api'],
];

const folderOf = (file: string) => /^\w+\/((?:discover\/)?[^/]+)/.exec(file)?.[1] ?? '';
const lineOf = (folder: string) => core.findIndex((line) => line.includes(core.flat().includes(folder) ? folder : '*'));

function isAllowed(file: string, imported: string): boolean {
  const [from, to] = [folderOf(file), folderOf(imported)];
  if (from === to) return true;
  return file.startsWith('core/') ? lineOf(to) < lineOf(from) : (web[from]?.includes(to) ?? false);
}

/** Imports of types alone vanish in the build, so they count for direction but not for circles. */
function importsOf(file: string): { imported: string; isTypeOnly: boolean }[] {
  const text = readFileSync(join(root, file), 'utf8');
  if (file.startsWith('core/'))
    return [...text.matchAll(/^#include "(.+)"/gm)].map(([, path]) => ({
      imported: `core/${path}`,
      isTypeOnly: false,
    }));
  return [...text.matchAll(/^(?:import|export)( type)?\b[^;]*?'(\.[^']*\.ts)';|import\('(\.[^']*\.ts)'\)/gm)].map(
    ([, type, path, later]) => ({ imported: join(dirname(file), path ?? later ?? ''), isTypeOnly: Boolean(type) }),
  );
}

const files = globSync(['web/*/**/*.ts', 'core/**/*.{h,cpp}'], { cwd: root });
const imports = new Map(files.map((file) => [file, importsOf(file)]));
const faults = [...imports].flatMap(([file, all]) =>
  all.filter(({ imported }) => !isAllowed(file, imported)).map(({ imported }) => `${file} may not import ${imported}`),
);

/** Walks all that a file loads, and calls back with the trail to each file. */
function walk(file: string, meet: (trail: string[]) => void, seen = new Set<string>(), trail: string[] = []): void {
  meet([...trail, file]);
  if (seen.has(file)) return;
  seen.add(file);
  for (const { imported, isTypeOnly } of imports.get(file) ?? [])
    if (!isTypeOnly) walk(imported, meet, seen, [...trail, file]);
}

const visited = new Set<string>();
const reportCircle = (trail: string[]) => {
  const start = trail.indexOf(trail.at(-1) ?? '');
  if (start < trail.length - 1) faults.push(`A circle: ${trail.slice(start).join(' -> ')}`);
};
for (const file of files) walk(file, reportCircle, visited);

const reportView = (trail: string[]) => {
  if (trail.at(-1)?.startsWith('web/ui/')) faults.push(`The command line loads a view: ${trail.join(' -> ')}`);
};
for (const file of files.filter((each) => /^web\/cli\/|\/presenters\/|\/definition\.ts$/.test(each)))
  walk(file, reportView);

if (faults.length > 0) fail([...new Set(faults)].join('\n'));
