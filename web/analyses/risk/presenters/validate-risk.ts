import type { RiskValidation } from '../../../engine/generated/commands.ts';
import { counted, percent } from '../../../plot/words.ts';
import { Model } from '../../cox/model.ts';
import type { Presenter } from '../../kit/presenter.ts';

const modelOf = ({ cox, response }: RiskValidation) =>
  new Model((cox ?? response) as NonNullable<typeof cox | typeof response>, true);

export const presenter: Presenter<'validateRisk'> = {
  title: 'Risk model on another cohort',
  summary({ result }) {
    const { concordance, cox, termsFound, termsMissing, coverage } = result;
    const direction = concordance < 0.5 ? ', so it points the wrong way' : '';
    const partial =
      termsMissing.length > 0
        ? ` It rests on ${termsFound} of the model's ${counted(termsFound + termsMissing.length, 'term')}, with ${percent(coverage)} of its weight.`
        : '';
    return `With its weights unchanged, the score alone has ${cox ? 'a concordance' : 'an area under the ROC curve'} of ${concordance.toFixed(2)} here${direction}. ${modelOf(result).summary()}${partial}`;
  },
  methods: ({ result }) =>
    `The risk score was the sum of the saved weights times each term's z-score within this cohort, and was tested by ${result.cox ? 'Cox' : 'logistic'} regression. ${modelOf(result).methods()}`.trim(),
  citations: () => [],
  tables: ({ result }) => [
    ...modelOf(result).tables('risk-validation'),
    ...result.variables.map(({ samples, values }) => ({
      name: 'risk-scores',
      title: "Each patient's score",
      columns: ['Sample', 'Score'],
      rows: samples.map((sample, index) => [sample, values[index]?.[0]]),
    })),
  ],
  figures: ({ result }) => modelOf(result).figures('risk-validation', 'The risk score in this cohort'),
};
