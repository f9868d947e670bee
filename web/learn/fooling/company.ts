// The same forty patients, called in different company.
import { range, scaleLinear } from 'd3';
import { css, html } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import type { Engine } from '../../engine/engine.ts';
import { messageOf } from '../../engine/errors.ts';
import type { SubtypeResult } from '../../engine/generated/commands.ts';
import { rowOf } from '../../engine/values.ts';
import { Palette } from '../../plot/colours.ts';
import { canvas } from '../../plot/drawing.ts';
import type { Figure, Frame } from '../../plot/figure.ts';
import { errorOf, slider, tabs } from '../../ui/controls.ts';
import type { Lesson } from '../frame/lesson.ts';
import type { State } from './state.ts';

const patients = 40;
const mostOthers = 60;
const subtypes = ['LumA', 'LumB', 'Normal', 'Basal', 'Her2'];
const colourOf = new Palette().of(subtypes);
const centrings = [
  ['median', "The cohort's median"],
  ['stored', 'Stored centres'],
  ['auto', "Exprism's default"],
] as const;

export const companyStyles = css`
  .patients { display: grid; grid-template-columns: repeat(10, 1fr); gap: 4px; }
  .patients > * { min-height: 30px; padding: 0; border: 0; border-radius: 6px; background: var(--call, var(--line)); transition: background 0.2s; }
  .patients button, .patients button:is(:hover, [aria-pressed='true']) { background: var(--call, var(--line)); color: #000; }
  .patients [aria-pressed='true'] { outline: 2px solid var(--ink); outline-offset: 1px; }
  .patients .changed::after { content: '≠'; width: 18px; border-radius: 50%; background: #fff; line-height: 18px; }
  .others { grid-template-columns: repeat(20, 1fr); gap: 3px; }
  .others > * { min-height: 14px; border-radius: 3px; }
  .others .absent { background: none; box-shadow: inset 0 0 0 1px var(--line); }
`;

/** Luminal patients, ER-negative others, and the calls that they get in a large mixed cohort. */
async function recruit(engine: Engine) {
  const { cohort, centroids, truth, ...unused } = await engine.run('simulate', {}, { samples: 300, genes: 500 });
  const mixed = await engine.run('subtypes', { cohort, centroids }, { centring: 'median' });
  const ofTypes = (names: string[], count: number) => {
    const members = new Set(
      truth.subtypes.filter(({ name }) => names.includes(name)).flatMap(({ samples }) => samples),
    );
    return mixed.samples
      .filter((sample, index) => members.has(sample) && names.includes(mixed.calls[index] ?? ''))
      .slice(0, count);
  };
  const samples = [...ofTypes(['LumA', 'LumB'], patients), ...ofTypes(['Basal', 'Her2'], mostOthers)];
  const { genes, values } = await engine.run('slice', { cohort, samples, genes: mixed.genes });
  const centres = await engine.run('makeCohort', {
    genes,
    samples: ['centre'],
    values: mixed.centres.map((centre) => [centre]),
  });
  await engine.release(cohort, unused);
  const rows = genes.map((_, gene) => [...rowOf(values, gene)]);
  const reference = samples.map((sample) => mixed.calls[mixed.samples.indexOf(sample)]);
  return { genes, samples, rows, centroids, centres: centres.cohort, reference };
}

type Study = Awaited<ReturnType<typeof recruit>>;

/** A refusal is an outcome to show, so it comes back as text. */
async function call(
  engine: Engine,
  { genes, samples, rows, centroids, centres }: Study,
  { others, centring }: Pick<State, 'others' | 'centring'>,
) {
  const size = patients + Math.max(0, others);
  const { cohort } = await engine.run('makeCohort', {
    genes,
    samples: samples.slice(0, size),
    values: rows.map((row) => row.slice(0, size)),
  });
  const inputs = { cohort, centroids, ...(centring === 'stored' && { centres }) };
  return engine
    .run('subtypes', inputs, { centring: centring === 'median' ? 'median' : 'auto' })
    .catch(messageOf)
    .finally(() => engine.release(cohort));
}

function correlations({ classes, correlations, calls }: SubtypeResult, patient: number): Figure {
  const rows = subtypes.map((name) => [name, correlations[patient]?.[classes.indexOf(name)] ?? 0] as const);
  const draw = (frame: Frame) => {
    const x = scaleLinear([-1, 1], [64, frame.width - 48]);
    const svg = canvas(frame, frame.width, 32 * rows.length + 8);
    rows.forEach(([name, value], index) => {
      const row = svg
        .append('g')
        .attr('transform', `translate(0,${32 * index + 8})`)
        .attr('font-weight', name === calls[patient] ? 'bold' : null);
      row.append('text').attr('y', 15).text(name);
      row
        .append('rect')
        .attr('x', x(Math.min(0, value)))
        .attr('width', Math.abs(x(value) - x(0)))
        .attr('height', 22)
        .attr('rx', 3)
        .attr('fill', colourOf(name));
      row
        .append('text')
        .attr('x', x(Math.max(0, value)) + 6)
        .attr('y', 15)
        .text(value.toFixed(2));
    });
    svg
      .append('path')
      .attr('d', `M${x(0)},2V${32 * rows.length + 4}`)
      .attr('stroke', frame.theme.muted);
    return svg.node() as SVGSVGElement;
  };
  const title = 'Correlation with each centroid';
  return {
    name: 'correlations',
    title,
    draw,
    table: () => ({
      name: 'correlations',
      title,
      columns: ['subtype', 'correlation'],
      rows: rows.map((row) => [...row]),
    }),
  };
}

function outcome(lesson: Lesson<State>, { reference }: Study, called: SubtypeResult | string) {
  const { patient, others } = lesson.state;
  const calls = typeof called === 'string' ? [] : called.calls;
  const hasChanged = (index: number) => calls.length > 0 && calls[index] !== reference[index];
  const paint = (index: number) => styleMap({ '--call': calls[index] ? colourOf(calls[index]) : undefined });
  const verdict =
    typeof called === 'string'
      ? html`<strong>No calls.</strong> ${called}`
      : html`<strong>${range(patients).filter(hasChanged).length} of the ${patients} calls differ</strong> from those in a large mixed cohort.
          Patient ${patient + 1} is ${reference[patient]} there, and ${calls[patient]} here.`;
  return html`
    <div class="columns">
      <div class="stack tight">
        <h3>Our ${patients} luminal patients, by their call</h3>
        <div class="patients">${range(patients).map(
          (
            index,
          ) => html`<button class=${hasChanged(index) ? 'changed' : ''} style=${paint(index)} aria-pressed=${index === patient}
            aria-label="Patient ${index + 1}: ${calls[index] ?? 'no call'}" @click=${() => lesson.set({ patient: index })}></button>`,
        )}</div>
        <h3>The others in the file</h3>
        <div class="patients others">${range(mostOthers).map((index) => html`<span class=${index < others ? '' : 'absent'} style=${paint(patients + index)}></span>`)}</div>
      </div>
      ${typeof called === 'string' ? '' : html`<div class="stack tight"><h3>Patient ${patient + 1}: correlation with each centroid</h3><exprism-figure bare .figure=${correlations(called, patient)}></exprism-figure></div>`}
    </div>
    <p class="readout" role="status">${verdict}</p>`;
}

export function companyLab(lesson: Lesson<State>) {
  const { others, centring } = lesson.state;
  const { value: study, error } = lesson.compute('recruits', null, recruit);
  const called =
    study && lesson.compute('calls', { others, centring }, (engine, inputs) => call(engine, study, inputs));
  return html`<div class="lab" role="group" aria-label="Subtype calls">
    ${tabs('Centre each gene on', centrings, centring, (next) => lesson.set({ centring: next }))}
    ${slider(`Basal and HER2 tumours in the same file: ${others}`, { min: 0, max: mostOthers, step: 1 }, others, (next) => lesson.set({ others: next }))}
    ${errorOf(error ?? called?.error)}${study && called?.value && outcome(lesson, study, called.value)}
  </div>`;
}
