import { css, html } from 'lit';
import { Lesson, startLesson } from '../frame/lesson.ts';
import { cuttingLab } from './cutting.ts';
import { electingLab } from './electing.ts';
import { growingLab } from './growing.ts';
import { initial, type State } from './state.ts';

const { points, reach, damping, seed, geneThreshold, sampleThreshold } = initial;
const elected = { points, reach, damping, round: 40 };
const grown = { seed, geneThreshold, sampleThreshold, step: 999 };

class BiclusterLesson extends Lesson<State> {
  static override styles = [
    Lesson.styles,
    css`@media (min-width: 820px) { .pair { display: grid; grid-template-columns: 3fr 2fr; gap: 24px; align-items: end; } }`,
  ];

  constructor() {
    super('biclusters', initial);
  }

  protected override content() {
    return html`${this.#electing()}${this.#growing()}${this.#cutting()}`;
  }

  #electing() {
    return html`<section>
      <h2>Tumours elect their exemplars</h2>
      <p>A <em>bicluster</em> is a group of tumours together with the genes that mark it out. AP-ISA finds them in two stages. The first is a rough clustering of the tumours by affinity propagation, which needs no random start: every tumour stands as a candidate to represent its neighbours, and they settle the matter by exchanging two kinds of message.</p>
      <p><strong>Responsibility</strong> goes from a tumour to a candidate: this is how much better you suit me than my next best choice. <strong>Availability</strong> comes back: this is how far I fall short of the support I need, counting everyone but you. Each tumour leans towards the candidate for which the two add up highest, and one that leans towards itself is an <em>exemplar</em>.</p>
      ${electingLab(this)}
      ${this.experiments(
        ['Run it to the end: three exemplars, though nobody asked for three.', elected],
        [
          'The preference is minus the price of being an exemplar. Make it cheap, and every tumour stands alone.',
          { ...elected, reach: 8 },
        ],
        ['Make it dear, and one exemplar has to serve them all.', { ...elected, reach: 120 }],
        [
          'Break it: without damping, all step forward at once and then all step back. Go through a few rounds.',
          { ...elected, damping: 0, round: 2 },
        ],
      )}
      ${this.question('AP-ISA asks for five clusters. How does it get them from a method that takes no such number?', [
        {
          text: 'It stops the messages at the round with five exemplars.',
          why: 'Early rounds are undecided, and their exemplars are not a solution.',
        },
        {
          text: 'It tries preferences until one gives five.',
          right: true,
          why: 'A higher preference gives more exemplars, so halving the range a few times homes in on five.',
        },
        {
          text: 'It keeps the five largest clusters.',
          why: 'That would leave tumours over. Try the two sliders, and see which one changes the number.',
        },
      ])}
    </section>`;
  }

  #growing() {
    return html`<section>
      <h2>A seed grows into a bicluster</h2>
      <p>The second stage is the iterative signature algorithm, ISA. It starts from a <em>seed</em> of a tumour or two, and asks which genes are high in them. Then it asks which tumours are high in those genes, and so on in turn. Each time it keeps only the scores that lie a set number of standard deviations above the mean: the <em>threshold</em>. When the two lists give each other back, they are a bicluster.</p>
      <p>This simulated cohort is sorted so that you can see its four subtypes. The order means nothing to ISA.</p>
      ${growingLab(this)}
      ${this.experiments(
        ['The seed mixes two subtypes. Run it to the end: the slightly stronger signal takes over.', grown],
        ['A single HER2 tumour is enough to find the other three.', { ...grown, seed: [78] }],
        ['Break it: from this mixed seed ISA converges just as firmly, on noise.', { ...grown, seed: [2, 70] }],
        ['Ask too much of the genes, and the seed dies out.', { ...grown, geneThreshold: 2.8 }],
      )}
      ${this.question('ISA has converged on some genes and tumours. What does that show?', [
        {
          text: 'That they form a real subtype.',
          why: 'Noise has such fixed points too: some genes are high in some tumours by chance, and each list then picks the other.',
        },
        {
          text: 'That every seed would end there.',
          why: 'Other seeds end elsewhere, which is how ISA finds several biclusters.',
        },
        {
          text: 'Only that each list gives the other back.',
          right: true,
          why: 'So Exprism repeats the search on shuffled data, and keeps only biclusters well beyond what it finds there. AP-ISA also draws each seed within one cluster, where its tumours agree.',
        },
      ])}
    </section>`;
  }

  #cutting() {
    return html`<section>
      <h2>One threshold cannot fit all</h2>
      <p>Plain ISA uses one threshold for every seed. But a large group drags the mean and the standard deviation up with it, so it can never stand far above them. A group that holds a share <em>f</em> of the cohort lies at most √((1 − <em>f</em>) / <em>f</em>) standard deviations up: 1 for a half, and over 4 for a twentieth. A threshold low enough for the large group lets strangers into the small one.</p>
      <p>Here each subtype is its own seed, the best start there could be. Look for a threshold that makes no mistake.</p>
      ${cuttingLab(this)}
      ${this.experiments(
        ['At 1.6, a usual choice, the largest subtype is lost altogether.', { sharedThreshold: 1.6, bySize: false }],
        ['At 0.4 it is whole, and the smallest is outnumbered by strangers.', { sharedThreshold: 0.4, bySize: false }],
        ['AP-ISA lowers the threshold for seeds from large clusters, and raises it for small ones.', { bySize: true }],
      )}
      ${this.question(
        'A subtype makes up 60% of a cohort, and its genes are measured without any noise. Can a threshold of 1 find it?',
        [
          {
            text: 'Yes: without noise, any threshold will do.',
            why: 'Noise is not the trouble. The subtype itself sets the mean and the standard deviation.',
          },
          {
            text: 'No: it lies only 0.82 standard deviations above the mean.',
            right: true,
            why: 'That is √(0.4 / 0.6), however strong its genes are. Exprism’s default method avoids the problem by cutting where the scores themselves divide.',
          },
          {
            text: 'Only if it has enough genes.',
            why: 'More genes raise its scores, and the mean and the standard deviation by the same factor.',
          },
        ],
      )}
      <p>That default is the <a href="../manual/methods/consensus.html">consensus method</a>, which has no threshold to choose. To run what you saw here on a whole cohort, open <strong>Biclusters</strong> in the application, and set <strong>Method</strong> to <strong>AP-ISA</strong>.</p>
    </section>`;
  }
}

void startLesson(BiclusterLesson);
