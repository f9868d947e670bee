import { lab } from 'd3';
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { lightTheme, type Theme } from '../plot/theme.ts';

/** The theme's colours as they resolve on an element, for SVG and canvas. Redraws its host when they change. */
export class PageTheme implements ReactiveController {
  readonly #host: ReactiveControllerHost & HTMLElement;
  readonly #scheme = matchMedia('(prefers-color-scheme: dark)');
  // Sites switch themes through an attribute of <html> or <body>.
  readonly #observer = new MutationObserver(() => this.#refresh());
  #theme: Theme | undefined;

  constructor(host: ReactiveControllerHost & HTMLElement) {
    this.#host = host;
    host.addController(this);
  }

  /** The same object until a colour changes. */
  get value(): Theme {
    this.#theme ??= this.#read();
    return this.#theme;
  }

  hostConnected(): void {
    this.#theme = undefined;
    this.#scheme.addEventListener('change', this.#refresh);
    for (const root of [document.documentElement, document.body]) this.#observer.observe(root, { attributes: true });
  }

  hostDisconnected(): void {
    this.#scheme.removeEventListener('change', this.#refresh);
    this.#observer.disconnect();
  }

  readonly #refresh = () => {
    const theme = this.#read();
    if (JSON.stringify(theme) === JSON.stringify(this.#theme)) return;
    this.#theme = theme;
    this.#host.requestUpdate();
  };

  #read(): Theme {
    const probe = document.createElement('span');
    probe.style.cssText =
      'background-color:var(--paper);color:var(--ink);outline-color:var(--muted);border-color:var(--line);caret-color:var(--accent)';
    this.#host.shadowRoot?.append(probe);
    const { backgroundColor, color, outlineColor, borderTopColor, caretColor } = getComputedStyle(probe);
    probe.remove();
    if (!color) return lightTheme;
    const dark = lab(backgroundColor).l < 50;
    return { dark, paper: backgroundColor, ink: color, muted: outlineColor, line: borderTopColor, accent: caretColor };
  }
}
