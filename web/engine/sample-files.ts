// Files that each hold one sample make one matrix, so they are read as one.
import type { Engine } from './engine.ts';
import type { FileContents } from './generated/commands.ts';
import { bundleOf } from './unpack/tar.ts';

/** What a file is, from its first lines; undefined if they cannot be read. */
export const glanceAt = (engine: Engine, file: File): Promise<FileContents | undefined> =>
  engine.read(file, { glance: true }).catch(() => undefined);

/** Those of the files that are samples of one matrix, and the sheet that names them; none if there is no such set. */
export function sampleFilesAmong<Item>(items: Item[], glances: (FileContents | undefined)[]): Item[] {
  const isSample = (glance?: FileContents) =>
    glance?.kind === 'matrix' && glance.columns === 1 && ['expression', 'methylation'].includes(glance.role);
  const set = items.filter((_, index) => isSample(glances[index]) || glances[index]?.format === 'sample-sheet');
  return set.length > 1 && glances.some(isSample) ? set : [];
}

/** Their own names are often those of patients, which a recipe must not hold. */
export const sampleSetOf = (members: (readonly [path: string, file: File])[]) => bundleOf('sample-files', members);
