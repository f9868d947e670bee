// Running a study from start to end, as the command line and the API do.
import type { Control } from '../engine/engine.ts';
import { ExprismError } from '../engine/errors.ts';
import { isLoadStep } from '../engine/load.ts';
import type { Pipeline } from '../engine/pipeline.ts';
import type { Methods } from './definition.ts';
import { withRolesSettled } from './loading.ts';
import { type Plan, plan } from './plan.ts';
import type { Study } from './study.ts';

/** Sets the study's steps in the pipeline. Refuses a study with an analysis that cannot run. */
export async function planFor(pipeline: Pipeline, study: Study, methods: Methods, control?: Control): Promise<Plan> {
  // A program may have loaded the pipeline itself.
  const loaded = study.files.length > 0 ? [] : pipeline.steps;
  const planned = plan(await withRolesSettled(pipeline, study, control), methods, loaded);
  for (const [id, lack] of planned.waiting) throw new ExprismError(`${id} cannot run. ${lack}`);
  pipeline.replace(isLoadStep, planned.steps);
  return planned;
}

export async function runPlan(pipeline: Pipeline, { study }: Plan, control?: Control): Promise<Record<string, object>> {
  const results: Record<string, object> = {};
  for (const { id } of [...(study.reads ?? []), ...study.analyses])
    results[id] = await pipeline.result<object>(id, control);
  return results;
}
