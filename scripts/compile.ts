// Compiles the C++: `node scripts/compile.ts native|alone|wasm`.
import { availableParallelism } from 'node:os';
import { run } from './environments.mjs';
import { generateBindings } from './generate-bindings.ts';

function build(folder: string, configure: string[], targets = ['all']): void {
  const env = { ...process.env, EM_COMPILER_WRAPPER: 'ccache' };
  const [program = '', ...args] = [...configure, '-S', '.', '-B', folder, '-G', 'Ninja', '--log-level=WARNING'];
  run(program, args, { env, stdio: ['ignore', 'ignore', 2] });
  run('cmake', ['--build', folder, '--parallel', String(availableParallelism()), '--target', ...targets], {
    env,
    stdio: ['ignore', 2, 2],
  });
}

const native = ['cmake', '-DCMAKE_CXX_COMPILER=clang++', '-DCMAKE_CXX_COMPILER_LAUNCHER=ccache'];

export function compileNative(): void {
  build('build/native', native);
}

/** Each file of the core without the others of its folder, which would hide a missing include. */
export function compileAlone(): void {
  build('build/alone', [...native, '-DUNITY=OFF'], ['core', 'untested', 'commands']);
}

export async function compileModules({ profiling = false } = {}): Promise<void> {
  build('build/wasm', ['emcmake', 'cmake', `-DPROFILING=${profiling}`]);
  await generateBindings();
}

if (import.meta.main) {
  if (process.argv[2] === 'native') compileNative();
  else if (process.argv[2] === 'alone') compileAlone();
  else await compileModules();
}
