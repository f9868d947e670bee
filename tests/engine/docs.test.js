// Runs every sh and js example of the manual, each page in a folder of its own that holds the example's files.
import { execFile } from 'node:child_process';
import { cpSync, existsSync, globSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { readContents } from '../../scripts/manual/contents.ts';
import { referencePages } from '../../scripts/reference.ts';
import { cliScript, useCli, userNode } from './support/cli.js';

// The examples are run for their commands and flags, which a small cohort tries as well as a large one.
const small = { samples: 90, genes: 500 };

const cli = useCli();
cli.run('example', '--out', 'example', '--samples', small.samples, '--genes', small.genes);
const modules = join(cli.folder, 'node_modules');
mkdirSync(modules);
symlinkSync(resolve('.'), join(modules, 'exprism'));
const env = { ...process.env, NODE: userNode, CLI: cliScript };

const pages = globSync(['README.md', 'docs/**/*.md']).sort();
const examplesOf = (page) => [...readFileSync(page, 'utf8').matchAll(/^```(sh|js)\n(.*?)^```$/gms)];

// A hundred short runs gain nothing from threads or from optimised code, and both take time to start.
const nodeFlags = ['--liftoff-only'];

// The checkout's own scripts are what runs these tests, so an example is only checked to name one that exists.
const shellPreamble = `
  exprism() {
    if [ "$1" = example ]; then
      [[ "$*" == *--samples* ]] || set -- "$@" --samples ${small.samples}
      [[ "$*" == *--genes* ]] || set -- "$@" --genes ${small.genes}
    fi
    [[ "$*" == *--threads* ]] || set -- "$@" --threads 1
    "$NODE" ${nodeFlags.join(' ')} "$CLI" "$@"
  }
  npx() { "$@"; }
  npm() { [ "$1" = run ] && shift; [[ " ${Object.keys(manifest.scripts).join(' ')} " == *" $1 "* ]]; }
`;

// Pages run side by side, so the time that one takes says little.
const unhurried = { timeout: 600_000 };
const withExamples = pages.filter((page) => examplesOf(page).length > 0);

test.concurrent.each(withExamples)('the examples of %s run', unhurried, async (page) => {
  const cwd = join(cli.folder, page);
  cpSync(join(cli.folder, 'example'), cwd, { recursive: true });
  for (const [, language, code] of examplesOf(page)) {
    const [program, ...args] =
      language === 'sh'
        ? ['bash', '--norc', '-euo', 'pipefail', '-c', shellPreamble + code]
        : [userNode, ...nodeFlags, '--input-type=module', '-e', code];
    const { stderr } = await promisify(execFile)(program, args, { cwd, env, maxBuffer: 1 << 28 });
    expect(stderr, code).toBe('');
  }
});

test('every link between pages leads somewhere', () => {
  const broken = pages.flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(/\]\((?!\w+:|#)([^)#]+)/g)]
      .filter(([, target]) => globSync(join(dirname(page), target)).length === 0)
      .map(([, target]) => `${page}: ${target}`),
  );
  expect(broken).toEqual([]);
});

test('the contents list every page once', () => {
  const listed = readContents().flatMap((chapter) => chapter.pages.map(({ source }) => `docs/${source}`));
  expect(listed.sort()).toEqual(pages.filter((page) => !/README|reference\//.test(page)));
});

test('the reference is current', () => {
  const wanted = referencePages();
  const paths = new Set([...wanted.keys(), ...globSync('docs/reference/*')]);
  const outdated = [...paths].filter((path) => !existsSync(path) || readFileSync(path, 'utf8') !== wanted.get(path));
  expect(outdated, 'Run `npm run format` to regenerate it.').toEqual([]);
});
