// Gathers the licences of all that the build bundles into dist/site/licences.txt.
import { globSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import lock from '../package-lock.json' with { type: 'json' };
import { root } from './environments.mjs';

const packages: Record<string, { version?: string; license?: string; dependencies?: object }> = lock.packages;
const textOf = (...path: string[]) => readFileSync(join(root, ...path), 'utf8').trim();

/** The folders of the packages that web/ imports, and of all that those depend on. */
function bundledPackages(): string[] {
  const sources = globSync('web/**/*.ts', { cwd: root }).map((file) => textOf(file));
  const imports = sources.join().matchAll(/(?:from |import\()'((?:@[\w-]+\/)?[\w.-]+)['/]/g);
  const folders = new Set(
    [...imports].map(([, name]) => `node_modules/${name}`).filter((folder) => folder in packages),
  );
  for (const folder of folders) {
    for (const name of Object.keys(packages[folder]?.dependencies ?? {})) {
      const nested = `${folder}/node_modules/${name}`;
      if (!name.startsWith('@types/')) folders.add(nested in packages ? nested : `node_modules/${name}`);
    }
  }
  return [...folders].filter((folder) => folder in packages).sort();
}

export function writeLicences(): void {
  const section = (title: string, text: string) => `${'='.repeat(80)}\n${title}\n\n${text}`;
  const ofPackages = bundledPackages().map((folder) => {
    const { version, license } = packages[folder] ?? {};
    const files = readdirSync(join(root, folder)).filter((name) => /^licen[cs]e/i.test(name));
    const text = files.map((file) => textOf(folder, file)).join('\n\n');
    return section(`${folder.split('node_modules/').at(-1)} ${version} (${license})`, text);
  });
  const ofOthers = globSync('licences/*.txt', { cwd: root }).map((file) => section(basename(file), textOf(file)));
  const parts = [
    textOf('licences/README.md'),
    section('Exprism', textOf('LICENSE')),
    ...ofOthers.sort(),
    ...ofPackages,
  ];
  writeFileSync(join(root, 'dist/site/licences.txt'), `${parts.join('\n\n')}\n`);
}
