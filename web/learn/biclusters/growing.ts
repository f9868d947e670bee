// ISA from a seed that the student picks, one half-step at a time.
import { html } from 'lit';
import type { IsaStep, IsaSteps } from '../../engine/generated/commands.ts';
import { diverging } from '../../plot/colours.ts';
import { canvas, legend, stack } from '../../plot/drawing.ts';
import type { Figure, Frame } from '../../plot/figure.ts';
import { counted, listed } from '../../plot/words.ts';
import { errorOf, select, slider } from '../../ui/controls.ts';
import { type Lesson, stepper } from '../frame/lesson.ts';
import { countOf, genes, grow, subtypeOf, subtypes, tumours, values } from './cohort.ts';
import { drawScores } from './score-bars.ts';
import type { State } from './state.ts';

interface Moment {
  seed: string[];
  /** The latest scoring of each side. */
  ofGenes: IsaStep | undefined;
  ofTumours: IsaStep | undefined;
}

function drawCohort(frame: Frame, { seed, ofGenes, ofTumours }: Moment): SVGSVGElement {
  const { theme } = frame;
  const [barHeight, barWidth] = [70, Math.min(90, frame.width / 6)];
  const width = frame.width - barWidth - 6;
  const [across, down] = [width / tumours.length, 6];
  const [top, height] = [barHeight + 22, genes.length * down];
  const svg = canvas(frame, frame.width, top + height);
  const colours = frame.palette.of(subtypes);
  const colourOf = (tumour: number) => colours(subtypeOf[tumour] ?? '');
  const shade = diverging(theme);
  const chosen = ofTumours?.kept ?? seed;

  tumours.forEach((name, tumour) => {
    const column = svg
      .append('g')
      .attr('transform', `translate(${tumour * across},${top})`)
      .attr('data-tumour', tumour)
      .attr('cursor', 'pointer');
    column
      .append('rect')
      .attr('y', -18)
      .attr('width', across - 0.5)
      .attr('height', 14)
      .attr('fill', colourOf(tumour));
    if (seed.includes(name)) {
      column
        .append('circle')
        .attr('cx', across / 2)
        .attr('cy', -11)
        .attr('r', 3.5)
        .attr('fill', theme.ink)
        .attr('stroke', theme.paper)
        .attr('stroke-width', 1.5);
    }
    genes.forEach((gene, row) => {
      const isInside = chosen.includes(name) && (ofGenes?.kept.includes(gene) ?? true);
      column
        .append('rect')
        .attr('y', row * down)
        .attr('width', across)
        .attr('height', down)
        .attr('shape-rendering', 'crispEdges')
        .attr('fill', shade(Math.max(0, Math.min(1, 0.5 + (values[row]?.[tumour] ?? 0) / 8))))
        .attr('opacity', isInside ? 1 : 0.35);
    });
  });
  if (ofTumours) drawScores(svg.append('g'), ofTumours, [width, barHeight], colourOf, theme);
  if (ofGenes) {
    drawScores(
      svg.append('g').attr('transform', `translate(${frame.width},${top}) rotate(90)`),
      ofGenes,
      [height, barWidth],
      () => theme.accent,
      theme,
    );
  }
  return stack(frame, legend(frame, subtypes, colours, 'True subtype'), svg.node() as SVGSVGElement);
}

const figureOf = (moment: Moment): Figure => ({
  name: 'isa-steps',
  title: 'Simulated genes by tumours, with the scores of each',
  draw: (frame) => drawCohort(frame, moment),
  table: () => ({
    name: 'cohort',
    title: 'Simulated cohort',
    columns: ['Gene', ...tumours],
    rows: genes.map((gene, row) => [gene, ...(values[row] ?? [])]),
  }),
});

function makeUp(named: string[]): string {
  const present = subtypes.filter((subtype) => countOf(subtype, named) > 0);
  return listed(present.map((subtype) => `${countOf(subtype, named)} of the ${countOf(subtype)} ${subtype}`));
}

function narrate({ steps, converged }: IsaSteps, at: number, { seed, ofGenes }: Moment) {
  const step = steps[at - 1];
  if (!step) return html`<strong>The seed:</strong> ${makeUp(seed)} tumours. ISA does not see the subtypes.`;
  if (step.kept.length === 0)
    return html`<strong>Died out.</strong> No score reaches the cut, so this seed gives no bicluster.`;
  if (at === steps.length) {
    return html`<strong>${converged ? 'Converged' : 'Gave up'}:</strong> ${counted(ofGenes?.kept.length ?? 0, 'gene')} and ${makeUp(step.kept)} tumours.`;
  }
  return step.side === 'genes'
    ? html`<strong>Genes are scored</strong> on the chosen tumours, in the bars at the right. The cut keeps ${step.kept.length}.`
    : html`<strong>Tumours are scored</strong> on the chosen genes, in the bars above. The cut keeps ${makeUp(step.kept)} tumours.`;
}

export function growingLab(lesson: Lesson<State>) {
  const { seed, geneThreshold, sampleThreshold } = lesson.state;
  const { value, error } = lesson.compute(
    'grow',
    { seed, geneThreshold, sampleThreshold },
    (engine, { seed, ...options }) => grow(engine, seed, options),
  );
  if (!value) return errorOf(error);
  const last = value.steps.length;
  const at = Math.max(0, Math.min(Math.round(lesson.state.step), last));
  const latest = (side: IsaStep['side']) => value.steps.slice(0, at).findLast((step) => step.side === side);
  const moment = {
    seed: tumours.filter((_, tumour) => seed.includes(tumour)),
    ofGenes: latest('genes'),
    ofTumours: latest('samples'),
  };
  const figure = lesson.memo('grow', [value, at, seed], () => figureOf(moment));

  const toggle = (tumour: number) => {
    const next = seed.includes(tumour) ? seed.filter((each) => each !== tumour) : [...seed, tumour];
    if (next.length > 0) lesson.set({ seed: next, step: 0 });
  };
  const onClick = (event: Event) => {
    const tumour = (event.composedPath()[0] as Element).closest<SVGElement>('[data-tumour]')?.dataset.tumour;
    if (tumour) toggle(Number(tumour));
  };
  const choices = tumours.map((name, tumour) => [String(tumour), `${name}, ${subtypeOf[tumour]}`] as const);
  const range = { min: 0, max: 3, step: 0.1 };
  return html`<div class="lab" role="group" aria-label="Growing a seed">
    <exprism-figure bare .figure=${figure} @click=${onClick}></exprism-figure>
    <div class="row spread"><p class="help">Genes in rows, tumours in columns; red is high. Click a column to put it in the seed or take it out.</p>
      ${select('Add or remove a tumour', [['', 'Add or remove a tumour…'], ...choices], '', (tumour) => toggle(Number(tumour)))}</div>
    ${error ? errorOf(error) : html`<p class="readout" role="status">${narrate(value, at, moment)}</p>`}
    ${stepper('Step of ISA', at, last, (next) => lesson.set({ step: next === last ? 999 : next }))}
    <div class="columns">
      ${slider(`Gene threshold: ${geneThreshold}`, range, geneThreshold, (next) => lesson.set({ geneThreshold: next }))}
      ${slider(`Tumour threshold: ${sampleThreshold}`, range, sampleThreshold, (next) => lesson.set({ sampleThreshold: next }))}
    </div>
  </div>`;
}
