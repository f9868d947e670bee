import { css, html, nothing } from 'lit';
import { define, ExprismElement } from './element.ts';
import { baseStyles } from './styles.ts';

/** What the engine is doing, with a way to cancel it. It fades in, so that quick jobs never flash it. */
export class Status extends ExprismElement {
  static override styles = [
    baseStyles,
    css`
      :host { position: absolute; inset: 12px 0 auto; z-index: 2; width: fit-content; max-width: 100%; margin: auto; animation: appear 0.15s 0.3s backwards; }
      @keyframes appear { from { opacity: 0; } }
      .card { padding: 8px 8px 8px 16px; box-shadow: 0 4px 16px #0002; }
      /* A browser's own endless bar is repainted for every frame, which takes CPU from the analysis. */
      .bar { width: 120px; height: 6px; overflow: hidden; border-radius: 3px; background: var(--line); }
      .bar > div { height: 100%; background: var(--accent); }
      .bar:not([aria-valuenow]) > div { width: 25%; animation: pace 1.6s steps(4) infinite; }
      @keyframes pace { to { margin-left: 100%; } }
    `,
  ];

  readonly #onProgress = () => this.requestUpdate();

  override connectedCallback(): void {
    super.connectedCallback();
    this.nearestSession?.runs.addEventListener('progress', this.#onProgress);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.nearestSession?.runs.removeEventListener('progress', this.#onProgress);
  }

  override render() {
    const runs = this.nearestSession?.runs;
    const { stage = '', fraction = 0 } = runs?.progress ?? {};
    const percent = Math.round(100 * fraction);
    return html`<div class="card row">
      <div class="bar" role="progressbar" aria-label="Progress" aria-valuenow=${percent || nothing}>
        <div style=${percent ? `width: ${percent}%` : nothing}></div>
      </div>
      <span role="status">${stage || 'Working'}…</span>
      ${runs ? html`<button class="quiet" @click=${() => runs.cancel()}>Cancel</button>` : ''}
    </div>`;
  }
}

define('exprism-status', Status);
