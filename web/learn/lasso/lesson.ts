import { css, html } from 'lit';
import { Lesson, startLesson } from '../frame/lesson.ts';
import { pathLab, reachLab } from './labs.ts';
import { cohortLab, tumourLab } from './map.ts';
import { initial, type State } from './state.ts';

const outsideWedge = [0.5, 3, 3, 1, 1, 2];

class LassoLesson extends Lesson<State> {
  static override styles = [
    Lesson.styles,
    css`
      .beside { display: grid; grid-template-columns: minmax(0, 1fr); gap: 24px; align-items: start; }
      @media (min-width: 820px) { .beside { grid-template-columns: repeat(2, minmax(0, 1fr)); } }
      table { border-collapse: collapse; font-size: 15px; font-variant-numeric: tabular-nums; }
      th, td { padding: 8px 12px; border-bottom: 1px solid var(--line); text-align: start; }
      tr[aria-current='true'] { color: var(--accent); font-weight: 650; }
    `,
  ];

  constructor() {
    super('lasso', initial);
  }

  protected override content() {
    return html`
      <section>
        <h2>What a constraint can reach</h2>
        <p>Suppose we know what two oncogenes, A and B, each do to a cell's genes. Then we can ask of a tumour: how much of A, and how much of B? Those two amounts are its <em>weights</em>, and the best ones bring the weighted sum as close to the tumour as it can get.</p>
        <p>With only two genes, all of this fits on a sheet of paper. Each profile is a point, and adding profiles means laying arrows end to end. Free weights can reach almost any tumour, but "minus half an oncogene" means little. So we constrain them, and pay for it in reach.</p>
        ${reachLab(this)}
        ${this.experiments(
          [
            'Move the tumour out of the wedge. U still fits it exactly, by subtracting A.',
            { plane: outsideWedge, variant: 'U' },
          ],
          [
            'P may not subtract. It stops at the edge of the wedge, where the weight of A is exactly 0.',
            { plane: outsideWedge, variant: 'P' },
          ],
          [
            'S cannot say "a lot of both": the weights only tell the balance between the two.',
            { plane: initial.plane, variant: 'S' },
          ],
          [
            'Break it: make A and B nearly alike, and the free weights become huge and opposite.',
            { plane: [1, 3, 3, 2, 2.9, 2.1], variant: 'U' },
          ],
        )}
        ${this.question('A tumour lies inside the wedge. How do the weights of U and P compare?', [
          {
            text: 'They are the same.',
            right: true,
            why: 'The free fit has no negative weight there, so the constraint has nothing to forbid.',
          },
          {
            text: 'Those of P are smaller.',
            why: 'P has no penalty. It only forbids negative weights, and inside the wedge none is wanted.',
          },
          {
            text: 'Those of P sum to 1.',
            why: 'That is S. Drag the tumour outwards, and watch the weights of P grow.',
          },
        ])}
      </section>
      <section>
        <h2>The lasso and its path</h2>
        <p>Real analyses have dozens of components, and P gives a little weight to many. The <em>lasso</em> charges a price, μ, for every unit of weight. At a high price nothing is bought. As the price falls, the component that helps most enters first, and another joins at the moment it would help just as much.</p>
        <p>Between two such moments, the <em>knots</em>, every weight moves in a straight line. A few knots therefore hold the answer for every price at once. Drag the penalty, or step from knot to knot.</p>
        ${pathLab(this)}
        ${this.experiments(
          ['At a price of 0, the path ends at the fit of P.', { pathPlane: initial.pathPlane, penalty: 0 }],
          [
            'Make B longer without turning it. It now buys more for each unit of weight, and enters first.',
            { pathPlane: [3.5, 3, 3, 1, 2, 4], penalty: 0.5 },
          ],
          [
            'Break it: a long A enters first, only to leave again once B, which points the better way, is cheap enough.',
            { pathPlane: [1.5, 3, 4, 2, 1, 1], penalty: 0.02 },
          ],
        )}
        ${this.question('A component enters first. What does that show?', [
          {
            text: 'It will have the largest weight in the end.',
            why: 'It may even end at 0, as the last experiment shows.',
          },
          {
            text: 'It points most nearly towards the tumour.',
            why: 'Direction is only half of it. Lengthen the other component, and the order changes.',
          },
          {
            text: 'Its length times its agreement with the tumour is the largest.',
            right: true,
            why: 'That is its dot product with the tumour. So a large gene set enters more easily than a small one that is just as active.',
          },
        ])}
      </section>
      <section>
        <h2>Many paths on one map</h2>
        <p>Now take a simulated cohort, and four components of hundreds of genes each: the hallmarks apoptosis, growth, angiogenesis and replication. Forget the sizes of the weights, and keep only which are non-zero. That leaves 16 possibilities, which a <em>Karnaugh map</em> lays out so that one entry is a move to a neighbouring cell. The edges wrap round, and each cell shows how many weights are non-zero in it.</p>
        ${tumourLab(this)}
        <p>Draw every tumour's route on the same map, with each line as wide as the share that take it, and a subgroup's habits appear.</p>
        ${cohortLab(this)}
        ${this.experiments(
          [
            'Subtypes take different routes. See in which of them replication comes first.',
            { by: 'subtype', isShuffled: false },
          ],
          [
            'Batches were not simulated to differ in their hallmarks. Compare their maps.',
            { by: 'batch', isShuffled: false },
          ],
          [
            'Break it: shuffle every gene. Each tumour still has a path, and each subtype a commonest route.',
            { by: 'subtype', isShuffled: true },
          ],
        )}
        ${this.question('In a subtype, replication usually enters before apoptosis. What follows?', [
          {
            text: 'These tumours acquired it earlier in their history.',
            why: 'The path runs along a price, not along time. One biopsy holds no dates.',
          },
          {
            text: 'Its genes stand out more in these tumours than those of apoptosis do.',
            right: true,
            why: 'That is, against the rest of this cohort, since each gene was centred on its median. In another cohort the same tumour can take another route.',
          },
          {
            text: 'Apoptosis is switched off in them.',
            why: 'Entering late, or never, only means that its genes are not raised much above the usual level.',
          },
        ])}
        <p>In the application, these weights are under <strong>Decomposition</strong>, in the tab <strong>Weights</strong>. That page opens on something else: a signed <a href="../manual/methods/activities.html">activity</a> for each component, since a weight of 0 cannot tell “low” from “not needed”. And because even shuffled tumours have paths, it labels a tumour only where a component beats chance.</p>
      </section>`;
  }
}

void startLesson(LassoLesson);
