// From a study to a recipe that gives the same numbers and names no patient.
import { withDefaults } from '../engine/defaults.ts';
import { type DataFile, inputFor, nameOf, sampleListText } from '../engine/load.ts';
import { distinctName } from '../engine/names.ts';
import type { CommandStep, Pipeline } from '../engine/pipeline.ts';
import { omitted, withChanges } from '../engine/records.ts';
import { followedOptionsOf, optionsOf } from './analyses.ts';
import { namesPatients, singlesOut, unpreparedColumns } from './identifiers.ts';
import { filesIn, mapFiles } from './loading.ts';
import { outcomeOptionsOf } from './outcome.ts';
import type { Plan } from './plan.ts';
import { type Recipe, recipeHeader } from './recipe.ts';
import type { Analysis, Options, Study } from './study.ts';

export interface Shared {
  recipe: Recipe;
  /** The analyses that would have put patients' names into it. */
  leftOut: string[];
  /** The names of the samples analysed, where the study picked them by name. The recipe reads them from this file. */
  sampleList?: File | undefined;
}

const fixedIn = (options: Options) => Object.fromEntries(Object.entries(options).filter(([, value]) => value !== null));

/** With its source and every option that is its own, so that a later change of defaults cannot change it. */
function spelledOut(analysis: Analysis, plan: Plan): Analysis {
  const { command, follows, options } = analysis;
  const inherited = ['seed', ...outcomeOptionsOf(command), ...followedOptionsOf(analysis, plan.methods)];
  const own = omitted(withDefaults(command, optionsOf(plan.study, analysis, plan.methods)), inherited);
  const source = follows ? analysis.source : plan.sourceOf(analysis);
  return withChanges(analysis, { source, options: { ...fixedIn(own), ...options }, unreported: undefined });
}

/** The study as it would be saved: with the roles of its files, and its defaults written out. */
export function spelledOutStudy(plan: Plan): Study {
  const study = mapFiles<Study>(plan.study, (file) => omitted(file, ['read']) as DataFile);
  const { preparation, asIs, seed = 1 } = study;
  const isPrepared = plan.has('prepared') && !asIs;
  return {
    ...study,
    seed,
    ...(isPrepared && { preparation: { ...fixedIn(withDefaults('prepare', preparation)), ...preparation } }),
    analyses: plan.analyses.map((analysis) => spelledOut(analysis, plan)),
  };
}

async function samplesAnalysed(pipeline: Pipeline): Promise<string[]> {
  pipeline.set({ id: '~samples', command: 'slice', inputs: { cohort: inputFor('expression'), genes: [] } });
  return (await pipeline.result<'slice'>('~samples')).samples;
}

/** The recipe of some of a plan's analyses, with those that they need. Without `checksumOf` it pins no file. */
export async function recipeOf(
  pipeline: Pipeline,
  plan: Plan,
  ids: string[],
  checksumOf?: (file: string | File) => Promise<string>,
): Promise<Shared> {
  const table = await unpreparedColumns(pipeline);
  const isPrivate = (analysis: Analysis) =>
    namesPatients(analysis, plan.stepsOf(analysis).at(-1) as CommandStep, table, plan.methods);
  const neededFor = (id: string) => {
    const steps = plan.analyses.filter((each) => each.id === id).flatMap((analysis) => plan.stepsOf(analysis));
    const followed = plan.analyses.find((each) => each.id === id)?.follows;
    return plan.analyses.filter((each) => each.id === followed || steps.some((step) => step.id === each.id));
  };
  const leftOut = ids.filter((id) => neededFor(id).some(isPrivate));
  const kept = ids.filter((id) => !leftOut.includes(id)).flatMap(neededFor);

  const { subset, kept: _groups, changedSinceSaved, ...whole } = spelledOutStudy(plan);
  const study: Study = { ...whole, analyses: whole.analyses.filter(({ id }) => kept.some((each) => each.id === id)) };
  const checksums = new Map<string, string | undefined>();
  for (const file of filesIn(study)) if ('file' in file) checksums.set(file.file, await checksumOf?.(file.file));

  const { subsetBy } = study.preparation ?? {};
  const picksByName = subsetBy !== undefined && subsetBy !== null && singlesOut(table, subsetBy);
  let sampleList: File | undefined;
  if (subset || picksByName) {
    const name = distinctName(
      'samples',
      filesIn(study).map((file) => nameOf(file).replace(/\.txt$/, '')),
    );
    const samples = picksByName ? await samplesAnalysed(pipeline) : (subset?.samples ?? []);
    sampleList = new File([sampleListText(samples)], `${name}.txt`);
    checksums.set(sampleList.name, await checksumOf?.(sampleList));
    study.files = [
      ...study.files.filter(({ role }) => role !== 'sampleList'),
      { file: sampleList.name, role: 'sampleList' },
    ];
    if (picksByName) study.preparation = omitted(study.preparation ?? {}, ['subsetBy', 'subsetLevels']);
  }
  const pinned = mapFiles(study, (file) => ('file' in file ? { ...file, sha256: checksums.get(file.file) } : file));
  return { recipe: { ...recipeHeader, exprism: EXPRISM_VERSION, ...pinned }, leftOut, sampleList };
}

export const recipeText = (recipe: Recipe) => `${JSON.stringify(recipe, null, 2)}\n`;
