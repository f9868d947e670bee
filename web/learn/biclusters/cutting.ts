// One ISA run for each subtype, under a shared threshold or under AP-ISA's.
import { html } from 'lit';
import type { Engine } from '../../engine/engine.ts';
import { canvas, grid } from '../../plot/drawing.ts';
import type { Figure, Frame } from '../../plot/figure.ts';
import { counted, number, percent } from '../../plot/words.ts';
import { checkbox, errorOf, slider } from '../../ui/controls.ts';
import type { Lesson } from '../frame/lesson.ts';
import { countOf, grow, subtypeOf, subtypes, tumours } from './cohort.ts';
import { drawScores } from './score-bars.ts';
import { initial, type State } from './state.ts';

/** Each seed is its whole subtype, so that only the threshold can be to blame. */
const growAll = (engine: Engine, { sharedThreshold, bySize }: Pick<State, 'sharedThreshold' | 'bySize'>) =>
  Promise.all(
    subtypes.map(async (subtype) => {
      const seed = [...subtypeOf.keys()].filter((tumour) => subtypeOf[tumour] === subtype);
      const share = seed.length / tumours.length;
      const options = {
        geneThreshold: initial.geneThreshold,
        ...(bySize ? { share } : { sampleThreshold: sharedThreshold }),
      };
      const { steps, sampleThreshold } = await grow(engine, seed, options);
      // A seed that dies out is shown at the step where it did.
      const step = steps.find(({ kept }) => kept.length === 0) ?? steps.at(-1);
      const found = countOf(subtype, step?.kept ?? []);
      return {
        subtype,
        share,
        sampleThreshold,
        step,
        missed: seed.length - found,
        strangers: (step?.kept.length ?? 0) - found,
      };
    }),
  );

type Outcome = Awaited<ReturnType<typeof growAll>>[number];

function drawOutcome(
  frame: Frame,
  { subtype, share, sampleThreshold, step, missed, strangers }: Outcome,
): SVGSVGElement {
  const svg = canvas(frame, frame.width, 160);
  const colours = frame.palette.of(subtypes);
  svg
    .append('text')
    .attr('y', 14)
    .attr('font-weight', 'bold')
    .text(`${subtype}, ${percent(share)} of the cohort`);
  svg
    .append('text')
    .attr('y', 31)
    .attr('fill', frame.theme.muted)
    .text(
      `Threshold ${number(sampleThreshold)}: ${missed} of ${countOf(subtype)} missed, ${counted(strangers, 'stranger')}`,
    );
  if (step?.side === 'samples') {
    const bars = svg.append('g').attr('transform', 'translate(0,38)');
    drawScores(bars, step, [frame.width - 20, 108], (tumour) => colours(subtypeOf[tumour] ?? ''), frame.theme);
  }
  return svg.node() as SVGSVGElement;
}

const figureOf = (outcomes: Outcome[]): Figure => ({
  name: 'thresholds',
  title: 'The scores of all tumours in four biclusters',
  draw(frame) {
    const columns = frame.width > 600 ? 2 : 1;
    return grid(
      frame,
      outcomes.map((outcome) => drawOutcome({ ...frame, width: frame.width / columns }, outcome)),
      columns,
    );
  },
  table: () => ({
    name: 'thresholds',
    title: 'What each threshold finds',
    columns: ['Subtype', 'Threshold', 'Missed', 'Strangers'],
    rows: outcomes.map(({ subtype, sampleThreshold, missed, strangers }) => [
      subtype,
      sampleThreshold,
      missed,
      strangers,
    ]),
  }),
});

export function cuttingLab(lesson: Lesson<State>) {
  const { sharedThreshold, bySize } = lesson.state;
  const { value, error } = lesson.compute('cut', { sharedThreshold, bySize }, growAll);
  if (!value) return errorOf(error);
  const total = (field: 'missed' | 'strangers') => value.reduce((sum, outcome) => sum + outcome[field], 0);
  const readout = html`<strong>${counted(total('missed') + total('strangers'), 'mistake')}:</strong> ${counted(total('missed'), 'tumour')} missed, and ${counted(total('strangers'), 'stranger')} let in.`;
  return html`<div class="lab" role="group" aria-label="One threshold for all">
    <exprism-figure bare .figure=${lesson.memo('cut', [value], () => figureOf(value))}></exprism-figure>
    ${error ? errorOf(error) : html`<p class="readout" role="status">${readout}</p>`}
    <div class="columns">
      ${slider(`One threshold for all: ${sharedThreshold}`, { min: 0.2, max: 2.5, step: 0.1 }, sharedThreshold, (next) => lesson.set({ sharedThreshold: next, bySize: false }))}
      ${checkbox('Set each threshold by the size of its subtype, as AP-ISA does', bySize, (next) => lesson.set({ bySize: next }))}
    </div>
  </div>`;
}
