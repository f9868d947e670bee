// Formats the sources, and brings the reference page up to date with the last build.
import { run } from './environments.mjs';
import { cppFiles } from './sources.ts';

run('clang-format', ['-i', ...cppFiles()]);
run('biome', ['check', '--write', '--error-on-warnings']);
run('node', ['scripts/reference.ts']);
