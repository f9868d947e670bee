import { css, html, nothing, type PropertyValues } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { messageOf } from '../../engine/errors.ts';
import type { HeatmapLayout } from '../../engine/generated/commands.ts';
import type { Figure } from '../../plot/figure.ts';
import { drawKeys } from '../../plot/heatmap/keys.ts';
import { layOut, trackDepth } from '../../plot/heatmap/layout.ts';
import { paintHeatmap } from '../../plot/heatmap/paint.ts';
import { type Scene, sceneOf } from '../../plot/heatmap/scene.ts';
import { errorOf } from '../../ui/controls.ts';
import { define } from '../../ui/element.ts';
import { PageTheme } from '../../ui/page-theme.ts';
import { baseStyles } from '../../ui/styles.ts';
import { cellsOf, cohortHeatmap, heatmapOf } from '../kit/cohort-heatmap.ts';
import { View } from '../kit/view.ts';
import { CanvasSurface } from './canvas-surface.ts';
import { Gestures } from './gestures.ts';
import { paintOverlay } from './overlay.ts';
import { TileLoader } from './tile-loader.ts';

const sameNames = (a: string[], b: string[] = []) =>
  a.length === b.length && a.every((name, index) => name === b[index]);

/** The result of `heatmap`, to zoom, pan and select in. Emits `gene` when one is chosen. */
export class HeatmapElement extends View {
  static override properties = { source: { attribute: false }, marked: { attribute: false } };
  static override styles = [
    baseStyles,
    css`
      footer { display: flex; flex-wrap: wrap; gap: 8px; align-items: start; }
      exprism-figure { flex: 1 1 360px; }
      #stage { position: relative; height: calc(clamp(440px, 100vh - 270px, 1000px) + var(--extra)); }
      canvas { position: absolute; width: 100%; height: 100%; cursor: crosshair; touch-action: pan-y; }
      canvas.zoomed { cursor: grab; touch-action: none; }
      #tip { position: absolute; z-index: 1; width: max-content; max-width: 320px; padding: 6px 10px; font-size: 12.5px; line-height: 1.4; pointer-events: none; box-shadow: 0 2px 10px #0003; }
      #tip > :first-child { font-weight: 650; }
      @media print { footer > .row, .help { display: none; } }
    `,
  ];

  declare source: HeatmapLayout;
  /** Genes to point out and bring into view. */
  declare marked: string[] | undefined;

  readonly #theme = new PageTheme(this);
  readonly #resizing = new ResizeObserver(([entry]) => this.#resize(entry?.contentRect));
  readonly #gestures = new Gestures({
    scene: () => this.#scene,
    layoutFor: (viewport) => layOut(this.#scene, { ...this.#size, viewport, steady: true }),
    tiles: () => this.#loader.tiles,
    select: (samples, label, adding) => this.#select(samples, label, adding),
    chooseGene: (gene) => this.emit('gene', gene),
    redraw: () => this.requestUpdate(),
  });
  #size = { width: 0, height: 0 };
  #frame = 0;

  get #scene(): Scene {
    const look = { theme: this.#theme.value, palette: this.palette };
    return this.memo('scene', [this.source, look.theme, look.palette], () => sceneOf(look, heatmapOf(this.source)));
  }

  get #loader(): TileLoader {
    return this.memo(
      'loader',
      [this.source],
      () => new TileLoader(this.session.engine, this.source, () => this.#gestures.refresh()),
    );
  }

  get #markedRows(): number[] {
    return this.memo('marked', [this.source, this.marked], () => {
      const marked = new Set(this.marked);
      return this.source.genes.flatMap((gene, row) => (marked.has(gene) ? [row] : []));
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizing.disconnect();
    cancelAnimationFrame(this.#frame);
  }

  override willUpdate(changed: PropertyValues<this>): void {
    const before = changed.get('source');
    const isReordered = changed.has('source') && !sameNames(this.source.genes, before?.genes);
    if (isReordered || (before && !sameNames(this.source.samples, before.samples))) this.#gestures.reset();
    if (isReordered || changed.has('marked')) this.#reveal();
  }

  override render() {
    const gestures = this.#gestures;
    const scene = this.#scene;
    const keys = this.memo(
      'keys',
      [scene],
      () => ({ title: 'Colour keys', draw: (frame) => drawKeys(frame, scene) }) as Figure,
    );
    const { failure } = this.#loader;
    return html`<div class="card stack tight">
      ${failure ? errorOf(messageOf(failure)) : nothing}
      <div id="stage" style="--extra:${trackDepth * Math.max(0, scene.columns.tracks.length - 8)}px">
        <canvas tabindex="0" role="application" aria-label="Heatmap" aria-busy="true" aria-describedby="help" class=${gestures.isZoomed ? 'zoomed' : ''}
          @wheel=${{ handleEvent: gestures.wheel, passive: false }} @keydown=${gestures.keyDown} @blur=${gestures.leave}
          @pointerdown=${gestures.pointerDown} @pointermove=${gestures.pointerMove} @pointerup=${gestures.pointerUp}
          @pointerleave=${gestures.leave} @pointercancel=${gestures.leave}></canvas>
        ${this.#tip()}
        <div class="unseen" role="status">${gestures.focus?.byKeys ? gestures.focus.hit.lines.join('. ') : ''}</div>
      </div>
      <footer>
        <exprism-figure bare .figure=${keys}></exprism-figure>
        <div class="row" role="group" aria-label="Zoom">
          <button aria-label="Zoom out" ?disabled=${!gestures.isZoomed} @click=${() => gestures.zoom(1 / 2)}>−</button>
          <button aria-label="Zoom in" @click=${() => gestures.zoom(2)}>+</button>
          <button ?disabled=${!gestures.isZoomed} @click=${() => gestures.reset()}>Show all</button>
          <exprism-export .figure=${this.#figure}></exprism-export>
        </div>
      </footer>
      <p id="help" class="help">
        Scroll to zoom; over the names or tracks, along that side only. Drag to pan. To select samples, drag along the
        tracks, or click a track, a group or a branch; Ctrl or ⌘ adds. Keys: arrows move, Shift with arrows or Space
        selects, + and − zoom, 0 shows all, Enter plots the gene.
      </p>
    </div>`;
  }

  override updated(): void {
    const canvas = this.renderRoot.querySelector('canvas') as HTMLCanvasElement;
    if (this.#size.width === 0) this.#resizing.observe(canvas);
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => this.#paint(canvas));
  }

  #tip() {
    const { focus } = this.#gestures;
    if (!focus) return nothing;
    const [x, y] = focus.at;
    const away = (at: number, room: number) => (at > 0.6 * room ? 'calc(-100% - 14px)' : '14px');
    const place = {
      left: `${x}px`,
      top: `${y}px`,
      translate: `${away(x, this.#size.width)} ${away(y, this.#size.height)}`,
    };
    return html`<div id="tip" class="card" aria-hidden="true" style=${styleMap(place)}>${focus.hit.lines.map((line) => html`<div>${line}</div>`)}</div>`;
  }

  #resize({ width, height } = new DOMRectReadOnly()): void {
    const wasHidden = this.#size.width === 0;
    this.#size = { width, height };
    if (wasHidden) this.#reveal();
    this.requestUpdate();
  }

  #reveal(): void {
    const rows = this.#markedRows;
    if (rows.length === 0 || this.#size.width === 0) return;
    const around = 12;
    this.#gestures.fit('rows', {
      from: Math.max(0, (rows[0] ?? 0) - around),
      to: Math.min(this.source.genes.length, (rows.at(-1) ?? 0) + around + 1),
    });
  }

  #paint(canvas: HTMLCanvasElement): void {
    const context = canvas.getContext('2d');
    if (!context || this.#size.width === 0) return;
    const [width, height] = [this.#size.width, this.#size.height].map((length) =>
      Math.round(length * devicePixelRatio),
    );
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    context.clearRect(0, 0, canvas.width, canvas.height);
    const { layout } = this.#gestures;
    const theme = this.#theme.value;
    const surface = new CanvasSurface(context, theme, this.#loader.tiles);
    paintHeatmap(surface, this.#scene, layout, {
      theme,
      selected: this.session.selection.samples,
      marked: this.#markedRows,
    });
    paintOverlay(surface, layout, this.#gestures, theme);
    this.#loader.follow(layout);
    canvas.setAttribute('aria-busy', String(!this.#loader.isSharp && !this.#loader.failure));
  }

  /** Adding samples that are all selected already takes them out. */
  #select(samples: string[], label: string, adding: boolean): void {
    const { session } = this;
    const known = session.selection.samples;
    const toggled = new Set(samples);
    if (!adding) session.select(samples, label);
    else if (samples.some((sample) => !known.has(sample)))
      session.select([...known, ...samples], 'Chosen in the heatmap');
    else
      session.select(
        [...known].filter((sample) => !toggled.has(sample)),
        'Chosen in the heatmap',
      );
  }

  /** Of the part in view. */
  readonly #figure = async () => {
    const { viewport, layout } = this.#gestures;
    const visible = { rows: layout.rows.scale.visible, columns: layout.columns.scale.visible };
    const cells = await cellsOf(this.session.engine, this.source, visible);
    return cohortHeatmap(cells, { name: 'heatmap', title: 'Heatmap' }, { viewport, marked: this.#markedRows });
  };
}

define('exprism-heatmap-canvas', HeatmapElement);
