// Builds everything and runs every check, or only the stages named on the command line.
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { installBrowsers } from './browsers.ts';
import { compileAlone, compileNative } from './compile.ts';
import { fail, root, run } from './environments.mjs';
import { cppFiles } from './sources.ts';

const generated = () =>
  globSync(join(root, 'web/engine/generated/*'))
    .sort()
    .map((file) => readFileSync(file, 'utf8'))
    .join();

const stages: Record<string, () => void> = {
  style() {
    run('clang-format', ['--dry-run', '--Werror', ...cppFiles()]);
    run('biome', ['ci', '--error-on-warnings']);
    run('node', ['scripts/imports.ts']);
  },
  build() {
    const before = generated();
    run('node', ['scripts/build.ts']);
    if (generated() !== before) fail('web/engine/generated did not follow from the C++. It does now: commit it.');
  },
  types: () => run('tsc', []),
  core() {
    compileNative();
    run('build/native/core-tests', []);
  },
  engine: () => run('vitest', ['run']),
  browser() {
    installBrowsers();
    run('playwright', ['test']);
  },
  tidy: () => run('node', ['scripts/tidy.ts']),
  alone: compileAlone,
  'git-install': () =>
    run('playwright', ['test', 'package'], { env: { ...process.env, EXPRISM_INSTALL_FROM_GIT: '1' } }),
};
/** Run only when named, as each compiles everything once more. */
const onRequest = ['alone', 'git-install'];

const named = process.argv.slice(2);
for (const name of named.length > 0 ? named : Object.keys(stages).filter((name) => !onRequest.includes(name))) {
  const stage = stages[name] ?? fail(`There is no stage ${name}. There are: ${Object.keys(stages).join(', ')}.`);
  const start = performance.now();
  stage();
  console.log(`✓ ${name} (${Math.round((performance.now() - start) / 1000)} s)`);
}
