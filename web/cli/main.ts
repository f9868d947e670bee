import { existsSync, statSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { ExprismError, messageOf } from '../engine/errors.ts';
import { createEngine } from '../engine/node.ts';
import { analyse } from './analyse.ts';
import { type CliCommand, commands } from './commands.ts';
import { writeExample } from './example.ts';
import { type Arguments, parseArguments, suggestion } from './flags.ts';
import { commandHelp, mainHelp } from './help.ts';
import { jsonOf } from './json.ts';
import { clearProgress, print } from './terminal.ts';

/** Starting a thread takes longer than many a job on a small file. */
const isLarge = (path: string) => existsSync(path) && statSync(path).size > 1e5;

/**
 * Node compiles the module anew for each run, which is much of a short one. So V8 is spared work that LLVM has done,
 * and the checking of functions that are never called. A later V8 may not know these flags, and would say so.
 */
function compileLess(): void {
  if (Number.parseInt(process.versions.v8, 10) <= 13)
    setFlagsFromString('--wasm-lazy-validation --no-wasm-inlining --no-wasm-loop-peeling');
}

async function resultOf(command: CliCommand, args: Arguments): Promise<object> {
  const isUtility = command.name === 'serve' || command.name === 'example';
  if (isUtility && args.files.length > 0)
    throw new ExprismError(`${command.name} takes no file, but was given ${args.files[0]}.`);
  if (command.name === 'serve')
    return (await import('./serve.ts')).serve(args.given('options').port as number | undefined);

  compileLess();
  const threads = args.given('common').threads as number | undefined;
  const engine = await createEngine({ threads, lazyThreads: !args.files.some(isLarge) });
  try {
    return await (command.name === 'example' ? writeExample(engine, args) : analyse(engine, command, args));
  } finally {
    clearProgress();
    engine.close();
  }
}

async function outputOf(words: string[]): Promise<Iterable<string>> {
  if (words.includes('--version') || words[0] === '-v') return [`${EXPRISM_VERSION}\n`];
  const asksHelp = (word: string, index: number) =>
    word === '--help' || word === '-h' || (word === 'help' && index === 0);
  const [name, ...rest] = words.filter((word, index) => !asksHelp(word, index));
  if (name === undefined) return [`${mainHelp()}\n`];

  const command = commands.get(name)?.();
  if (!command) {
    throw new ExprismError(
      `There is no command ${name}.${suggestion(name, [...commands.keys()]) || ' See exprism --help.'}`,
    );
  }
  if (words.some(asksHelp)) return [`${commandHelp(command)}\n`];
  return jsonOf(await resultOf(command, parseArguments(name, rest, command.sections)));
}

function stop(error: unknown): never {
  // A reader that has seen enough, as `head` has, is no fault.
  if ((error as NodeJS.ErrnoException).code === 'EPIPE') process.exit(0);
  console.error(`exprism: ${messageOf(error).replace(/\s*\n\s*/g, ' ')}`);
  process.exit(1);
}

process.stdout.on('error', stop);
await outputOf(process.argv.slice(2)).then(print).catch(stop);
