import { css, html } from 'lit';
import type { Figure, Frame } from '../plot/figure.ts';
import { lightTheme } from '../plot/theme.ts';
import { drawAside } from './drawing-aside.ts';
import { define, ExprismElement } from './element.ts';
import './export-menu.ts';
import { PageTheme } from './page-theme.ts';
import { baseStyles } from './styles.ts';

const nobody: ReadonlySet<string> = new Set();

/** A figure at the width it is given, with its title, caption and export. Children go beside the title, or in `controls`. */
export class FigureElement extends ExprismElement {
  static override properties = { figure: { attribute: false }, bare: { type: Boolean, reflect: true } };
  static override styles = [
    baseStyles,
    css`
      figure { break-inside: avoid; }
      header { display: flex; flex-wrap: wrap; gap: 4px 8px; align-items: center; margin-bottom: 8px; }
      h2 { flex: 1 1 140px; font-size: 14px; }
      ::slotted([slot='controls']) { margin-bottom: 12px; }
      figcaption { margin-top: 8px; }
      #picture > svg { display: block; margin-inline: auto; max-width: 100%; height: auto; }
    `,
  ];

  declare figure: Figure | undefined;
  /** The picture alone. */
  declare bare: boolean;

  readonly #theme = new PageTheme(this);
  readonly #resizing = new ResizeObserver(() => this.#drawSoon());
  #drawn: unknown[] = [];
  #isWaiting = false;
  #unfinished = 0;
  #isPrinting = false;
  /** Paper is white whatever the theme, and printing does not wait for a later task. */
  readonly #onPrint = ({ type }: Event) => {
    this.#isPrinting = type === 'beforeprint';
    void this.#draw();
  };

  override connectedCallback(): void {
    super.connectedCallback();
    this.#resizing.observe(this);
    for (const type of ['beforeprint', 'afterprint']) addEventListener(type, this.#onPrint);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizing.disconnect();
    for (const type of ['beforeprint', 'afterprint']) removeEventListener(type, this.#onPrint);
  }

  override render() {
    const { figure } = this;
    const picture = html`<div id="picture" role="group" aria-label=${figure?.title ?? ''}></div>`;
    if (this.bare || !figure) return picture;
    return html`
      <figure class="card">
        <header><h2>${figure.title}</h2><slot></slot><exprism-export .figure=${figure}></exprism-export></header>
        <slot name="controls"></slot>
        ${picture}
        ${figure.caption ? html`<figcaption class="help">${figure.caption}</figcaption>` : ''}
      </figure>`;
  }

  override updated(): void {
    this.#drawSoon();
  }

  /** Each figure gets a task of its own, so that a page of them never blocks input. */
  #drawSoon(): void {
    const picture = this.renderRoot.querySelector('#picture');
    if (!picture || this.#isWaiting) return;
    this.#isWaiting = true;
    this.#unfinished++;
    picture.setAttribute('aria-busy', 'true');
    setTimeout(() => {
      this.#isWaiting = false;
      void this.#draw().finally(() => --this.#unfinished === 0 && picture.removeAttribute('aria-busy'));
    });
  }

  async #draw(): Promise<void> {
    const { figure } = this;
    const picture = this.renderRoot.querySelector('#picture');
    if (!picture?.clientWidth || !figure) return;
    const session = this.nearestSession;
    const frame: Frame = {
      width: picture.clientWidth,
      document,
      theme: this.#isPrinting ? lightTheme : this.#theme.value,
      palette: this.palette,
      selected: session?.selection.samples ?? nobody,
      select: (samples, label) => session?.select(samples, label),
    };
    const state = [picture, figure, frame.width, frame.theme, frame.selected];
    if (state.every((part, index) => part === this.#drawn[index])) return;
    this.#drawn = state;
    const svg = this.#isPrinting ? figure.draw(frame) : await drawAside((whole) => figure.draw(whole), frame);
    if (this.#drawn !== state) return;
    picture.replaceChildren(svg);
    this.emit('drawn', svg);
  }
}

define('exprism-figure', FigureElement);
