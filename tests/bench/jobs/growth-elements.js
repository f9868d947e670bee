// From adding an element until it has drawn everything, which includes reading its files. `app` is the whole page.
import { whenIdle } from '../../browser/support/idle.js';
import { growthJob, onCohort } from '../growth.js';

const bySite = [[...onCohort, 'levels'], { groups: 'site' }];
const onPatients = [['samples', 'levels'], { groups: 'site' }];

function failureIn(root) {
  const inner = [...root.querySelectorAll('*')].flatMap(({ shadowRoot }) => shadowRoot ?? []);
  return root.querySelector('[role=alert]')?.textContent ?? inner.map(failureIn).find(Boolean);
}

export default growthJob({
  through: 'the elements',
  browserOnly: true,
  cases: {
    app: [onCohort],
    quality: [onCohort],
    heatmap: [onCohort],
    contexts: [onCohort],
    biclusters: [onCohort],
    'lasso-path': [[...onCohort, 'sets']],
    enrich: [[...onCohort, 'sets'], { groups: 'contexts' }],
    markers: bySite,
    survival: onPatients,
    cox: onPatients,
    associate: onPatients,
  },
  async atSize(files) {
    await import('../../../dist/site/elements.js');
    const [src, clinical, sets] = [files.cohort, files.clinical, files.geneSets].map(URL.createObjectURL);
    return async (name, own) => {
      // The last element goes only afterwards, so that its engine stays.
      const last = document.body.firstElementChild;
      const element = document.createElement(`exprism-${name}`);
      for (const attribute of Object.entries({ src, clinical, 'gene-sets': sets, ...own }))
        element.setAttribute(...attribute);
      const started = new Promise((resolve) => element.addEventListener('exprism-result', resolve));
      document.body.prepend(element);
      await Promise.race([started, new Promise((resolve) => setTimeout(resolve, 60_000))]);
      await whenIdle();
      const failure = failureIn(document);
      if (failure) throw new Error(`${element.localName}: ${failure}`);
      last.remove();
    };
  },
});
