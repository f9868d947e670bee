import { builtIns } from '../engine/builtins.ts';
import type { Engine } from '../engine/engine.ts';
import { ExprismError } from '../engine/errors.ts';
import { exampleFiles } from '../engine/examples.ts';
import { entriesOf, type NewFile } from './file-actions.ts';
import type { Session } from './session.ts';
import type { Study } from './study.ts';

const examples: Record<string, (engine: Engine) => Promise<NewFile[]>> = {
  simulated: (engine) => exampleFiles(engine),
  golub: async () => [builtIns.golub, builtIns['golub-clinical']].map(({ shipped, role }) => ({ shipped, role })),
};

export async function filesOfExample(engine: Engine, name: string): Promise<NewFile[]> {
  const files = Object.hasOwn(examples, name) && (await examples[name]?.(engine));
  if (!files) throw new ExprismError(`There is no example "${name}". There are: ${Object.keys(examples).join(', ')}.`);
  return files;
}

/** It opens as it would for a user with no second file; the simulated perturbations stay on offer. */
export const studyOfExample = (example: string, files: Study['files']): Study => ({
  example,
  files,
  analyses: [{ id: 'decompose', command: 'decompose', source: 'progeny' }],
});

/** In a session that has no files yet. */
export async function openExample(session: Session, example: string): Promise<void> {
  const { files, contents } = entriesOf(await filesOfExample(session.engine, example), session);
  await session.begin({ study: studyOfExample(example, files), contents, view: session.view });
}
