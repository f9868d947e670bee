// What a user can do to a study's analyses, each as a function from the study to the next one.
import { catalogue } from '../engine/generated/catalogue.ts';
import { omitted, withChanges } from '../engine/records.ts';
import { analysisFor, areSiblings, followedOptionsOf } from './analyses.ts';
import type { Methods, Wanted } from './definition.ts';
import { outcomeOptionsOf } from './outcome.ts';
import { roleOfSource } from './plan.ts';
import type { Analysis, Options, Study } from './study.ts';

export const mapAnalyses = (study: Study, change: (analysis: Analysis) => Analysis | undefined): Study => ({
  ...study,
  analyses: study.analyses.flatMap((analysis) => change(analysis) ?? []),
});

export const withoutOptions = (analysis: Analysis, names: string[]): Analysis =>
  analysis.options ? { ...analysis, options: omitted(analysis.options, names) } : analysis;

/** Adds the analysis if the study lacks it, and changes the given fields. */
export function withAnalysis(study: Study, wanted: Wanted, methods: Methods, changes: Partial<Analysis> = {}): Study {
  const analysis = analysisFor(study, wanted, methods);
  const changed = withChanges(analysis, changes);
  if (!study.analyses.includes(analysis)) return { ...study, analyses: [...study.analyses, changed] };
  return mapAnalyses(study, (each) => (each === analysis ? changed : each));
}

/** With all that follow it or take its groups. */
export function withoutAnalysis(study: Study, id: string): Study {
  const needsIt = ({ follows, groups }: Analysis) =>
    follows === id || (groups && 'analysis' in groups && groups.analysis === id);
  const rest = mapAnalyses(study, (each) => (each.id === id ? undefined : each));
  return rest.analyses.filter(needsIt).reduce((left, each) => withoutAnalysis(left, each.id), rest);
}

/** The one outcome of all the study's analyses. */
export const withOutcome = (study: Study, outcome: Options): Study => ({
  ...mapAnalyses(study, (analysis) => withoutOptions(analysis, outcomeOptionsOf(analysis.command))),
  outcome,
});

/** An option that is undefined goes back to its default. Its siblings and follow-ups take the change too. */
export function withOptions(study: Study, wanted: Wanted, methods: Methods, changes: Options): Study {
  const target = analysisFor(study, wanted, methods);
  const shared = omitted(changes, methods[target.command]?.ofGroups ?? []);
  return mapAnalyses(withAnalysis(study, wanted, methods), (each) => {
    if (each.id === target.id) return { ...each, options: withChanges(each.options ?? {}, changes) };
    if (each.follows === target.id)
      return withoutOptions(
        each,
        followedOptionsOf(each, methods).filter((name) => name in changes),
      );
    const isSibling = each.groups && target.groups && areSiblings(each, target);
    return isSibling ? { ...each, options: withChanges(each.options ?? {}, shared) } : each;
  });
}

/** Options that suited the last source, such as a penalty, go with it. Undefined stands for the default source. */
export function withSource(study: Study, wanted: Wanted, methods: Methods, source: string | undefined): Study {
  const target = analysisFor(study, wanted, methods);
  const { sources = [], ofSource = [] } = methods[target.command] ?? {};
  return mapAnalyses(withAnalysis(study, wanted, methods), (each) => {
    const isChosen = each.id === target.id || (each.groups && target.groups && areSiblings(each, target));
    if (!isChosen && each.follows !== target.id) return each;
    const inputs = each.inputs && omitted(each.inputs, [...sources.map(roleOfSource), ...ofSource]);
    return withChanges(withoutOptions(each, ofSource), { source: isChosen ? source : undefined, inputs });
  });
}

/** Drops every choice that names one of these clinical columns, which a removed file took with it. */
export function withoutColumns(study: Study, gone: string[]): Study {
  const isGone = (name: unknown) => gone.includes(name as string);
  const cleared = (command: Analysis['command'], options: Options = {}) => {
    const changes = catalogue[command].options
      .filter(({ name, column }) => column && [options[name]].flat().some(isGone))
      .map(({ name }) => [name, Array.isArray(options[name]) ? options[name].filter((x) => !isGone(x)) : undefined]);
    return withChanges(options, Object.fromEntries(changes));
  };
  const { preparation, outcome = {} } = study;
  return {
    ...mapAnalyses(study, (each) => {
      if (each.groups && 'by' in each.groups && isGone(each.groups.by)) return undefined;
      return each.options ? { ...each, options: cleared(each.command, each.options) } : each;
    }),
    preparation:
      preparation && omitted(cleared('prepare', preparation), isGone(preparation.subsetBy) ? ['subsetLevels'] : []),
    outcome: Object.values(outcome).some(isGone) ? undefined : study.outcome,
  };
}

export function withReported(study: Study, analysis: Analysis, isReported: boolean): Study {
  const changed = withChanges(analysis, { unreported: isReported ? undefined : true });
  const isIt = ({ id }: Analysis) => id === analysis.id;
  // One that others need is in the plan without being in the study.
  if (!study.analyses.some(isIt)) return { ...study, analyses: [...study.analyses, changed] };
  return mapAnalyses(study, (each) => (isIt(each) ? changed : each));
}
