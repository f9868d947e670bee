// Many genes tested against survival, when none has anything to do with it.
import { least, scaleLog } from 'd3';
import { html } from 'lit';
import type { Engine } from '../../engine/engine.ts';
import type { GroupSurvival, SurvivalResult } from '../../engine/generated/commands.ts';
import { canvas } from '../../plot/drawing.ts';
import type { Figure, Frame } from '../../plot/figure.ts';
import { pIs } from '../../plot/statistics-words.ts';
import { survivalPlot } from '../../plot/survival-plot.ts';
import type { Table } from '../../plot/table.ts';
import { counted, number } from '../../plot/words.ts';
import { checkbox, errorOf, slider } from '../../ui/controls.ts';
import type { Lesson } from '../frame/lesson.ts';
import type { State } from './state.ts';

const mostGenes = 400;
const level = 0.05;
const pOf = ({ rest }: GroupSurvival) => rest?.p ?? 1;

/** A simulated cohort whose genes are shuffled, so that none can predict survival. */
async function runStudy(engine: Engine, seed: number, choose: (genes: string[]) => string[]) {
  const simulated = await engine.run('simulate', {}, { samples: 120, genes: mostGenes, seed });
  const { cohort } = await engine.run('shuffleGenes', { cohort: simulated.cohort }, { seed });
  try {
    const { genes } = await engine.run('slice', { cohort, samples: [] });
    const { groups } = await engine.run('splitByGenes', { cohort, genes: choose(genes) });
    return await engine.run(
      'survival',
      { clinical: simulated.clinical, groups },
      { time: 'os_days', event: 'os_event' },
    );
  } finally {
    await engine.release(simulated, cohort);
  }
}

const tableOf =
  ({ groups }: SurvivalResult) =>
  (): Table => ({
    name: 'tests',
    title: 'Log-rank tests',
    columns: ['gene', 'p', 'FDR'],
    rows: groups.map(({ name, rest }) => [name, rest?.p, rest?.q]),
  });

function curves(study: SurvivalResult, { name, curve, rest }: GroupSurvival): Figure {
  const series = [{ name: 'High', curve }, ...(rest?.curve ? [{ name: 'Low', curve: rest.curve }] : [])];
  const remarks = [`${name}: ${pIs(rest?.p ?? 1)}`];
  const draw = (frame: Frame) => survivalPlot(frame, { series, endpoint: study.endpoint, remarks, intervals: false });
  return { name: 'survival', title: `Survival by ${name}`, draw, table: tableOf(study) };
}

function drawTickets(frame: Frame, { groups }: SurvivalResult, wins: (group: GroupSurvival) => boolean): SVGSVGElement {
  const { width, theme } = frame;
  const [left, height] = [64, 170];
  const y = scaleLog([1, 1e-4], [height - 24, 10]).clamp(true);
  const svg = canvas(frame, width, height);
  for (const p of [1, level, 0.001]) {
    svg
      .append('path')
      .attr('d', `M${left},${y(p)}H${width}`)
      .attr('stroke', p === level ? theme.muted : theme.line)
      .attr('stroke-dasharray', p === level ? '4 3' : null);
    svg
      .append('text')
      .attr('x', left - 6)
      .attr('y', y(p) + 4)
      .attr('text-anchor', 'end')
      .attr('fill', theme.muted)
      .text(`p = ${p}`);
  }
  svg
    .append('text')
    .attr('x', left)
    .attr('y', height - 4)
    .attr('fill', theme.muted)
    .text('One dot for each gene tested');
  groups.forEach((group, index) => {
    svg
      .append('circle')
      .attr('cx', left + 8 + ((width - left - 16) * (index + 0.5)) / groups.length)
      .attr('cy', y(pOf(group)))
      .attr('r', wins(group) ? 5 : 3)
      .attr('fill', wins(group) ? '#d55e00' : theme.muted)
      .attr('opacity', wins(group) ? 1 : 0.5);
  });
  return svg.node() as SVGSVGElement;
}

async function play(engine: Engine, { genes, study }: Pick<State, 'genes' | 'study'>) {
  const first = await runStudy(engine, study, (all) => all.slice(0, Math.max(1, genes)));
  const winner = least(first.groups, pOf) as GroupSurvival;
  const second = await runStudy(engine, study + 1000, () => [winner.name]);
  const again = second.groups[0] as GroupSurvival;
  return { first, winner, again, figures: [curves(first, winner), curves(second, again)] };
}

function outcome({ first, winner, again, figures }: Awaited<ReturnType<typeof play>>, corrected: boolean) {
  const wins = ({ rest }: GroupSurvival) => ((corrected ? rest?.q : rest?.p) ?? 1) < level;
  const tickets: Figure = {
    name: 'tests',
    title: 'The p-value of each gene',
    draw: (frame) => drawTickets(frame, first, wins),
    table: tableOf(first),
  };
  return html`
    <exprism-figure bare .figure=${tickets}></exprism-figure>
    <p class="readout" role="status"><strong>${number(first.groups.filter(wins).length)} of ${counted(first.groups.length, 'gene')}</strong>
      with ${corrected ? 'a false discovery rate' : 'p'} under ${level}. The best is ${winner.name}, with ${pIs(pOf(winner))}
      and ${pIs(winner.rest?.q ?? 1, 'FDR')}. In a second cohort it has ${pIs(pOf(again))}.</p>
    <div class="columns">${['The best gene, where it was picked', 'The same gene in a second cohort'].map(
      (title, index) =>
        html`<div class="stack tight"><h3>${title}</h3><exprism-figure bare .figure=${figures[index]}></exprism-figure></div>`,
    )}</div>`;
}

export function lotteryLab(lesson: Lesson<State>) {
  const { genes, study, corrected } = lesson.state;
  const { value, error } = lesson.compute('lottery', { genes, study }, play);
  return html`<div class="lab" role="group" aria-label="Many tests">
    <div class="row controls">
      ${slider(`Genes tested: ${genes}`, { min: 1, max: mostGenes, step: 1 }, genes, (next) => lesson.set({ genes: next }))}
      ${checkbox('Allow for the number of tests', corrected, (next) => lesson.set({ corrected: next }))}
      <button class="primary" @click=${() => lesson.set({ study: study + 1 })}>Run another study</button>
    </div>
    ${errorOf(error)}${value && outcome(value, corrected)}
  </div>`;
}
