import type { Decomposition } from '../../../engine/generated/commands.ts';
import { counted } from '../../../plot/words.ts';
import type { Presenter } from '../../kit/presenter.ts';
import { type CohortFigure, loadCohortFigure } from '../cohort-figure.ts';
import { estimatesOf, tellingSample } from '../estimates.ts';
import { pathFigure } from '../path.ts';
import { profileFigure } from '../profile.ts';
import { decompositionSummary, estimateMethods, weightsSummary } from '../summary.ts';
import { decompositionTables } from '../tables.ts';
import { groupedWeightsFigure } from '../weights.ts';
import { normalisations, penaltyWords, sourceWords, vanVliet, variantNames } from '../words.ts';

export const presenter: Presenter<'decompose', [CohortFigure, Decomposition]> = {
  title: 'Decomposition',
  summary: ({ result }) => decompositionSummary(result),
  methods({ result, inputs, options }) {
    const penalty = result.penalty ? `, read from the exact path at ${penaltyWords(result.penalty)}` : '';
    return [
      `Samples were decomposed into ${counted(result.components.length, 'component')}, on ${counted(result.genesUsed, 'gene')}. The components were ${sourceWords(inputs, options.topGenes)}.`,
      estimateMethods(result, Boolean(inputs.perturbations)),
      options.weights &&
        `Weights were fitted by least squares (van Vliet and others, 2009), as variant ${result.variant} (${variantNames[result.variant]})${penalty}.`,
      options.weights && `For these, ${normalisations[result.normalise].replace(/^./, (first) => first.toLowerCase())}`,
    ]
      .filter(Boolean)
      .join(' ');
  },
  citations: () => [vanVliet],
  tables: ({ result }) => decompositionTables(result),
  load: ({ result, inputs, options }, engine) =>
    Promise.all([
      loadCohortFigure(engine, result),
      engine.run('samplePath', { sources: inputs, sample: tellingSample(result) }, options),
    ]),
  figures({ result, options }, [cohortFigure, sample]) {
    const estimates = estimatesOf(result);
    const weights = options.weights && groupedWeightsFigure(result);
    return [
      cohortFigure(),
      estimates && profileFigure(result, estimates, result.samples.indexOf(tellingSample(result))),
      // The page leads its tab of weights with this sentence.
      weights && { ...weights, caption: `${weightsSummary(result)} ${weights.caption}` },
      pathFigure(sample, 0),
    ].flatMap((figure) => figure || []);
  },
};
