// Installs whatever is missing, then runs a command with the pinned toolchain on its PATH.
// Plain JavaScript, because it must start on Node 20 before anything is installed.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { cache, digestOf, environment, fail, root, run } from './environments.mjs';

if (Number.parseInt(process.versions.node, 10) < 20) fail('Exprism needs Node 20 or newer.');
if (process.platform === 'win32') fail('Building Exprism needs Linux or macOS; on Windows, use WSL.');

const toolchain = environment('toolchain/environment.yml');
const env = {
  ...process.env,
  PATH: [join(toolchain, 'bin'), join(root, 'node_modules', '.bin'), process.env.PATH].join(delimiter),
  EXPRISM_TOOLCHAIN: toolchain,
  EXPRISM_USER_NODE: process.execPath,
  CCACHE_DIR: join(cache, 'ccache'),
  CCACHE_BASEDIR: root,
  CCACHE_NOHASHDIR: '1',
};

const stamp = join(root, 'node_modules', '.exprism-lock');
const lock = digestOf(join(root, 'package-lock.json'));
if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== lock) {
  run('npm', ['ci', '--ignore-scripts', '--include=dev', '--no-dry-run', '--no-global'], {
    env,
    stdio: ['ignore', 2, 2],
  });
  writeFileSync(stamp, lock);
}

const [program = fail('Usage: node scripts/with-toolchain.mjs COMMAND [ARGUMENT...]'), ...args] = process.argv.slice(2);
run(program, args, { env });
