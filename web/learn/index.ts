import { css, html, svg } from 'lit';
import { define, ExprismElement } from '../ui/element.ts';
import { masthead, pageStyles } from './frame/page.ts';
import { type LessonId, syllabus } from './frame/syllabus.ts';

const dots = (places: number[][], colour: string) =>
  places.map(([x, y]) => svg`<circle cx=${x} cy=${y} r="6" fill=${colour} />`);
const squares = (colourAt: (row: number, column: number) => string) =>
  Array.from({ length: 72 }, (_, cell) => [Math.floor(cell / 12), cell % 12] as const).map(
    ([row, column]) =>
      svg`<rect x=${22 + 13 * column} y=${6 + 13 * row} width="11" height="11" rx="2" fill=${colourAt(row, column)} />`,
  );
const [blue, orange, green, blank] = ['#0072b2', '#e69f00', '#009e73', 'var(--line)'];

const emblems: Record<LessonId, unknown> = {
  lasso: svg`<g fill="none" stroke-width="3" stroke-linejoin="round" stroke-linecap="round">
    <path d="M20 80H180" stroke=${blank} /><path d="M20 80L70 38L120 20L180 12" stroke=${blue} />
    <path d="M70 80L120 52L180 42" stroke=${orange} /><path d="M120 80L180 64" stroke=${green} /></g>`,
  contexts: svg`<path d="M30 45L58 16L84 48L52 76L30 45H84L120 42L146 14L172 46L148 76L120 42L172 46M58 16L52 76" fill="none" stroke=${blank} stroke-width="2" />
    ${dots(
      [
        [30, 45],
        [58, 16],
        [84, 48],
        [52, 76],
      ],
      blue,
    )}${dots(
      [
        [120, 42],
        [146, 14],
        [172, 46],
        [148, 76],
      ],
      orange,
    )}`,
  biclusters: squares((row, column) =>
    row < 3 && column < 5 ? blue : row > 1 && column > 5 && column < 10 ? orange : blank,
  ),
  'fooling-yourself': squares(
    (row, column) => [blue, orange][(7 * row * row + 5 * column * column + 3 * row * column + column) % 11] ?? blank,
  ),
};

class LessonIndex extends ExprismElement {
  static override styles = [
    pageStyles,
    css`
      main > .lessons { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 280px), 1fr)); gap: 20px; margin-top: 16px; padding: 0; list-style: none; }
      .lab { height: 100%; gap: 6px; align-content: start; color: inherit; text-decoration: none; }
      .lab:hover { border-color: var(--accent); }
      svg { width: 100%; height: 100px; margin-bottom: 12px; }
    `,
  ];

  override render() {
    return html`${masthead()}
      <main>
        <h1>What a cohort is made of</h1>
        <p class="lede">Four short lessons on finding structure in gene expression, and on not finding what is not there. Every number comes from the same engine as in the application, computed in this page from simulated data.</p>
        <ol class="lessons">${syllabus.map(
          ({ id, title, blurb }, index) => html`<li><a class="lab" href="${id}.html">
            <svg viewBox="0 0 200 90" aria-hidden="true">${emblems[id]}</svg>
            <span class="eyebrow">Lesson ${index + 1}</span><h2>${title}</h2><p class="muted">${blurb}</p></a></li>`,
        )}</ol>
      </main>`;
  }
}

define('exprism-lessons', LessonIndex);
document.body.append(new LessonIndex());
