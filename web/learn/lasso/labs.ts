// The two laboratories in the plane: what each constraint can reach, and the lasso's path.
import { html } from 'lit';
import { draggedShare, pathFigure, weightsAt } from '../../analyses/decompose/path.ts';
import type { Engine } from '../../engine/engine.ts';
import type { LassoPath } from '../../engine/generated/commands.ts';
import { listed, number, percent } from '../../plot/words.ts';
import { errorOf, slider, tabs } from '../../ui/controls.ts';
import { dragging } from '../../ui/dragging.ts';
import { type Lesson, stepper } from '../frame/lesson.ts';
import { components, fitPlane, movablePlane, planeFigure } from './plane.ts';
import type { State } from './state.ts';

const variants = [
  ['U', 'U: any weights'],
  ['P', 'P: none negative'],
  ['S', 'S: and they sum to 1'],
] as const;

const reaches = {
  U: 'With weights of either sign, the fit can go anywhere that A and B span.',
  P: 'Without negative weights, the fit is confined to the wedge between A and B.',
  S: 'As fractions of a whole, the weights reach only the line from A to B.',
};

async function fitAll(engine: Engine, plane: number[]) {
  const fits = [];
  for (const [variant] of variants) fits.push((await fitPlane(engine, plane, { variant })).result);
  return { plane, fits };
}

/** Hides what rounding leaves of a zero. */
const shown = (weight = 0) => number(Math.round(1e6 * weight) / 1e6);
const sumText = ([ofA, ofB = 0]: Iterable<number>) =>
  `${shown(ofA)} A ${ofB < -1e-6 ? '−' : '+'} ${shown(Math.abs(ofB))} B`.replace('-', '−');

export function reachLab(lesson: Lesson<State>) {
  const { plane } = lesson.state;
  const [variant] = variants.find(([id]) => id === lesson.state.variant) ?? variants[1];
  const { value, error } = lesson.compute('reach', plane, fitAll);
  const fit = value?.fits.find((each) => each.variant === variant);
  const figure = value && fit && planeFigure({ plane: value.plane, variant, weights: [...fit.weights.values] });
  const rows = value?.fits.map(
    (each) => html`<tr aria-current=${each === fit}><th scope="row">${each.variant}</th>
    <td>${sumText(each.weights.values)}</td><td>${percent(each.explained[0] ?? 0)}</td></tr>`,
  );
  return html`<div class="lab">
    ${tabs('Constraint', variants, variant, (next) => lesson.set({ variant: next }))}
    <div class="beside">
      ${movablePlane(figure, plane, (next) => lesson.set({ plane: next }))}
      <div class="stack">
        <p class="readout" role="status">${reaches[variant]} ${fit ? `The best fit, ringed, is ${sumText(fit.weights.values)}.` : ''}</p>
        <table><tr><th scope="col">Variant</th><th scope="col">Best fit</th><th scope="col">Explained</th></tr>${rows}</table>
        <p class="help">Drag the tumour, A or B. The shading is what the constraint can reach, the thick lines are the two weighted parts, and the dashed line is what is left unexplained.</p>
        ${errorOf(error)}
      </div>
    </div>
  </div>`;
}

/** For A and B, in that order. */
function planeWeights(path: LassoPath, mu: number): number[] {
  const weights = weightsAt(path, mu);
  return components.map((_, component) => weights[path.components.indexOf(component)] ?? 0);
}

export function pathLab(lesson: Lesson<State>) {
  const { pathPlane, penalty } = lesson.state;
  const { value, error } = lesson.compute('path', pathPlane, (engine, plane) =>
    fitPlane(engine, plane, { paths: true }),
  );
  const path = value?.result.paths[0];
  if (!value || !path) return html`<div class="lab">${errorOf(error)}</div>`;
  const highest = path.mu[0] || 1;
  const share = Math.max(0, Math.min(1, penalty));
  const mu = share * highest;
  const weights = planeWeights(path, mu);
  const trail = path.mu.map((knot) => planeWeights(path, knot));
  const active = components.filter((_, component) => (weights[component] ?? 0) > 1e-9);
  const knot = Math.max(
    0,
    path.mu.findLastIndex((each) => each >= mu - 1e-9),
  );
  return html`<div class="lab">
    <div class="beside">
      ${movablePlane(planeFigure({ plane: value.plane, variant: 'L', weights, trail }), pathPlane, (next) => lesson.set({ pathPlane: next }))}
      <div class="stack">
        <exprism-figure bare .figure=${pathFigure(value.result, 0, mu)}
          @pointerdown=${dragging((part, [x]) => lesson.set({ penalty: draggedShare(part, x) }))}></exprism-figure>
        ${slider('Lower the penalty', { min: 0, max: 1, step: 0.005 }, 1 - share, (next) => lesson.set({ penalty: 1 - next }))}
      </div>
    </div>
    ${stepper('Knots of the path', knot, path.mu.length - 1, (next) => lesson.set({ penalty: (path.mu[next] ?? 0) / highest }))}
    <p class="readout" role="status">At μ = ${number(mu)} the fit is ${sumText(weights)}: ${active.length > 0 ? `it uses ${listed(active)}` : 'no component is worth its price'}.</p>
  </div>`;
}
