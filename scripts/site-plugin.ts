import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { build, type Plugin, type Rolldown } from 'vite';
import { securityPolicy } from '../web/engine/hosting.ts';
import { root, run } from './environments.mjs';
import { writeLicences } from './licences.ts';

async function bundleServiceWorker(): Promise<string> {
  const lib = { entry: join(root, 'web/shell/service-worker.ts'), formats: ['iife' as const], name: 'worker' };
  const built = await build({ configFile: false, logLevel: 'warn', publicDir: false, build: { write: false, lib } });
  return (built as Rolldown.RolldownOutput[])[0]?.output[0].code ?? '';
}

/** Gives every page the security policy, and the site its manual and a service worker that knows its files. */
export const sitePlugin = (): Plugin => ({
  name: 'exprism-site',
  transformIndexHtml: (html) =>
    html.replace(
      /<meta charset[^>]*>/,
      `$&\n    <meta http-equiv="Content-Security-Policy" content="${securityPolicy}">`,
    ),
  async writeBundle({ dir = '' }) {
    const filesOfSite = () =>
      readdirSync(dir, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((entry) => relative(dir, join(entry.parentPath, entry.name)))
        .sort();
    writeLicences();
    run('eleventy', ['--config=scripts/manual/eleventy.config.ts', '--quiet'], { stdio: ['ignore', 'ignore', 2] });
    // What a downloaded page needs a copy of.
    const ofElements = filesOfSite().filter((file) => /^(assets\/|elements\.js$|licences\.txt$)/.test(file));
    writeFileSync(join(dir, 'elements.json'), JSON.stringify(ofElements));
    const files = filesOfSite();
    const hash = createHash('sha256');
    for (const file of files) hash.update(readFileSync(join(dir, file)));
    const release = { id: hash.digest('hex').slice(0, 12), files };
    writeFileSync(
      join(dir, 'service-worker.js'),
      `const RELEASE = ${JSON.stringify(release)};\n${await bundleServiceWorker()}`,
    );
  },
});
