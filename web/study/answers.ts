import type { ExprismError } from '../engine/errors.ts';
import { isLoadStep } from '../engine/load.ts';
import { omitted, picked } from '../engine/records.ts';
import { groupsId, optionsOf } from './analyses.ts';
import { withAnalysis, withOptions, withOutcome } from './edits.ts';
import { changeFile } from './file-actions.ts';
import { filesIn, isOfSecondCohort } from './loading.ts';
import { outcomeOptionsOf } from './outcome.ts';
import type { Session } from './session.ts';
import type { Options, Study } from './study.ts';

/** Keeps the answer to a question in the study, beside the other choices of the step that asked it. */
export function answer(session: Session, asked: ExprismError, options: Options): Promise<void> {
  const { study, methods } = session;
  const file = filesIn(study).find((each) => session.data.failureOf(each) === asked);
  if (file) return changeFile(session, file, { options: { ...file.options, ...options } });

  const step = session.pipeline.step(asked.step ?? '');
  if (!step || !('command' in step)) return Promise.resolve();
  const prepared = <Cohort extends Pick<Study, 'preparation'>>(cohort: Cohort) => ({
    ...cohort,
    preparation: { ...cohort.preparation, ...options },
  });
  if (isOfSecondCohort(step.id))
    return session.edit(() => ({ ...study, secondCohort: study.secondCohort && prepared(study.secondCohort) }));
  if (isLoadStep(step.id)) return session.edit(prepared);

  const analysis = session.plan.analyses.find(({ id }) => id === step.id);
  const ofOutcome = outcomeOptionsOf('survival');
  const [outcome, own] = [picked(options, ofOutcome), omitted(options, ofOutcome)];
  const known = analysis ? picked(optionsOf(study, analysis, methods), ofOutcome) : study.outcome;
  const isChosen = typeof own.by === 'string' && groupsId(analysis?.groups) === session.chosenGroups?.id;
  const view = isChosen ? { ...session.view, groups: groupsId({ by: String(own.by) }) } : session.view;
  return session.edit(
    () => {
      const next = Object.keys(outcome).length > 0 ? withOutcome(study, { ...known, ...outcome }) : study;
      if (!analysis) return next;
      // A variable that makes the groups is kept as the groups, not as an option.
      if (typeof own.by !== 'string' || !analysis.groups) return withOptions(next, analysis, methods, own);
      return withAnalysis(next, analysis, methods, { groups: { ...analysis.groups, by: own.by } });
    },
    { view },
  );
}
