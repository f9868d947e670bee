// Affinity propagation among a few points, one round of messages at a time.
import { max, range, scaleLinear } from 'd3';
import { html } from 'lit';
import type { Engine } from '../../engine/engine.ts';
import type { AffinityRound } from '../../engine/generated/commands.ts';
import { rowOf } from '../../engine/values.ts';
import { neutralColour } from '../../plot/colours.ts';
import { canvas, legend, stack } from '../../plot/drawing.ts';
import type { Figure, Frame } from '../../plot/figure.ts';
import { counted, listed, number } from '../../plot/words.ts';
import { errorOf, select, slider } from '../../ui/controls.ts';
import { dragging, type Point } from '../../ui/dragging.ts';
import { type Lesson, stepper } from '../frame/lesson.ts';
import type { State } from './state.ts';

const lastRound = 40;
const sheet: Point = [100, 70];
const letterOf = (point: number) => String.fromCharCode(65 + point);
const pointsOf = (flat: number[]) => range(0, flat.length - 1, 2).map((at) => flat.slice(at, at + 2) as Point);

const elect = (engine: Engine, { points, reach, damping }: Pick<State, 'points' | 'reach' | 'damping'>) =>
  engine.run('affinitySteps', { points: pointsOf(points) }, { preference: -(reach ** 2), damping, rounds: lastRound });

interface Moment {
  points: Point[];
  followed: number;
  /** Undefined before the first round. */
  round: AffinityRound | undefined;
}

function drawPoints(frame: Frame, { points, followed, round }: Moment): SVGSVGElement {
  const { theme } = frame;
  const unit = frame.width / sheet[0];
  const svg = canvas(frame, frame.width, sheet[1] * unit);
  const exemplars = round?.exemplars ?? [];
  const colours = frame.palette.of(exemplars.map(letterOf));
  const colourOf = (point: number) => colours(letterOf(round?.favourites[point] ?? -1));
  const places = points.map(([x, y]): Point => [x * unit, y * unit]);
  places.forEach(([x, y], point) => {
    const [toX, toY] = places[round?.favourites[point] ?? point] ?? [x, y];
    const length = Math.hypot(toX - x, toY - y) - 15;
    if (length < 10) return;
    svg
      .append('path')
      .attr('d', `M0,0H${length}m-7,-4l7,4l-7,4`)
      .attr('fill', 'none')
      .attr('stroke', colourOf(point))
      .attr('stroke-width', 1.8)
      .attr('transform', `translate(${x},${y}) rotate(${(Math.atan2(toY - y, toX - x) * 180) / Math.PI})`);
  });
  places.forEach((place, point) => {
    const isExemplar = exemplars.includes(point);
    const mark = svg
      .append('g')
      .attr('transform', `translate(${place})`)
      .attr('data-drag', point)
      .attr('style', 'cursor:grab;touch-action:none');
    if (point === followed) mark.append('circle').attr('r', 19).attr('fill', theme.accent).attr('opacity', 0.16);
    if (isExemplar) mark.append('circle').attr('r', 14).attr('fill', colourOf(point));
    mark
      .append('circle')
      .attr('r', 10)
      .attr('fill', theme.paper)
      .attr('stroke', colourOf(point))
      .attr('stroke-width', 2);
    mark
      .append('text')
      .attr('y', 4)
      .attr('text-anchor', 'middle')
      .attr('font-weight', isExemplar ? 'bold' : null)
      .text(letterOf(point));
  });
  return svg.node() as SVGSVGElement;
}

const messagesOf = ({ points, followed, round }: Moment) =>
  [round?.responsibilities, round?.availabilities].map((sent) =>
    sent ? [...rowOf(sent, followed)] : points.map(() => 0),
  );

function drawMessages(frame: Frame, moment: Moment): SVGSVGElement {
  const { points, followed, round } = moment;
  const { theme, width } = frame;
  const messages = messagesOf(moment);
  // Distant candidates are far below the rest, and would flatten the contest between the near ones.
  const limit = 1.1 * Math.max(100, max(messages.flat()) ?? 0, -(Math.min(...(messages[1] ?? [])) || 0));
  const x = scaleLinear([-limit, limit], [30, width - 8]).clamp(true);
  const colours = [theme.accent, neutralColour];
  const svg = canvas(frame, width, points.length * 22 + 24);
  points.forEach((_, candidate) => {
    const row = svg.append('g').attr('transform', `translate(0,${candidate * 22})`);
    const isFavourite = round?.favourites[followed] === candidate;
    if (isFavourite)
      row
        .append('rect')
        .attr('width', width)
        .attr('height', 22)
        .attr('rx', 4)
        .attr('fill', theme.accent)
        .attr('opacity', 0.12);
    row
      .append('text')
      .attr('x', 8)
      .attr('y', 15)
      .attr('font-weight', isFavourite ? 'bold' : null)
      .text(letterOf(candidate));
    messages.forEach((values, kind) => {
      const end = x(values[candidate] ?? 0);
      row
        .append('rect')
        .attr('x', Math.min(end, x(0)))
        .attr('y', 3 + 8 * kind)
        .attr('width', Math.abs(end - x(0)))
        .attr('height', 7)
        .attr('fill', colours[kind] ?? '');
    });
  });
  svg
    .append('path')
    .attr('d', `M${x(0)},0v${points.length * 22}`)
    .attr('stroke', theme.ink);
  for (const [text, side] of [
    ['against', -1],
    ['for', 1],
  ] as const) {
    svg
      .append('text')
      .attr('x', x((side * limit) / 2))
      .attr('y', points.length * 22 + 16)
      .attr('text-anchor', 'middle')
      .attr('fill', theme.muted)
      .text(text);
  }
  const kinds = [`Responsibility from ${letterOf(followed)}`, `Availability to ${letterOf(followed)}`];
  return stack(
    frame,
    legend(frame, kinds, (kind) => colours[kinds.indexOf(kind)] ?? ''),
    svg.node() as SVGSVGElement,
  );
}

function figuresOf(moment: Moment): Figure[] {
  const table = () => {
    const [responsibilities, availabilities] = messagesOf(moment);
    const rows = moment.points.map((place, k) => [letterOf(k), ...place, responsibilities?.[k], availabilities?.[k]]);
    return {
      name: 'messages',
      title: 'Messages',
      columns: ['Candidate', 'x', 'y', 'Responsibility', 'Availability'],
      rows,
    };
  };
  return [
    { name: 'exemplars', title: 'Each tumour and its favourite', draw: (frame) => drawPoints(frame, moment), table },
    {
      name: 'messages',
      title: `The messages of ${letterOf(moment.followed)}`,
      draw: (frame) => drawMessages(frame, moment),
      table,
    },
  ];
}

function narrate(rounds: AffinityRound[], at: number, followed: number) {
  const round = rounds[at - 1];
  if (!round) return html`<strong>Start.</strong> No message has been sent, and any tumour could become an exemplar.`;
  const favourite = round.favourites[followed] ?? followed;
  const leaning = `${letterOf(followed)} leans towards ${favourite === followed ? 'itself' : letterOf(favourite)}.`;
  const recent = rounds.slice(Math.max(0, at - 8), at).map(({ exemplars }) => String(exemplars));
  const isSettled = recent.length === 8 && new Set(recent).size === 1 && round.exemplars.length > 0;
  const elected =
    round.exemplars.length > 0
      ? `${counted(round.exemplars.length, 'exemplar')}: ${listed(round.exemplars.map(letterOf), 13)}.`
      : 'No tumour has the support to be an exemplar.';
  return html`<strong>Round ${at}${isSettled ? ', settled' : at === lastRound ? ', not settled' : ''}.</strong> ${elected} ${leaning}`;
}

export function electingLab(lesson: Lesson<State>) {
  const { points, reach, damping, followed } = lesson.state;
  const { value, error } = lesson.compute('elect', { points, reach, damping }, elect);
  if (!value) return errorOf(error);
  const at = Math.max(0, Math.min(Math.round(lesson.state.round), lastRound));
  const places = pointsOf(points);
  const [map, messages] = figuresOf({ points: places, followed, round: value.rounds[at - 1] });
  const move = (event: PointerEvent) => {
    const unit = (event.currentTarget as HTMLElement).clientWidth / sheet[0];
    dragging((part, place) => {
      const moved = place.map((pixels, axis) =>
        Math.round(Math.max(3, Math.min(pixels / unit, (sheet[axis] ?? 0) - 3))),
      );
      lesson.set({
        followed: Number(part),
        points: places.flatMap((old, point) => (point === Number(part) ? moved : old)),
      });
    })(event);
  };
  const choices = places.map((_, point) => [String(point), letterOf(point)] as const);
  return html`<div class="lab" role="group" aria-label="Affinity propagation">
    <div class="pair">
      <div class="stack tight"><exprism-figure bare .figure=${map} @pointerdown=${move}></exprism-figure>
        <p class="help">Drag a tumour. Each arrow points at a favourite, and thick rings are exemplars.</p></div>
      <div class="stack tight"><exprism-figure bare .figure=${messages}></exprism-figure>
        <div class="row">Follow ${select('Tumour to follow', choices, String(followed), (next) => lesson.set({ followed: Number(next) }))}</div></div>
    </div>
    ${error ? errorOf(error) : html`<p class="readout" role="status">${narrate(value.rounds, at, followed)}</p>`}
    ${stepper('Round of messages', at, lastRound, (round) => lesson.set({ round }))}
    <div class="columns">
      ${slider(`Preference: ${number(-(reach ** 2))}`, { min: -140, max: -5, step: 1 }, -reach, (next) => lesson.set({ reach: -next }))}
      ${slider(`Damping: ${damping}`, { min: 0, max: 0.9, step: 0.05 }, damping, (next) => lesson.set({ damping: next }))}
    </div>
  </div>`;
}
