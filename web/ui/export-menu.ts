import { css, html } from 'lit';
import { messageOf } from '../engine/errors.ts';
import { cssPixelsPerMm, drawFitted, sizeOf } from '../plot/drawing.ts';
import { type Figure, type Frame, svgText } from '../plot/figure.ts';
import { lightTheme } from '../plot/theme.ts';
import { drawAside } from './drawing-aside.ts';
import { define, ExprismElement } from './element.ts';
import { download, downloadTable } from './files.ts';
import { baseStyles } from './styles.ts';

/** A figure that needs more room than it is given says so, and is never squeezed or cut. */
function drawnWithin(figure: Figure, frame: Frame): SVGSVGElement {
  const svg = drawFitted(figure, frame);
  const { height } = sizeOf(svg);
  if (!frame.height || height <= frame.height + 1) return svg;
  throw new Error(`at this width it needs a height of at least ${Math.ceil(height / cssPixelsPerMm)} mm.`);
}

async function fileOf(svg: SVGSVGElement, format: string, dpi: number): Promise<Blob> {
  if (format === 'pdf') return (await import('./pdf.ts')).pdfOf(svg);
  if (format === 'png') return (await import('./png.ts')).pngOf(svg, dpi);
  return new Blob([svgText(svg)], { type: 'image/svg+xml' });
}

/** Saves a figure as SVG, PDF or PNG at a chosen size, always on white, or the table behind it. */
export class ExportMenu extends ExprismElement {
  static override properties = { figure: { attribute: false }, failure: { state: true } };
  static override styles = [
    baseStyles,
    css`
      dialog { width: 420px; }
      .fields { grid-template-columns: repeat(3, 1fr); gap: 12px; }
      @media print { :host { display: none; } }
    `,
  ];

  /** A function, where making the figure costs something. */
  declare figure: Figure | (() => Promise<Figure>);
  declare private failure: string;

  override render() {
    return html`
      <button class="quiet" @click=${() => this.#dialog?.showModal()}>Export</button>
      <dialog class="card" aria-labelledby="title" closedby="any">
        <form class="stack" @submit=${this.#save}>
          <div class="row spread">
            <h2 id="title">Export figure</h2>
            <button type="button" class="quiet" @click=${() => this.#dialog?.close()}>Close</button>
          </div>
          <div class="fields">
            <label class="field"><span>Width (mm)</span><input name="width" type="number" min="80" max="600" value="180" required></label>
            <label class="field"><span>Height (mm)</span><input name="height" type="number" min="40" max="600" placeholder="auto"></label>
            <label class="field"><span>PNG (dpi)</span><input name="dpi" type="number" min="72" max="600" value="300" required></label>
          </div>
          <p class="help">A journal's column is about 85 mm wide, one and a half 114 mm, and its page 180 mm.</p>
          ${this.failure ? html`<p class="error" role="alert">${this.failure}</p>` : ''}
          <div class="row">
            <button class="primary" value="svg">SVG</button>
            <button value="pdf">PDF</button>
            <button value="png">PNG</button>
            <button value="table" formnovalidate>Table behind it</button>
          </div>
        </form>
      </dialog>`;
  }

  get #dialog() {
    return this.renderRoot.querySelector('dialog');
  }

  async #save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const format = (event.submitter as HTMLButtonElement).value;
    const form = new FormData(event.target as HTMLFormElement);
    const pixels = (name: string) => Math.round(Number(form.get(name)) * cssPixelsPerMm);
    const frame: Frame = {
      width: pixels('width'),
      height: pixels('height') || undefined,
      document,
      theme: lightTheme,
      palette: this.palette,
      selected: this.nearestSession?.selection.samples ?? new Set(),
    };
    try {
      const figure = typeof this.figure === 'function' ? await this.figure() : this.figure;
      if (format === 'table') downloadTable(figure.table());
      else {
        const svg = await drawAside((whole) => drawnWithin(figure, whole), frame);
        download(`${figure.name}.${format}`, await fileOf(svg, format, Number(form.get('dpi'))));
      }
      this.failure = '';
      this.#dialog?.close();
    } catch (error) {
      this.failure = `The figure could not be saved: ${messageOf(error)}`;
    }
  }
}

define('exprism-export', ExportMenu);
