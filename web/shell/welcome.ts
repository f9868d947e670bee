import { css, html, svg } from 'lit';
import { define, ExprismElement } from '../ui/element.ts';
import { chooseFiles } from '../ui/files.ts';
import { baseStyles } from '../ui/styles.ts';

const [blue, orange, green] = ['#0072b2', '#e69f00', '#009e73'];

const pathSketch = svg`<g fill="none" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M4 60 40 40 76 20 116 8" stroke=${blue}/><path d="M40 60 76 44 116 30" stroke=${orange}/>
  <path d="M76 60 116 48" stroke=${green}/><path d="M2 60H118" stroke="currentColor" stroke-width="1" opacity=".4"/></g>`;

const nodes = [
  [14, 14],
  [10, 48],
  [52, 8],
  [48, 57],
  [104, 10],
  [110, 36],
  [98, 56],
] as const;
const networkSketch = svg`${nodes.map(([x, y], i) => svg`<path d="M${i < 4 ? 36 : 78} 32 ${x} ${y}" stroke="currentColor" opacity=".4"/><circle cx=${x} cy=${y} r="4.5" fill=${orange}/>`)}
  <path d="M36 32H78" stroke="currentColor" opacity=".4"/><circle cx="36" cy="32" r="7.5" fill=${blue}/><circle cx="78" cy="32" r="7.5" fill=${blue}/>`;

const blockAt = (x: number, y: number) =>
  x < 5 && y < 3 ? blue : x > 3 && x < 9 && y > 2 ? orange : x > 8 && y > 0 && y < 4 ? green : '';
const blockSketch = Array.from({ length: 72 }, (_, i) => {
  const [x, y] = [i % 12, Math.floor(i / 12)];
  return svg`<rect x=${x * 10} y=${3 + y * 10} width="8.5" height="8.5" rx="1.5" fill=${blockAt(x, y) || 'currentColor'} opacity=${blockAt(x, y) ? 1 : 0.13}/>`;
});

const methods = [
  [pathSketch, 'Lasso decomposition', 'Each tumour as a mixture of known pathways or perturbations.'],
  [networkSketch, 'Contexts', 'Gene networks that switch on in some of the samples only.'],
  [blockSketch, 'Biclusters', 'Subgroups of samples, each with the genes that define it.'],
] as const;

/** The empty page. Emits `files` with those chosen, and `example` with an example's name. */
export class Welcome extends ExprismElement {
  static override styles = [
    baseStyles,
    css`
      :host { width: 100%; max-width: 900px; margin: auto; padding: 40px 20px; }
      .stack { gap: 28px; }
      header { text-align: center; }
      h1 { font-size: clamp(26px, 5cqi, 40px); letter-spacing: -0.03em; }
      header p { max-width: 64ch; margin: 12px auto 0; text-wrap: balance; font-size: 17px; }
      .drop { display: grid; gap: 14px; justify-items: center; padding: 36px 20px; border: 2px dashed color-mix(in srgb, var(--accent) 45%, var(--paper)); border-radius: 14px; background: var(--paper); text-align: center; }
      .drop .row { justify-content: center; }
      .drop button { min-height: 38px; padding-inline: 16px; }
      .methods { display: grid; grid-template-columns: repeat(auto-fit, minmax(200px, 1fr)); gap: 24px; text-align: center; }
      .methods svg { height: 64px; margin-bottom: 6px; }
      .methods h2 { font-size: 15px; }
    `,
  ];

  override render() {
    return html`<div class="stack">
      <header>
        <h1>What is your cohort made of?</h1>
        <p class="muted">Find the structure in gene-expression data and tie it to subtypes, pathways and survival. All the work happens in this page: your files never leave this computer.</p>
      </header>
      <div class="drop">
        <h2>Drop an expression matrix and a clinical table here</h2>
        <p class="muted">As they came from GEO, cBioPortal, Xena, R or Excel. A saved workspace or recipe works too.</p>
        <div class="row">
          <button class="primary" @click=${async () => this.emit('files', await chooseFiles())}>Choose files</button>
          <button @click=${() => this.emit('example', 'simulated')}>Try a simulated breast cohort</button>
          <button @click=${() => this.emit('example', 'golub')}>Try Golub's leukaemia cohort</button>
        </div>
        <p class="help">You can also paste a table copied from a spreadsheet. <slot></slot></p>
      </div>
      <div class="methods">
        ${methods.map(([sketch, title, text]) => html`<div><svg viewBox="0 0 120 64" aria-hidden="true">${sketch}</svg><h2>${title}</h2><p class="muted">${text}</p></div>`)}
      </div>
    </div>`;
  }
}

define('exprism-welcome', Welcome);
