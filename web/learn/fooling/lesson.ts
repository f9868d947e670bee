import { css, html } from 'lit';
import { Lesson, startLesson } from '../frame/lesson.ts';
import { companyLab, companyStyles } from './company.ts';
import { lotteryLab } from './lottery.ts';
import { shufflingLab } from './shuffling.ts';
import { initial, type State } from './state.ts';

class FoolingLesson extends Lesson<State> {
  static override styles = [
    Lesson.styles,
    companyStyles,
    css`
      .row.controls { gap: 12px 28px; }
      .controls > .field { flex: 1 1 200px; }
      .panels { min-height: 380px; }
    `,
  ];

  constructor() {
    super('fooling-yourself', initial);
  }

  protected override content() {
    return html`
      <section>
        <h2>Patterns in shuffled data</h2>
        <p>Take a cohort and shuffle each gene's values among the tumours, every gene on its own. Each gene keeps its mean, its spread and its outliers, but no two genes have anything to do with each other any more. Whatever a method finds now, it has made up.</p>
        <p>Below, context mining runs on 2,000 simulated genes and on their shuffled twin, with its test against chance switched off. Would you have doubted the heatmap on the right?</p>
        ${shufflingLab(this)}
        ${this.experiments(
          [
            'Switch the test on. It asks how many passengers a random set of tumours would have had.',
            { tumours: 30, shuffle: 1, tested: true },
          ],
          [
            'Break it: with 20 tumours and no test, noise is hard to tell from biology.',
            { tumours: 20, shuffle: 1, tested: false },
          ],
          [
            'With 200 tumours, chance has little room, even without the test.',
            { tumours: 200, shuffle: 1, tested: false },
          ],
        )}
        ${this.question('A gene in the shuffled context has a tiny p-value. What does that show?', [
          {
            text: 'That the shuffle missed some real structure.',
            why: 'Each gene was shuffled on its own, so no structure is left. Shuffle again: other genes will do as well.',
          },
          {
            text: 'Almost nothing: the gene and the tumours were chosen to fit each other.',
            right: true,
            why: 'A p-value holds for a test that was fixed before looking. This is the best of millions of pairs. The fair comparison is with the best that the whole search finds in random data.',
          },
          {
            text: 'That the test has been computed wrongly.',
            why: 'The arithmetic is right. It answers a question about one pair chosen in advance, which is not what was done.',
          },
        ])}
      </section>
      <section>
        <h2>A lottery of many tests</h2>
        <p>The same trap is set wherever one picks the best of many. Here 120 simulated patients are split at the median of a gene, and the halves are compared by a log-rank test. The genes are shuffled, so none of them affects survival. Still, each test is a ticket that wins one time in twenty. Drag the slider to buy more.</p>
        ${lotteryLab(this)}
        ${this.experiments(
          [
            'Test 400 genes. Expect twenty winners, and one curve good enough to publish.',
            { genes: 400, study: 1, corrected: false },
          ],
          ['Now allow for the 400 tests, with the false discovery rate.', { genes: 400, study: 1, corrected: true }],
        )}
        ${this.question('You test 20 useless genes. How likely is at least one p under 0.05?', [
          { text: '5%', why: 'That is the chance for each gene on its own. You have twenty tries.' },
          {
            text: 'About 64%',
            right: true,
            why: 'All twenty miss with a chance of 0.95²⁰ = 0.36. Run a few more studies with 20 genes, and count.',
          },
          {
            text: '100%',
            why: 'One winner is the average, but about a third of such studies have none, and a quarter have several.',
          },
        ])}
        ${this.question(
          'You tried five methods and report the one whose groups differ in survival, with its FDR. Is that enough?',
          [
            {
              text: 'Yes: the FDR allows for multiple tests.',
              why: 'Only for the tests it was told about. It knows nothing of the other four methods.',
            },
            {
              text: 'No: the choice of method was a further lottery.',
              right: true,
              why: 'Every setting that you tried is a ticket. The safe way out is to freeze the finding, and test it once in a cohort that had no part in choosing it. The application does that under Replication.',
            },
          ],
        )}
      </section>
      <section>
        <h2>A call that depends on the company</h2>
        <p>A subtype is called by correlating a tumour with five centroids, which say how far above or below <em>normal for breast cancer</em> each gene lies. So something must be subtracted first, and the usual choice is each gene's median in the file at hand.</p>
        <p>That works while the file is a typical mix. Our forty patients all have luminal, ER-positive tumours, and their measurements never change. Take the other tumours out of the file, and watch their calls.</p>
        ${companyLab(this)}
        ${this.experiments(
          [
            'Break it: in a trial of ER-positive patients only, some are suddenly called Basal or HER2.',
            { others: 0, centring: 'median' },
          ],
          [
            'Subtract centres stored from a mixed cohort, and the company no longer matters.',
            { others: 0, centring: 'stored' },
          ],
          [
            'By default Exprism corrects for the mix where it can, and where it cannot, it makes no call and says what it needs.',
            { others: 0, centring: 'auto' },
          ],
        )}
        ${this.question('Why is a luminal tumour called Basal when all the others are luminal too?', [
          {
            text: 'A smaller cohort gives noisier medians.',
            why: 'Noise is a small part of it. Ten thousand luminal tumours would go wrong in the same way.',
          },
          {
            text: 'Centring takes away what they all share.',
            right: true,
            why: 'High ESR1 becomes the new zero. Half of the patients now lie below it, and look ER-negative beside the rest.',
          },
          {
            text: 'The tumour was Basal all along.',
            why: 'These tumours are simulated, so we know: every one of the forty is luminal.',
          },
        ])}
        <p>Three habits guard against all this. Run your analysis on shuffled data, and see it find nothing. Count every test that you made. And ask of any result for one patient whether it would change if the others were different.</p>
      </section>`;
  }
}

void startLesson(FoolingLesson);
