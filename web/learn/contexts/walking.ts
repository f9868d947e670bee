// Markov clustering, one expansion or inflation at a time.
import { range } from 'd3';
import { html } from 'lit';
import type { Engine } from '../../engine/engine.ts';
import type { MarkovSteps } from '../../engine/generated/commands.ts';
import { cellOf, type Matrix, rowOf } from '../../engine/values.ts';
import { sequential } from '../../plot/colours.ts';
import { canvas } from '../../plot/drawing.ts';
import type { Figure, Frame } from '../../plot/figure.ts';
import { matrixRows } from '../../plot/table.ts';
import { counted, percent } from '../../plot/words.ts';
import { errorOf, select, slider } from '../../ui/controls.ts';
import { type Lesson, stepper } from '../frame/lesson.ts';
import type { State } from './state.ts';

/** The motifs, and their places on a sheet 100 wide and 76 high. */
const motifs: [name: string, x: number, y: number][] = [
  ['CD3E', 7, 24],
  ['CD2', 22, 8],
  ['CD247', 19, 42],
  ['LCK', 39, 12],
  ['CCL5', 37, 33],
  ['IRF1', 55, 42],
  ['STAT1', 45, 62],
  ['CXCL9', 66, 66],
  ['IFIT1', 73, 48],
  ['PLIN1', 77, 29],
  ['GPD1', 66, 11],
  ['CIDEA', 94, 26],
  ['ADIPOQ', 86, 7],
];
const names = motifs.map(([name]) => name);

type Pair = [number, number];
const pairsOf = (edges: number[]) => range(0, edges.length - 1, 2).map((at) => edges.slice(at, at + 2) as Pair);

async function walk(engine: Engine, { edges, inflation }: Pick<State, 'edges' | 'inflation'>) {
  const pairs = pairsOf(edges);
  const graph = { nodes: motifs.length, from: pairs.map(([from]) => from), to: pairs.map(([, to]) => to) };
  return { pairs, ...(await engine.run('markovSteps', graph, { inflation })) };
}

interface Moment {
  pairs: Pair[];
  flow: Matrix;
  walker: number;
  /** Once the flow has settled. */
  clusters: MarkovSteps['clusters'] | undefined;
}

function drawGraph(frame: Frame, { pairs, flow, walker, clusters }: Moment): SVGSVGElement {
  const { width, theme } = frame;
  const unit = (width - 24) / 100;
  const at = (node: number): Pair => [12 + unit * (motifs[node]?.[1] ?? 0), 8 + unit * (motifs[node]?.[2] ?? 0)];
  const colours = frame.palette.of(range(clusters?.length ?? 0).map((index) => `cluster ${index}`));
  const clusterOf = (node: number) => clusters?.findIndex((members) => members.includes(node));
  const colourOf = (node: number) => (clusters ? colours(`cluster ${clusterOf(node)}`) : theme.accent);
  const svg = canvas(frame, width, 76 * unit + 16);
  for (const [from, to] of pairs) {
    const isCut = clusterOf(from) !== clusterOf(to);
    svg
      .append('path')
      .attr('d', `M${at(from)}L${at(to)}`)
      .attr('stroke', clusters && !isCut ? colourOf(from) : theme.muted)
      .attr('stroke-width', 1.5)
      .attr('opacity', 0.55)
      .attr('stroke-dasharray', isCut ? '3 4' : null);
  }
  names.forEach((name, node) => {
    const share = cellOf(flow, walker, node);
    const motif = svg
      .append('g')
      .attr('transform', `translate(${at(node)})`)
      .attr('data-node', node)
      .attr('cursor', 'pointer');
    motif
      .append('circle')
      .attr('r', 8 + 7 * unit * Math.sqrt(share))
      .attr('fill', colourOf(node))
      .attr('opacity', share > 0.005 ? 0.25 : 0);
    motif
      .append('circle')
      .attr('r', 8)
      .attr('stroke', node === walker ? theme.ink : colourOf(node))
      .attr('stroke-width', node === walker ? 3 : 1.5)
      .attr('fill', clusters || node === walker ? colourOf(node) : theme.paper);
    const label = (y: number, text: string) =>
      motif
        .append('text')
        .attr('y', y)
        .attr('text-anchor', 'middle')
        .attr('stroke', theme.paper)
        .attr('stroke-width', 3)
        .attr('paint-order', 'stroke')
        .text(text);
    label(-13, name).attr('font-weight', node === walker ? 'bold' : null);
    if (share > 0.005) label(23, percent(share)).attr('fill', theme.accent).attr('font-weight', 'bold');
  });
  return svg.node() as SVGSVGElement;
}

function drawMatrix(frame: Frame, { pairs, flow, walker }: Moment): SVGSVGElement {
  const { theme } = frame;
  const margin = 58;
  const size = Math.min(27, (frame.width - margin - 2) / names.length);
  const shade = sequential(theme);
  const svg = canvas(frame, frame.width, margin + size * names.length + 2).attr('font-size', 11);
  names.forEach((name, from) => {
    const top = margin + from * size;
    svg
      .append('text')
      .attr('x', margin - 6)
      .attr('y', top + size / 2 + 4)
      .attr('text-anchor', 'end')
      .attr('font-weight', from === walker ? 'bold' : null)
      .text(name);
    svg
      .append('text')
      .attr('transform', `translate(${top + size / 2 + 4},${margin - 6}) rotate(-90)`)
      .text(name);
    rowOf(flow, from).forEach((share, to) => {
      const cell = svg.append('g').attr('transform', `translate(${margin + to * size},${top})`);
      cell
        .append('rect')
        .attr('width', size - 1)
        .attr('height', size - 1)
        .attr('rx', 2)
        .attr('fill', shade(Math.sqrt(share)));
      if (from !== to) cell.attr('data-link', `${from} ${to}`).attr('cursor', 'pointer');
      if (pairs.some((pair) => joins(pair, from, to))) {
        cell
          .append('circle')
          .attr('cx', size / 2 - 0.5)
          .attr('cy', size / 2 - 0.5)
          .attr('r', 2.2)
          .attr('fill', share > 0.3 ? theme.paper : theme.ink);
      }
    });
  });
  svg
    .append('rect')
    .attr('x', margin - 1)
    .attr('y', margin + walker * size - 1)
    .attr('width', size * names.length + 1)
    .attr('height', size + 1)
    .attr('rx', 3)
    .attr('fill', 'none')
    .attr('stroke', theme.ink)
    .attr('stroke-width', 1.5);
  return svg.node() as SVGSVGElement;
}

const joins = ([a, b]: Pair, from: number, to: number) => (a === from && b === to) || (a === to && b === from);

function figuresOf(moment: Moment): Figure[] {
  const table = () => ({
    name: 'flow',
    title: 'Flow',
    columns: ['from', ...names],
    rows: matrixRows(names, moment.flow),
  });
  return [
    { name: 'walk', title: 'Where the walkers are', draw: (frame) => drawGraph(frame, moment), table },
    { name: 'flow', title: 'Flow from each motif to every other', draw: (frame) => drawMatrix(frame, moment), table },
  ];
}

function narrate(step: number, { flow, walker, clusters }: Moment, inflation: number) {
  if (clusters) {
    return html`<strong>Settled: ${counted(clusters.length, 'cluster')}.</strong> Another round would change nothing. Motifs whose walkers end up in the same place form one context.`;
  }
  const reached = counted(rowOf(flow, walker).filter((share) => share > 0.005).length, 'motif');
  if (step === 0)
    return html`<strong>Start.</strong> The walkers from ${names[walker]} stay or take one link, all equally likely. That spreads them over ${reached}.`;
  return step % 2 === 1
    ? html`<strong>Round ${(step + 1) / 2}, expansion.</strong> Every walker makes its move twice, so the flow spreads. Those from ${names[walker]} now reach ${reached}.`
    : html`<strong>Round ${step / 2}, inflation.</strong> Each share is raised to the power ${inflation} and the row rescaled, so strong streams grow and weak ones dry up. ${reached} left.`;
}

export function walkingLab(lesson: Lesson<State>) {
  const { edges, inflation, walker } = lesson.state;
  const { value, error } = lesson.compute('walk', { edges, inflation }, walk);
  if (!value) return errorOf(error);
  const last = value.flows.length - 1;
  const step = Math.max(0, Math.min(Math.round(lesson.state.step), last));
  const moment = {
    pairs: value.pairs,
    flow: value.flows[step] as Matrix,
    walker,
    clusters: step === last ? value.clusters : undefined,
  };

  const toggle = (from: number, to: number) => {
    const others = value.pairs.filter((pair) => !joins(pair, from, to));
    lesson.set({ edges: others.length < value.pairs.length ? others.flat() : [...edges, from, to] });
  };
  const onClick = (event: Event) => {
    const { node, link } =
      (event.composedPath()[0] as Element).closest<SVGElement>('[data-node], [data-link]')?.dataset ?? {};
    if (node) lesson.set({ walker: Number(node) });
    if (link) toggle(...(link.split(' ').map(Number) as Pair));
  };
  const [graph, matrix] = figuresOf(moment);
  const choices = names.map((name, index) => [String(index), name] as const);
  // At the last step, stay there while the number of rounds changes.
  const goTo = (next: number) => lesson.set({ step: next === last ? 999 : next });
  return html`<div class="lab" role="group" aria-label="Markov clustering">
    <div class="walk" @click=${onClick}>
      <div class="stack tight"><exprism-figure bare .figure=${graph}></exprism-figure>
        <p class="help">Click a motif to follow its walkers.</p></div>
      <div class="stack tight"><exprism-figure bare .figure=${matrix}></exprism-figure>
        <p class="help">Each row is one motif's walkers. A dot is a link: click a cell to add or cut one.</p></div>
    </div>
    ${error ? errorOf(error) : html`<p class="readout" role="status">${narrate(step, moment, inflation)}</p>`}
    ${stepper('Step of the walk', step, last, goTo)}
    <div class="columns">
      ${slider(`Inflation: ${inflation}`, { min: 1.1, max: 8, step: 0.1 }, inflation, (next) => lesson.set({ inflation: next }))}
      <div class="row">Follow ${select('Motif to follow', choices, String(walker), (next) => lesson.set({ walker: Number(next) }))}
        ${select('Add or cut a link', [['', 'Add or cut its link to…'], ...choices], '', (to) => toggle(walker, Number(to)))}</div>
    </div>
  </div>`;
}
