import { overviewJob } from '../in-app.js';

export default overviewJob({
  title: (isReal) =>
    `The page: from dropping ${isReal ? 'SCAN-B' : 'a simulated cohort'} (10,000 x 400) to the overview`,
  files(make) {
    const expression = make.real('scanb/expression.tsv.gz');
    return expression
      ? { expression, clinical: make.real('scanb/clinical.tsv') }
      : { expression: make.cohort({ genes: 10_000, samples: 400 }) };
  },
  limits: { firstLook: 1.5, seconds: 5 },
});
