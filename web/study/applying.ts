// A recipe, applied to the files that are loaded.
import { checksumOf } from '../engine/checksum.ts';
import { ExprismError } from '../engine/errors.ts';
import { type DataFile, nameOf, roles } from '../engine/load.ts';
import { withChanges } from '../engine/records.ts';
import { filesIn, mapFiles } from './loading.ts';
import { type Recipe, studyOf } from './recipe.ts';
import type { Session } from './session.ts';
import { noteOnChanges } from './version-1-defaults.ts';

const listed = (names: string[]) => new Intl.ListFormat('en-GB').format(names);

/** Pairs each file that a recipe names with a loaded one: by name, else by role. */
function pairedFiles({ study, data }: Session, recipe: Recipe): Map<DataFile, DataFile> {
  const wanted = filesIn(recipe).filter((file) => 'file' in file);
  const pairs = new Map<DataFile, DataFile>();
  const pair = (fits: (file: DataFile, loaded: DataFile) => boolean) => {
    for (const file of wanted.filter((each) => !pairs.has(each))) {
      const found = filesIn(study).find((loaded) => ![...pairs.values()].includes(loaded) && fits(file, loaded));
      if (found) pairs.set(file, found);
    }
  };
  pair((file, loaded) => nameOf(loaded) === nameOf(file).split('/').pop());
  pair((file, loaded) => file.role !== undefined && data.roleOf(loaded) === file.role);

  const absent = wanted
    .filter((file) => !pairs.has(file))
    .map((file) => (file.role ? `${nameOf(file)} (${roles[file.role].label.toLowerCase()})` : nameOf(file)));
  if (absent.length === 0) return pairs;
  throw new ExprismError(
    `The recipe is waiting for ${listed(absent)}. Add ${absent.length > 1 ? 'them' : 'it'}, and it will run.`,
  );
}

/** Its choices replace the study's, as one action that can be undone. The user's groups and other files stay. */
export async function applyRecipe(session: Session, recipe: Recipe): Promise<void> {
  const { study, contents, data, view } = session;
  const pairs = pairedFiles(session, recipe);
  const { changedSinceSaved, ...applied } = mapFiles(studyOf(recipe), (file) => {
    const found = pairs.get(file);
    return found ? withChanges(found, { role: file.role ?? found.role, options: file.options ?? found.options }) : file;
  });
  const isSuperseded = (file: DataFile) =>
    [...pairs.values()].includes(file) ||
    recipe.files.some((each) => 'shipped' in each && each.role === data.roleOf(file));
  const files = [...applied.files, ...study.files.filter((file) => !isSuperseded(file))];

  const differing: string[] = [];
  for (const [file, found] of pairs) {
    const bytes = contents.get(nameOf(found));
    if ('sha256' in file && bytes && file.sha256 !== (await checksumOf(bytes))) differing.push(nameOf(file));
  }
  const caveat =
    differing.length > 0 ? [`It was made with another ${listed(differing)}, so the numbers will differ.`] : [];
  session.notice = [`${recipe.title ?? 'The recipe'} is applied.`, ...caveat, ...noteOnChanges(recipe)].join(' ');
  await session.edit(() => withChanges(applied, { files, kept: study.kept, example: study.example }), {
    view: { ...view, page: 'overview' },
  });
}
