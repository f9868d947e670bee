// Builds dist/site, dist/node and dist/types. --profiling keeps the names of C++ functions; --web skips the C++.
import { chmodSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { compileModules } from './compile.ts';
import { root, run } from './environments.mjs';

if (!process.argv.includes('--web')) await compileModules({ profiling: process.argv.includes('--profiling') });
for (const mode of ['site', 'node']) run('vite', ['build', '--mode', mode], { stdio: ['ignore', 2, 2] });
// npx makes the script executable only the first time it links it.
chmodSync(join(root, 'dist/node/cli.js'), 0o755);
rmSync(join(root, 'dist/types'), { recursive: true, force: true });
run('tsc', ['--project', 'tsconfig.package.json'], { stdio: ['ignore', 2, 2] });
