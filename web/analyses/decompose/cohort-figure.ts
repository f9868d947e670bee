import type { Engine } from '../../engine/engine.ts';
import type { Decomposition } from '../../engine/generated/commands.ts';
import type { Figure } from '../../plot/figure.ts';
import type { Track } from '../../plot/heatmap/scene.ts';
import { activitiesFigure, arrangeActivities } from './activities.ts';
import { estimatesOf } from './estimates.ts';
import { fractionsFigure } from './fractions.ts';

export type CohortFigure = (tracks?: Track[]) => Figure | undefined;

/** Activities as a heatmap, which takes clinical tracks, or fractions as stacked bars. */
export async function loadCohortFigure(engine: Engine, result: Decomposition): Promise<CohortFigure> {
  const estimates = estimatesOf(result);
  if (estimates?.noun !== 'Activity') return () => estimates && fractionsFigure(result, estimates.values);
  const arrangement = await arrangeActivities(engine, result, estimates);
  return (tracks) => activitiesFigure(result, estimates, arrangement, tracks);
}
