import { listed } from '../../../plot/words.ts';
import type { Presenter } from '../../kit/presenter.ts';
import { basisOf, featuresOf, outcomeOf } from '../../screen/words.ts';
import { devianceFigure, pathFigure, thirdsFigures } from '../figures.ts';

export const presenter: Presenter<'risk'> = {
  title: 'Risk model',
  summary({ result }) {
    const { concordance, baselineConcordance, foldConcordances, genes, model, candidates, among, endpoint } = result;
    const [lowest, highest] = [Math.min(...foldConcordances), Math.max(...foldConcordances)].map((value) =>
      value.toFixed(2),
    );
    const covariates = listed([...new Set([...model.covariates, ...model.categories])]);
    const against =
      baselineConcordance === null ? 'chance gives 0.50' : `${covariates} alone: ${baselineConcordance.toFixed(2)}`;
    const kept =
      genes.length > 0
        ? `Fitted to everyone, it keeps ${genes.length} of ${featuresOf(candidates, among)}: ${listed(genes, 4)}.`
        : `Fitted to everyone, it keeps none of the ${featuresOf(candidates, among)}.`;
    return `On patients left out of the fit, the model of ${outcomeOf(result)} has ${endpoint ? 'a concordance' : 'an area under the ROC curve'} of ${concordance.toFixed(2)} (${lowest} to ${highest} by fold; ${against}; ${basisOf(result, model)}). ${kept}`;
  },
  methods({ result, options: { alpha, folds } }) {
    const covariates = [...new Set([...result.model.covariates, ...result.model.categories])];
    return `A ${alpha === 1 ? 'lasso' : `elastic-net (alpha ${alpha})`} ${result.endpoint ? 'Cox model (Simon et al. 2011)' : 'logistic model (Friedman et al. 2010)'} of ${outcomeOf(result)} was fitted to ${featuresOf(result.candidates, result.among)}, standardised${covariates.length > 0 ? `, with ${listed(covariates, 20)} unpenalised` : ''}. The penalty minimised the deviance in ${folds}-fold cross-validation. Performance was measured in an outer ${folds}-fold cross-validation that repeated this choice within each training set, comparing patients of the same fold.`;
  },
  citations: ({ result }) => [
    result.endpoint
      ? "Simon N, Friedman J, Hastie T, Tibshirani R (2011). Regularization paths for Cox's proportional hazards model via coordinate descent. Journal of Statistical Software 39(5), 1-13."
      : 'Friedman J, Hastie T, Tibshirani R (2010). Regularization paths for generalized linear models via coordinate descent. Journal of Statistical Software 33(1), 1-22.',
  ],
  tables: ({ result: { model, thirds, samples, scores, folds, endpoint } }) => [
    {
      name: 'risk-weights',
      title: 'The model fitted to all patients',
      columns: ['Term', 'Weight per SD', `${endpoint ? 'Hazard' : 'Odds'} ratio per SD`],
      rows: model.terms.map(({ name, weight }) => [name, weight, Math.exp(weight)]),
    },
    {
      name: 'risk-thirds',
      title: 'Outcomes by thirds of the left-out score',
      columns: ['Score', 'Patients', endpoint ? 'Events' : 'Responders', { label: 'Share', format: 'percent' }],
      rows: thirds.map(({ name, n, events }) => [name, n, events, events / n]),
    },
    {
      name: 'risk-scores',
      title: "Each patient's score, from the model that left them out",
      columns: ['Sample', 'Score', 'Fold'],
      rows: samples.map((sample, index) => [sample, scores[index], folds[index]]),
    },
  ],
  figures: ({ result }) => [...thirdsFigures(result), pathFigure(result), devianceFigure(result)],
};
