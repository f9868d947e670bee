import { listed, percent } from '../../../plot/words.ts';
import type { Presenter, Run } from '../../kit/presenter.ts';
import { randomCitations } from '../../survival/random-signatures.ts';
import { Model } from '../model.ts';
import { areaText, rocFigure } from '../roc.ts';

const modelOf = ({ result, options }: Run<'response'>) => new Model(result, options.by !== null);

export const presenter: Presenter<'response'> = {
  title: 'Response',
  summary(run) {
    const { column, responders, others } = run.result.response;
    return `${modelOf(run).summary()} A response is ${listed(responders)} in ${column}, against ${listed(others)}.`;
  },
  methods(run) {
    const { response, variables, confidence, roc } = run.result;
    const names = variables.map(({ name }) => name);
    return [
      `Response (${response.column}: ${listed(response.responders)} against ${listed(response.others)}) was modelled on ${listed(names, 20)} by logistic regression, with ${percent(confidence)} Wald intervals, on complete cases.`,
      roc && `The area under the ROC curve, ${areaText(roc)}, has the interval of DeLong et al. (1988).`,
      modelOf(run).methods(),
    ]
      .filter(Boolean)
      .join(' ');
  },
  citations: ({ result }) => [
    ...(result.roc
      ? [
          'DeLong ER, DeLong DM, Clarke-Pearson DL (1988). Comparing the areas under two or more correlated receiver operating characteristic curves: a nonparametric approach. Biometrics 44, 837-845.',
        ]
      : []),
    ...randomCitations(result.random),
  ],
  tables: (run) => modelOf(run).tables('response'),
  figures(run) {
    const { roc, added } = run.result;
    return [
      ...modelOf(run).figures('response', 'Logistic model of response'),
      ...(roc ? [rocFigure(roc, added.variables[0] ?? '')] : []),
    ];
  },
};
