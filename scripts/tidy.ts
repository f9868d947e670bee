// Runs clang-tidy on all the C++: the native build's units, which it must have configured, and the bindings.
import { execFile, execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { cache, digestOf, environment, fail, root } from './environments.mjs';
import { cppFiles } from './sources.ts';

function flagsFor(file: string): string[] {
  if (!file.startsWith('wasm/')) return ['-p', 'build/native'];
  const emscripten = execFileSync('em++', ['--cflags', '-fwasm-exceptions'], { encoding: 'utf8' }).trim().split(/\s+/);
  return ['--', '-std=c++20', '-Icore', '-isystem', 'build/native/libraries', ...emscripten];
}

const tidy = join(environment('toolchain/tidy.yml'), 'bin/clang-tidy');
const database: { file: string }[] = JSON.parse(readFileSync(join(root, 'build/native/compile_commands.json'), 'utf8'));
const pending = [
  ...new Set(database.map(({ file }) => file).filter((file) => !file.includes('fuzz-reader.dir'))),
  ...cppFiles().filter((file) => file.startsWith('wasm/')),
];
const failed: string[] = [];

async function work(): Promise<void> {
  for (let file = pending.pop(); file; file = pending.pop()) {
    try {
      await promisify(execFile)(
        tidy,
        ['--quiet', `--config-file=${join(root, '.clang-tidy')}`, file, ...flagsFor(file)],
        {
          cwd: root,
          maxBuffer: 1e8,
        },
      );
    } catch (error) {
      console.error((error as { stdout?: string }).stdout || error);
      failed.push(file);
    }
  }
}

/** It takes minutes, so C++ that has passed is not checked again under the same settings and tools. */
const settings = ['.clang-tidy', 'CMakeLists.txt', 'tests/core/tests.cmake', 'scripts/tidy.ts'];
const inputs = [...cppFiles(), ...settings, 'toolchain/environment.yml', 'toolchain/tidy.yml'];
const identity = inputs.map((file) => `${file} ${digestOf(join(root, file))}`).join();
const passed = join(cache, `passed-tidy-${createHash('sha256').update(identity).digest('hex').slice(0, 16)}`);

if (!existsSync(passed)) await Promise.all(Array.from({ length: availableParallelism() }, work));
if (failed.length > 0) fail(`clang-tidy found faults in ${failed.join(', ')}`);
writeFileSync(passed, '');
