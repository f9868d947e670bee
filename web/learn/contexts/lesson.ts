import { css, html } from 'lit';
import { Lesson, startLesson } from '../frame/lesson.ts';
import { countingLab, countingStyles } from './counting.ts';
import { initial, type State } from './state.ts';
import { walkingLab } from './walking.ts';

const { grid, edges } = initial;
const freshGrid = { grid, driver: 0, conditioning: 0.1, crosstalk: 0.3 };
const settled = { edges, inflation: 2, step: 999 };

class ContextLesson extends Lesson<State> {
  static override styles = [
    Lesson.styles,
    countingStyles,
    css`@media (min-width: 820px) { .walk { display: grid; grid-template-columns: 4fr 3fr; gap: 24px; align-items: end; } }`,
  ];

  constructor() {
    super('contexts', initial);
  }

  protected override content() {
    return html`
      <section>
        <h2>A driver and its passengers</h2>
        <p>Some genes move together in only a part of a cohort: T-cell genes where T cells have entered the tumour, the neighbours of ERBB2 where it is amplified. A correlation over all tumours dilutes this. Context mining looks for it directly.</p>
        <p>First, each value becomes <em>high</em>, <em>low</em> or <em>unchanged</em>. Then one gene is made the <em>driver</em>, and the tumours in which it is high are shaded. Every other gene is asked two things. <strong>Conditioning:</strong> in what share of the shaded tumours does it fail to follow? <strong>Crosstalk:</strong> in what share of the others does it switch anyway? A gene with little of both is a <em>passenger</em>. Point at a row: the ringed cells are the ones that count against it.</p>
        ${countingLab(this)}
        ${this.experiments(
          [
            'GZMK misses one tumour of six. Loosen conditioning to 0.2, and it gets in.',
            { ...freshGrid, inspected: 2, conditioning: 0.2 },
          ],
          [
            'HLA-A never misses, but it is high nearly everywhere. Take crosstalk away, and only the p-value keeps it out.',
            { ...freshGrid, inspected: 3, crosstalk: 1 },
          ],
          [
            'Break it: with ERBB2 high in just three tumours, genes that have nothing to do with it pass.',
            {
              ...freshGrid,
              driver: 5,
              inspected: 0,
              grid: grid.map((row, gene) => (gene === 5 ? '+++.................' : row)),
            },
          ],
        )}
        ${this.question('GRB7 is a passenger of ERBB2. Is ERBB2 then a passenger of GRB7?', [
          {
            text: 'Yes: the two genes overlap just as much either way.',
            why: 'The overlap is the same, but it is divided by the size of the driver. Make GRB7 the driver and count.',
          },
          {
            text: 'No: GRB7 is high in two more tumours, where ERBB2 fails to follow.',
            right: true,
            why: 'Those two tumours were a crosstalk of 2/15. Turned round, they are a conditioning of 2/7, far over the limit. Arrows point from the narrower gene to the broader one, and say nothing of cause.',
          },
          {
            text: 'No: a gene cannot be both a driver and a passenger.',
            why: 'It can. CD3E and CD2 are passengers of each other, and such links are what joins motifs into a context.',
          },
        ])}
        ${this.question('Why does Exprism ask that a driver hold at least 5% of the samples?', [
          {
            text: 'Rare states are never of biological interest.',
            why: 'They can be. The trouble is that so few tumours cannot tell them from chance.',
          },
          {
            text: 'A small driver has more crosstalk.',
            why: 'Crosstalk is counted outside the driver, and hardly depends on its size.',
          },
          {
            text: 'A handful of tumours is easily matched by chance.',
            right: true,
            why: 'A gene that is high in 30% of tumours matches three given ones 2.7% of the time. Among 10,000 such genes that makes 270 passengers.',
          },
        ])}
      </section>
      <section>
        <h2>From motifs to contexts</h2>
        <p>A driver with its passengers is a <em>motif</em>, and a real cohort has thousands, many of which tell the same story. So motifs are linked wherever the driver of one is a passenger of another, and the network is cut where it is thin.</p>
        <p>Markov clustering finds the thin places by releasing random walkers. A walker tends to stay inside a dense patch, because few links lead out. Two moves, in turn, sharpen this tendency until it is all that is left: <strong>expansion</strong> lets the walkers go further, and <strong>inflation</strong> favours the routes that most of them already take. Step through it.</p>
        ${walkingLab(this)}
        ${this.experiments(
          ['Run it to the end: T cells, interferon and fat come apart, though nobody asked for three.', settled],
          ['With weak inflation, spreading wins and the patches merge.', { ...settled, inflation: 1.2 }],
          [
            'With strong inflation, walkers are trapped before they have seen their own patch.',
            { ...settled, inflation: 8 },
          ],
          [
            'Break it: four more links between T cells and interferon, and the border is gone.',
            { ...settled, edges: [...edges, 2, 5, 3, 5, 4, 6, 2, 6] },
          ],
        )}
        ${this.question('What decides how many clusters come out?', [
          {
            text: 'The number of rounds.',
            why: 'The rounds go on until nothing changes, so their number is not a choice.',
          },
          {
            text: 'The network and the inflation.',
            right: true,
            why: 'No number of clusters is given. Inflation sets the grain: the paper uses 3, to keep contexts small. If a context survives a range of inflations, trust it more.',
          },
          {
            text: 'Where the first walker starts.',
            why: 'Walkers start from every motif at once, one row of the matrix each, and nothing is drawn at random.',
          },
        ])}
        <p>One step remains. Each motif brings its own tumours, and a tumour belongs to the context when it is in at least 70% of the context's motifs, with small motifs weighing a little more. A tumour can be in several contexts, or in none.</p>
        <p>In the application, <strong>Contexts</strong> adds three safeguards. A motif must have more passengers than random sets of tumours get. Contexts with nearly the same tumours are folded into one. And a context needs four genes, since two or three that move together are mostly relatives of one another. <a href="../manual/methods/contexts.html#steps">The manual</a> has every step.</p>
      </section>`;
  }
}

void startLesson(ContextLesson);
